import { numeral } from '../words'

/** The rolls that a row covers. Null is an open end. */
export interface Range {
  from: number | null
  to: number | null
}

/** "7", "1–4", "−7 to −1", "61+", "0 or less" */
export function rangeLabel({ from, to }: Range): string {
  if (from === null) return to === null ? 'Any' : `${numeral(to)} or less`
  if (to === null) return `${numeral(from)}+`
  if (from === to) return numeral(from)
  return from < 0 || to < 0 ? `${numeral(from)} to ${numeral(to)}` : `${from}–${to}`
}

export function inRange({ from, to }: Range, value: number): boolean {
  return (from === null || value >= from) && (to === null || value <= to)
}

const LONGEST_RANGE = 40
const NUMBER = String.raw`([+-]? ?\d{1,6})`
const BETWEEN = String.raw`-+|\.{2,3}|~|to|thru|through|till?|bis|tot|à|al?|до`
const MORE = 'more|higher|greater|above|over|better|up|upwards?|beyond|mer|mere|mehr|plus|más|больше|более'
const LESS = 'less|lower|fewer|below|under|worse|down|mindre|weniger|moins|menos|меньше|менее'
const OR = 'or|and|&|eller|oder|ou|o|или|и'
const form = (pattern: string) => new RegExp(`^(?:${pattern.replaceAll('N', NUMBER)})$`)

const SINGLE = form('N')
const SPAN = form(`(?:from )?N ?(?:${BETWEEN}) ??N`)
const OPEN_ENDS: [RegExp, (value: number) => Range][] = [
  [
    form(String.raw`N ?(?:\+|(?:(?:${OR}) ?)?(?:${MORE})|- ?(?:∞|\+|\.{2,3}))|(?:>=|=>|≥|at least) ?N`),
    (from) => ({ from, to: null })
  ],
  [form('(?:>|over|above|(?:more|greater|higher) than) ?N'), (value) => ({ from: value + 1, to: null })],
  [form(`N ?(?:-|(?:(?:${OR}) ?)?(?:${LESS}))|(?:<=|=<|≤|up to|at most) ?N`), (to) => ({ from: null, to })],
  [form('(?:<|under|below|(?:less|lower) than) ?N'), (value) => ({ from: null, to: value - 1 })]
]

/** Without what people and spreadsheets put round a range: "(01–05%)", "'1-4", "Natural 20:", "3.0". */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\d+]) ?(?:\((?:nat(?:ural|\.)?|unmod(?:ified|\.)?|[\d.,]+ ?%)\)|nat(?:ural)?$)/, '')
    .replace(/^\((nat(?:ural|\.)?)\)/, '$1')
    .replace(/^[ '’#([*_]+|[ :)\]*_†‡]+$|%/g, '')
    .replace(/(?<=[\d+a-z])\.$/, '')
    .replace(/^(?:nat(?:ural|\.)?|roll(?: of)?|on an?) ?(?=\d)/, '')
    .replace(/^-?\d(?:\.\d+)?e\+0[0-4]$/, (exponential) => String(Number(exponential)))
    .replace(/(?<=\d)[.,]0{1,2}(?![\d.,])/g, '')
    .replace(/(?<=\b\d{1,3}),(?=\d{3}\b)/g, '')
    .trim()
}

function numberOf(digits: string): number {
  return Number(digits.replace(' ', '')) || 0
}

/** Dice show their top face as noughts: 0 on a d10, 00 on a d100. */
function topFace(digits: string): number | null {
  return /^0{1,4}$/.test(digits) ? 10 ** digits.length : null
}

function span(first: string, last: string, text: string): Range {
  const from = numberOf(first)
  // A spreadsheet or a typist may have left one nought of the two in "96-00".
  const top =
    from > 0 && topFace(last.trim()) ? Math.max(topFace(last.trim()) ?? 0, 10 ** `${from}`.length) : null
  // The last dash is a minus in "-7--1" and "2 - -1", but half of a long dash in "1--4".
  const negative = /(?:- -|--) ?\d+$/.test(text) && (from < 0 || /- -\d+$/.test(text))
  const to = top ?? (negative ? -Math.abs(numberOf(last)) : numberOf(last))
  return { from: Math.min(from, to), to: Math.max(from, to) }
}

/** "1, 2, 3" and "19 or 20" are ranges while their numbers run on. */
function run(text: string): Range | null {
  if (!/^\d{1,6}(?: ?(?:[,&]|(?<=1[3-9]|[2-9]\d)\/|or|and|, or) ?\d{1,6})+$/.test(text)) return null
  const values = (text.match(/\d+/g) ?? []).map((digits) => (digits === '00' ? 100 : Number(digits)))
  const [from = 0] = values
  return values.every((value, step) => value === from + step) ? { from, to: from + values.length - 1 } : null
}

/** A range as people write it, or null if the text is something else. */
export function parseRange(written: string): Range | null {
  if (written.length > LONGEST_RANGE) return null
  const text = bare(written)
  if (text === 'any') return { from: null, to: null }
  if (!/\d/.test(text)) return null
  if (SINGLE.test(text)) {
    const value = text === '0' ? 0 : (topFace(text) ?? numberOf(text))
    return { from: value, to: value }
  }
  const [, first, last] = SPAN.exec(text.replace(/\+$/, '')) ?? []
  if (first && last) return { ...span(first, last, text), ...(text.endsWith('+') && { to: null }) }
  for (const [pattern, range] of OPEN_ENDS) {
    const [, before, after] = pattern.exec(text) ?? []
    const digits = before ?? after
    if (digits) return range(digits === '00' ? 100 : numberOf(digits))
  }
  return run(text)
}

/** Rolls that do not run on, such as "1, 4, 8" or "2-3 or 7". */
export function parseRollList(written: string): Range[] | null {
  if (written.length > LONGEST_RANGE || !/\d ?(?:[,;&]|or|and)/i.test(written)) return null
  const parts = bare(written).split(/ ?(?:, ?(?:or|and)|[,;&]|(?:or|and)(?= ?\d)) ?/)
  const ranges = parts.flatMap((part) => parseRange(part) ?? [])
  const rising = ranges.every(
    ({ from }, at) => at === 0 || (from ?? -Infinity) > (ranges[at - 1]?.to ?? Infinity)
  )
  return ranges.length > 1 && ranges.length === parts.length && rising ? ranges : null
}

export function overlap(one: Range, other: Range): boolean {
  return (
    (one.from ?? -Infinity) <= (other.to ?? Infinity) && (other.from ?? -Infinity) <= (one.to ?? Infinity)
  )
}

/** Whether `next` takes up where `last` ends, on a d66 too. */
export function follows(last: Range, next: Range): boolean {
  if (last.to === null || next.from === null) return false
  return (
    next.from === last.to + 1 ||
    (last.to % 10 === 6 && last.to > 10 && last.to < 60 && next.from === last.to + 5)
  )
}
