import { follows, parseRange, parseRollList, type Range } from '@shared/charts/ranges'
import { folded } from '@shared/words'

const MONTH_STARTS = [
  'jan|ene|gen|sty|янв',
  'feb|fev|lut|фев',
  'mar|mrz|mrt|maa|мар',
  'apr|avr|abr|kwi|апр',
  'ma[yij]|mei|mag|ма[иия]',
  'jun|juin|giu|cze|июн',
  'jul|juil|lug|lip|июл',
  'aug|aou|ago|sie|авг',
  'sep|set|wrz|сен',
  'o[ck]t|ott|out|paz|окт',
  'nov|lis|ноя',
  'de[csz]|dic|gru|дек'
]
const MONTHS = MONTH_STARTS.map(
  (names) =>
    new RegExp(String.raw`^(?:${names})(?:\p{L}?|uary|ruary|ch|il|ust|tember|ober|ember|uar|ruar)$`, 'u')
)
const DAY_ZERO = Date.UTC(1899, 11, 30)
const MS_A_DAY = 86_400_000

/** The month, then each number that may have been the range's other end: the day, or the year of "Dec-50". */
function dateParts(cell: string): number[] | null {
  const text = folded(cell).replace(/[ t]\d\d?:\d\d.*$/, '')
  if (!/^[\p{L}\d][\p{L}\d ,./–-]+$/u.test(text)) return null
  const numbers = (text.match(/\d+/g) ?? []).map(Number)
  const [name, ...otherWords] = text.match(/\p{L}+/gu) ?? []
  if (name) {
    const month = MONTHS.findIndex((names) => names.test(name)) + 1
    return month && !otherWords.length && numbers.length
      ? [month, ...numbers.map((value) => value % 100)]
      : null
  }
  const [one = 0, other = 0] = numbers
  if (/^\d\d?(?:\/\d\d?|\.\d\d?\.)$/.test(text)) return Math.min(one, other) <= 12 ? numbers : null
  if (!/^\d{1,4}([./-]) ?\d\d?\1 ?\d{1,4}\.?$/.test(text)) return null
  const [first = 0, second = 0, third = 0] = numbers
  return first > 31 ? [second, third, first % 100] : [first, second, third % 100]
}

/** The range that a spreadsheet took for a date. Either order of day and month gives the same two ends. */
export function rangeOfDate(cell: string, last: Range | null = null): Range | null {
  const [first, second, year] = (cell.length <= 30 && dateParts(cell)) || []
  if (!first || second === undefined) return null
  const between = (one: number, other: number) => ({ from: Math.min(one, other), to: Math.max(one, other) })
  const plain = between(first, second || 100)
  // "12-50" is kept as the first of December 1950.
  const byYear =
    year !== undefined && Math.min(first, second) === 1 && between(Math.max(first, second), year || 100)
  return byYear && last && !follows(last, plain) && follows(last, byYear) ? byYear : plain
}

const SPELT = new RegExp(String.raw`^\d{1,4}[./-] ?\d\d?[./-]|(?<!\p{L})(?:${MONTH_STARTS.join('|')})`, 'u')

/** "2024-01-04" or "4-Jan", but not "1/2". */
export function isSpeltAsDate(cell: string): boolean {
  // Asked of every cell, so the quick test comes first.
  return (
    cell.length <= 30 && SPELT.test(folded(cell)) && /\p{L}|\d{4}/u.test(cell) && rangeOfDate(cell) !== null
  )
}

/** A date that has lost its format too, and shows as a count of days. */
export function dateOfSerial(cell: string): string | null {
  if (!/^[345]\d{4}(\.0+)?$/.test(cell)) return null
  return new Date(DAY_ZERO + Number(cell) * MS_A_DAY).toISOString().slice(0, 10)
}

/** A cell's range, even if it has become a date, or the first of its list of rolls. */
export function rangeIn(cell: string | undefined): Range | null {
  if (!cell || cell.length > 40 || !/\p{N}|^any$/iu.test(cell)) return null
  return parseRange(cell) ?? rangeOfDate(cell) ?? parseRollList(cell)?.[0] ?? null
}

/** The number in "12.5%". */
export function percentIn(cell: string): number | null {
  const digits = /^(\d{1,3}(?:[.,]\d+)?) ?%$/.exec(cell)?.[1]
  return digits ? Number(digits.replace(',', '.')) : null
}

/** The share of neighbours that run on from each other, upwards or downwards. */
export function continuity(ranges: readonly Range[]): number {
  const joined = ranges.filter((range, at) => {
    const last = ranges[at - 1]
    return last && (follows(last, range) || follows(range, last))
  })
  return ranges.length < 2 ? 0 : joined.length / (ranges.length - 1)
}
