import type { Modifier, Stat } from '@shared/effects/modifiers'
import { ABILITIES, ABILITY_NAMES } from '@shared/game/basics'
import { countOf, phrase } from './wording'

const STAT_WORDS: [string, Stat[]][] = [
  ['all (?:die |dice )?(?:rolls|actions)', ['toHit', 'saves', 'checks']],
  ['be hit', ['toBeHit']],
  ['(?:to[ -])?hit(?: rolls?)?(?! points?)|(?:all )?attacks?(?: rolls?)?', ['toHit']],
  ['ac|armou?r class', ['ac']],
  ['(?:damage|dmg)(?: rolls?)?', ['damage']],
  ['(?:all )?(?:saving throws?|saves?)', ['saves']],
  ['(?:all )?(?:ability )?checks', ['checks']],
  ['initiative', ['initiative']],
  ['morale', ['morale']],
  ...ABILITIES.map((ability): [string, Stat[]] => [
    `(?:${ABILITY_NAMES[ability].toLowerCase()}|${ability})(?! checks?)`,
    [ability]
  ])
]
const STAT = `(?:${STAT_WORDS.map(([words]) => words).join('|')})`
const STATS = `(${STAT}(?:(?:, | and |, and |/| & )(?:to |on )?${STAT}(?! ?(?:[+-]\\d|x\\d)))*)`
const FINDERS = STAT_WORDS.map(([words, stats]) => [phrase(words), stats] as const)

/** A change as it was written. Whether it helps depends on whom it falls on. */
export interface Shift {
  stats: Stat[]
  size: number
  /** "plus" and "minus" are only signs. The other two are what the words say outright. */
  way: 'plus' | 'minus' | 'penalty' | 'bonus'
}

function shiftOf(words = '', size: string | undefined, sign: string | undefined, said?: string): Shift {
  let left = words
  const stats = FINDERS.flatMap(([pattern, found]) =>
    left === (left = left.replace(pattern, '')) ? [] : found
  )
  const way = said ? (/bonus|improve/.test(said) ? 'bonus' : 'penalty') : sign === '+' ? 'plus' : 'minus'
  return { stats, size: countOf(size), way }
}

type Groups = (string | undefined)[]
export const SHIFTS: [RegExp, (groups: Groups) => Shift][] = [
  [
    phrase(
      String.raw`(?:at |with )?(?:an? )?(?<![\d)])([+-]) ?(\d{1,2})(?: (penalty|bonus))? (?:to |on )?<whose>${STATS}(?: (penalty|bonus))?`
    ),
    ([sign, size, said, words, after]) => shiftOf(words, size, sign, said ?? after)
  ],
  [
    phrase(`<whose>${STATS} (?:is |are )?(worse(?:ned|ns)?|penali[sz]ed|improve[sd]) by NUMBER`),
    ([words, said, size]) => shiftOf(words, size, '', said)
  ],
  [
    phrase(
      String.raw`<whose>${STATS}(?: (penalty|bonus))?(?: (?:is|are))?(?: at| of)? ?([+-])(\d{1,2})(?![\d%-]|d\d)`
    ),
    ([words, said, sign, size]) => shiftOf(words, size, sign, said)
  ]
]

/** In these rules a lower AC or initiative is the better one. */
const LOWER_IS_BETTER: readonly Stat[] = ['ac', 'initiative', 'toBeHit']

/**
 * Tables write a worse AC as "−2" and as "+2", so for the one who suffers on a chart either is a penalty.
 * Null where a plus might be meant for either side.
 */
export function modifiersOf(
  { stats, size, way }: Shift,
  suffers: boolean,
  named: boolean
): Modifier[] | null {
  const modifiers = stats.map((stat) => {
    const reversed = LOWER_IS_BETTER.includes(stat)
    if (stat === 'toBeHit' && way !== 'penalty' && way !== 'bonus')
      return { stat, value: way === 'plus' ? size : -size }
    if (way === 'plus' && (reversed ? !suffers : !named)) return null
    if (way === 'bonus' && !named) return null
    const worse = way === 'penalty' || way === 'minus' || (way === 'plus' && reversed)
    return { stat, value: worse === reversed ? size : -size }
  })
  return modifiers.every((modifier) => modifier !== null) ? modifiers : null
}

export const helps = ({ stat, value }: Modifier) => LOWER_IS_BETTER.includes(stat) === value < 0
