import type { Span } from '@shared/effects/suggestions'
import { BOOK_ABILITIES, type Save } from '@shared/game/basics'
import type { Draft } from './phrases'
import { FOE } from './vocabulary'
import { countOf, phrase, type Wording } from './wording'

/** What some effects hang on, such as "if no helmet" or "save vs. poison or". */
export interface Term extends Span {
  test: Draft
  /** The branch that the effects belong in. */
  branch: 'passed' | 'failed'
  /** Where its effects stand. A bare test has none until the next sentence. */
  governs: 'after' | 'before' | 'either' | 'nothing'
}

const SAVE_WORDS: [RegExp, Save][] = [
  [/wand|rod|sta[fv]/, 'wand'],
  [/petrif|polymorph|stone/, 'petrification'],
  [/breath/, 'breath'],
  [/spell|(?<!death )magic/, 'spell']
]
const PERIL =
  'death(?: magic| ray)?|poison|paraly[sz]\\w+|wands?|rods?|staff|staves|petrifi\\w+|polymorph|breath(?: weapons?)?|spells?|magic'
const ADJUST = String.raw`(?:,? \(?(?:at |with )?(?:an? )?[+-]\d{1,2}%?(?: penalty| bonus)?\)?)?`
const ABILITY =
  '(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)'
/** Captures the whole of it. */
export const TEST =
  `((?:(?:sav(?:ing throw|e)s?${ADJUST}(?: (?:vs?|versus|against) (?:${PERIL}))?|(?:${PERIL}) sav(?:ing throw|e))` +
  `|system shock(?: survival)?(?: roll| check| test)?|${ABILITY} (?:check|test|roll)|(?:check|roll under) ${ABILITY})${ADJUST})`
const WHO = `(?:(?:the |your )?(?:${FOE}|attacker|he|she|it|they|you)(?:['’]re)? )?`
const MAKES = '(?:must )?(?:(?:makes?|rolls?|pass(?:es)?|succeeds? (?:on|at)) )?(?:an? )?(?:successful )?'
const GEAR = '(helm(?:et)?|shield|armou?r)'
const WEARS = '(?:is |are )?(?:wearing|wears?|has|have|using|uses?|carrying|carries)'
const LACKS = `(?:(?:is |are )?not (?:wearing|using|carrying)|(?:${WEARS} )?no|without|lacks?)`

export function testOf(words = ''): Draft {
  const adjust = Number(/[+-]\d+/.exec(words) ?? 0)
  if (words.includes('shock')) return { kind: 'shock', adjust }
  if (!words.includes('sav'))
    return {
      kind: 'check',
      ability: BOOK_ABILITIES.find((ability) => new RegExp(`\\b${ability}`).test(words)),
      adjust
    }
  const against = SAVE_WORDS.find(([named]) => named.test(words))?.[1] ?? 'death'
  return { kind: 'save', against, adjust, ...(words.includes('poison') && { poison: true }) }
}

const has = (gear = ''): Draft => ({
  kind: 'has',
  trait: gear.includes('helm') ? 'helm' : gear === 'shield' ? gear : 'armour'
})

type Reader = (groups: (string | undefined)[]) => Omit<Term, keyof Span> | null
const failing =
  (governs: Term['governs']): Reader =>
  ([words]) => ({ test: testOf(words), branch: 'failed', governs })

const gear =
  (lacking: boolean): Reader =>
  ([word, ...names]) => ({
    test: has(names.find(Boolean)),
    branch: lacking === (word === 'unless') ? 'passed' : 'failed',
    governs: 'either'
  })

function chance(of: string | undefined, outOf: number, governs: Term['governs']): ReturnType<Reader> {
  return countOf(of) < outOf
    ? { test: { kind: 'chance', chance: countOf(of), outOf }, branch: 'passed', governs }
    : null
}

const TERMS: [RegExp, Reader][] = [
  [
    phrase(
      `(if|unless) ${WHO}(?:${LACKS} (?:an? |any )?${GEAR}(?: is)?(?: worn)?|(?:is |are )?un(helm|armou?r)ed)`
    ),
    gear(true)
  ],
  [phrase(`(without|with no) (?:an? )?${GEAR}`), gear(true)],
  [
    phrase(
      `(if|unless) ${WHO}(?:${WEARS} (?:an? |any )?${GEAR}|(?:an? )?${GEAR} (?:is )?worn|(?:is |are )?(helm|armou?r)(?:et)?ed)`
    ),
    gear(false)
  ],
  [
    phrase(String.raw`\((\d{1,2}) ?%(?: chance)?\)|(\d{1,2}) ?% of the time`),
    ([one, other]) => chance(one ?? other, 100, 'before')
  ],
  [
    phrase(
      String.raw`(?:there is |with |has )?(?:an? )?(?<![\d.])(\d{1,2}) ?% chance(?: that| of| to| for|:)?`
    ),
    ([percent]) => chance(percent, 100, 'after')
  ],
  [
    phrase('(?:there is |with |has )?(?:an? )?NUMBER[ -]in[ -]NUMBER chance(?: that| of| to| for|:)?'),
    ([of, outOf]) => chance(of, countOf(outOf), 'after')
  ],
  [phrase(`(?:on|with|after) an? failed ${TEST}`), failing('either')],
  [phrase(`if ${WHO}fails? (?:an? |the |<whose>)${TEST}`), failing('either')],
  [phrase(`if (?:an? |the )?${TEST} (?:fails|is failed)`), failing('either')],
  [
    phrase(`unless ${WHO}${MAKES}${TEST}(?: is made| is passed| is successful| succeeds)?`),
    failing('either')
  ],
  [
    phrase(`\\(?(?:an? )?(?:successful )?${TEST} (?:negates|to (?:negate|avoid|resist)(?= ?\\)|$))\\)?`),
    failing('before')
  ],
  [phrase(`${MAKES}${TEST},? (?:or(?: else)?|to avoid)`), failing('after')],
  [phrase(`${MAKES}${TEST}`), failing('nothing')]
]

/** The first term in a span. */
export function firstTerm(wording: Wording, within: Span): Term | undefined {
  const found = TERMS.flatMap(([pattern, read]) =>
    wording.find(pattern, within).flatMap(({ groups, ...span }) => {
      const term = read(groups)
      // In "−2 to saves" nothing is rolled.
      const bare =
        term?.governs === 'nothing' && !/^\W*$/.test(wording.rest({ start: span.end, end: within.end }))
      return term &&
        !bare &&
        !/(?:to|on|all|and|\d) $/.test(term.governs === 'nothing' ? wording.text.slice(0, span.start) : '')
        ? { ...term, ...span }
        : []
    })
  )
  return found.reduce<Term | undefined>(
    (first, term) => (first && first.start <= term.start ? first : term),
    undefined
  )
}

/** Words that go on with the last test, and the branch that they mean. Null is whichever has not been used. */
export const CARRYING_ON: [RegExp, Term['branch'] | null][] = [
  [phrase('otherwise|else|if not'), null],
  [
    phrase(
      `(?:on |upon )?(?:an? )?fail(?:ure)?(?: means)?|if (?:it |this |that )?(?:is )?fail(?:s|ed)|if ${WHO}fails?`
    ),
    'failed'
  ],
  [
    phrase(
      '(?:on |upon )(?:an? )?success|success(?: means)?|if (?:it |this |that )?(?:is )?(?:passed|made|successful|succeeds)'
    ),
    'passed'
  ]
]
