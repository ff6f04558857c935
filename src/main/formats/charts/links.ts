import type { FileChart } from '@shared/charts/chartFiles'
import type { ChartBody } from '@shared/charts/charts'
import { rangeLabel } from '@shared/charts/ranges'
import { MAX_EFFECTS } from '@shared/effects/effects'
import { chartFinder, type ChartFinder, type NamedRoll, namedRolls } from '../../rules/charts/namedCharts'
import type { Draft } from './grid/charts'
import { filled, type Link, quoted, type Warn } from './table'

/** "[Leg severity]" is how Fantasy Grounds and Roll20 roll on a table. */
const BRACKETED = /(?:([2-5])t)?\[+([^[\]]{1,200})\]+/g
/** With one of these in its sentence, a roll is not simply made. */
const CONDITIONAL =
  /\b(?:if|unless|when|or|otherwise|else|chance|may|fails?|failed|failure|succe\w+|not|saves?)\b|%|(?:^|[\s(])[+−-]\d/i

function rollsIn(
  text: string,
  links: Link[],
  find: ChartFinder,
  missing: (name: string) => void
): NamedRoll[] {
  const worded = namedRolls(text, find)
  const bracketed = [...text.matchAll(BRACKETED)].map(({ 0: shown, 1: times = 1, 2: name = '', index }) => {
    return { key: find(name), times: Number(times), start: index, end: index + shown.length }
  })
  const seen = new Map<string, number>()
  const linked = links.flatMap(({ shown, names, rolls }) => {
    const from = seen.get(shown) ?? 0
    // In "Arm: roll on [[Arm]]" the link is the second of the two.
    const within = worded.find(({ start, end }) => start >= from && text.slice(start, end).includes(shown))
    const start = text.indexOf(shown, within?.start ?? from)
    if (start < 0) return []
    seen.set(shown, start + 1)
    const key = names.map(find).find(Boolean)
    if (!key && (rolls || /\broll\b[^.;]{0,20}$/i.test(text.slice(0, start)))) missing(shown)
    return [{ key, times: 1, start, end: start + shown.length }]
  })
  const rolls = [...worded]
  for (const { key, ...roll } of [...linked, ...bracketed])
    if (key && !rolls.some(({ start, end }) => start < roll.end && roll.start < end))
      rolls.push({ key, ...roll })
  return rolls.sort((a, b) => a.start - b.start)
}

function isCertain(text: string, { start, end }: NamedRoll): boolean {
  const sentence = `${text
    .slice(0, start)
    .split(/[.!?] /)
    .at(-1)} ${text
    .slice(end)
    .split(/[.!?] /, 1)
    .join()}`
  return !CONDITIONAL.test(sentence)
}

/** Makes each row that sends the DM to another table roll on it: one of the same import, or else one of the campaign's. */
export function withLinks(
  made: readonly { chart: ChartBody; draft: Draft }[],
  known: readonly { key: string; name: string }[],
  warn: Warn
): FileChart[] {
  const keyAt = (at: number) => `table-${at + 1}`
  const namesOf = (names: (one: (typeof made)[number]) => (string | undefined)[]) =>
    chartFinder(
      made.flatMap((one, at) =>
        filled(names(one).map((name) => name ?? '')).map((name) => ({ key: keyAt(at), name }))
      )
    )
  const finders = [
    namesOf(({ draft }) => [draft.id]),
    namesOf(({ chart }) => [chart.name]),
    namesOf(({ chart }) => chart.name.split(': ')),
    chartFinder(known)
  ]
  const find: ChartFinder = (words) =>
    finders.reduce<string | undefined>((key, each) => key ?? each(words), undefined)
  const named = new Set<string>()

  const charts = made.map(({ chart, draft }, at) => {
    const rows = chart.rows.map((row, index) => {
      const where = `${quoted(chart.name)}, ${rangeLabel(row)}`
      const missing = (name: string) =>
        warn(`${where} rolls on ${quoted(name)}, which was not found, so it was not linked.`)
      const rolls = rollsIn(row.text, draft.rows[index]?.links ?? [], find, missing)
      const certain = rolls.filter((roll) => isCertain(row.text, roll)).slice(0, MAX_EFFECTS)
      if (certain.length < rolls.length)
        warn(
          `${where} rolls on another table only on some terms, so it was not linked. See its suggested effects.`
        )
      const effects = certain.map(({ key, times }) => {
        if (key !== keyAt(at)) named.add(key)
        return { kind: 'rollOn' as const, chart: key === keyAt(at) ? null : key, times }
      })
      return effects.length ? { ...row, effects } : row
    })
    return { ...chart, rows }
  })
  return charts.map((chart, at) => (named.has(keyAt(at)) ? { ...chart, key: keyAt(at) } : chart))
}
