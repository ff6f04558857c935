import type { ColumnRole } from '@shared/charts/chartFiles'
import { parseRange, parseRollList, type Range, rangeLabel } from '@shared/charts/ranges'
import { dateOfSerial, percentIn, rangeOfDate } from '../rangeCells'
import { type Line, quoted, share, type Warn } from '../table'

const OPEN_END = /^(?:[+-]?(?:∞|inf\w*)|\+|null|(?:(?:or|and) )?(?:more|less|up|above|below|higher|lower))$/i

/** Where a table keeps its rolls: one column, or two for the two ends. A numbered column only counts them off. */
export interface RollColumn {
  role: ColumnRole
  at: number
  highAt?: number
}

/** Reads one line's rolls at a time, since a roll may depend on those above it. */
export function rollReader(
  { role, at, highAt }: RollColumn,
  lines: Line[],
  warn: Warn
): (line: Line) => Range[] {
  let last: Range | null = null
  const smallRolls = share(lines, ({ cells }) => dateOfSerial(cells[at] ?? '')) < 1
  const final = lines.findLast(({ cells }) => parseRange(cells[at] ?? ''))

  function single({ number, cells }: Line): Range | null {
    const cell = cells[at] ?? ''
    const serial = smallRolls && (last?.to ?? 0) < 1000 ? dateOfSerial(cell) : null
    const written = serial ? null : parseRange(cell)
    // "18-" is "18 or less" at the top of a table, but at the foot it trails off upwards.
    if (written && /\d ?\p{Pd}$/u.test(cell) && last && (last.to ?? Infinity) < (written.to ?? 0)) {
      return { from: written.to, to: cells === final?.cells ? null : written.to }
    }
    const date = written ? null : rangeOfDate(serial ?? cell, last)
    if (date) {
      warn(
        `Row ${number}: a spreadsheet seems to have turned a range into the date ${quoted(cell)}. It was read as ${rangeLabel(date)}. Check it, and format the column as text.`
      )
    }
    return written ?? date
  }

  function pair(line: Line, high: string): Range | null {
    const low = line.cells[at] ?? ''
    const [first, second] = [single(line), parseRange(high)]
    if (!first) return second && (!low || OPEN_END.test(low)) ? { from: null, to: second.to } : null
    if (!second && high && !OPEN_END.test(high)) return null
    if (!second) {
      // An empty end is a single roll where other rows do the same, and an open end on the last row alone.
      const alone =
        line === final &&
        lines.every(
          (other) => other === line || other.cells[highAt ?? 0] || !parseRange(other.cells[at] ?? '')
        )
      if (alone && !high && first.to !== null)
        warn(`Row ${line.number} has no highest roll, so it was read as ${first.from} or more.`)
      return high || alone ? { from: first.from, to: null } : first
    }
    if (first.from === null || second.to === null) return { from: first.from, to: second.to }
    return parseRange(
      `${first.from === 100 && /^0+$/.test(low) && second.to < 100 ? 0 : first.from} to ${second.to}`
    )
  }

  // A chance of 12.5% needs a die with a thousand faces.
  const scale = lines.some(({ cells }) => !Number.isInteger(percentIn(cells[at] ?? '') ?? 0)) ? 10 : 1

  function amountIn({ cells }: Line): number {
    const chance = percentIn(cells[at] ?? '')
    return chance === null ? Number(cells[at]) : Math.round(chance * scale)
  }

  /** The rolls from the last row's end up to `to`. */
  function upTo(to: number): Range | null {
    const from = (last?.to ?? 0) + 1
    return Number.isInteger(to) && to >= from && to - from < 100_000 ? { from, to } : null
  }

  function rangeOf(line: Line): Range | null {
    if (role === 'weight') return upTo((last?.to ?? 0) + amountIn(line))
    if (role === 'numbered') return line.cells[at] ? upTo((last?.to ?? 0) + 1) : null
    if (role === 'to') return upTo(line.cells[at] === '00' ? 100 : amountIn(line))
    return highAt === undefined ? single(line) : pair(line, line.cells[highAt] ?? '')
  }

  return (line) => {
    const range = rangeOf(line)
    last = range ?? last
    return range ? [range] : (role === 'range' && parseRollList(line.cells[at] ?? '')) || []
  }
}

/** A last "0" is the top face of a d10 or d100, and a first "00" is nought when 1 comes next. */
export function settleNoughts(rows: Range[], warn: Warn): void {
  const [first, second] = rows
  const [beforeLast, last] = [rows.at(-2), rows.at(-1)]
  if (!first || !second || !beforeLast || !last) return
  const top = (beforeLast.to ?? 0) + 1
  if (last.from === 0 && last.to === 0 && first.from === 1 && [10, 100, 1000].includes(top)) {
    Object.assign(last, { from: top, to: top })
    warn(`The last roll, 0, was read as ${top}.`)
  }
  if (first.from === 100 && first.to === 100 && second.from === 1 && last.to === 99) {
    Object.assign(first, { from: 0, to: 0 })
    warn('The first roll, 00, was read as 0, because the table runs from 00 to 99.')
  }
}
