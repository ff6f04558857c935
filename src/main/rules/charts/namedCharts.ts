import { folded } from '@shared/words'

/** Gives the key of the chart that the DM's words name. */
export type ChartFinder = (words: string) => string | undefined

const LONGEST_NAME_WORDS = 12
const TIMES: Record<string, number> = { twice: 2, thrice: 3, two: 2, three: 3, four: 4, five: 5 }

/** "Leg-Severity", "the leg severity table" and "Table: Leg severity (d6)" are one name. */
function keyOf(name: string): string {
  return folded(name)
    .replace(/\(\d*d[\d%]+\)/, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .replace(/^ ?(?:the )?(?:(?:sub ?)?(?:table|chart) )?|(?: (?:sub ?)?(?:table|chart))? ?$/g, '')
}

/** A name that two charts share finds neither. */
export function chartFinder(charts: readonly { key: string; name: string }[]): ChartFinder {
  const keys = new Map<string, string | undefined>()
  for (const { key, name } of charts) {
    const known = keyOf(name)
    if (known) keys.set(known, keys.has(known) && keys.get(known) !== key ? undefined : key)
  }
  return (words) => keys.get(keyOf(words))
}

export interface NamedRoll {
  key: string
  times: number
  /** Where its words stand in the text. */
  start: number
  end: number
}

const SENDS_ON =
  /\b(?:(?:re-?)?roll(?: (?:once|again|an? d\d+|\d*d[\d%]+|(twice|thrice)|([2-5]|two|three|four|five) times))* (?:on|in|from)|see|go to|consult|refer to) /gi
/** A name must end its clause, or "roll on Leg wounds" would find a chart called Leg. */
const ENDS_NAME =
  /^\W*$|^\W*[.,;:!?)]|^\W*(?:and|for|to|with|at|or|if|then|instead|below|above|as|but|unless|twice)\b|^\W*[+−-]\d/i

/** Each "roll on Leg severity" in a text that names a chart. */
export function namedRolls(text: string, find: ChartFinder): NamedRoll[] {
  return [...text.matchAll(SENDS_ON)].flatMap(({ 0: words, 1: word, 2: count, index: start }) => {
    const from = start + words.length
    const ends = [...text.slice(from, from + 220).matchAll(/[\p{L}\d]+[\])”"]*/gu)]
      .slice(0, LONGEST_NAME_WORDS)
      .map((each) => from + each.index + each[0].length)
    const end = ends.findLast((at) => find(text.slice(from, at)) && ENDS_NAME.test(text.slice(at, at + 20)))
    const key = end && find(text.slice(from, end))
    if (!key) return []
    const after = /^ twice\b/i.exec(text.slice(end))?.[0] ?? ''
    const often = (word ?? count ?? after).trim().toLowerCase()
    return [{ key, times: TIMES[often] ?? (Number(often) || 1), start, end: end + after.length }]
  })
}
