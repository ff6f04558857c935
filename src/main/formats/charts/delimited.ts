import { coverageFaults } from '@shared/charts/chartCoverage'
import { parseRollList, type Range } from '@shared/charts/ranges'
import { type Separator, SEPARATOR_SIGNS } from '@shared/imports/fileReading'
import { type Line, sampleOfCells } from '../spreadsheet'
import { tablesInGrid } from './grid/tables'
import { plainText } from './markup'
import { isOwnHeader, ownTables } from './ownCsv'
import { tablesInText } from './prose/lists'
import { rowStarts } from './prose/rowStarts'
import { rangeIn } from './rangeCells'
import { filled, type Table, type Warn } from './table'

const runOn = (ranges: Range[]) =>
  coverageFaults(
    ranges.map((range) => ({ ...range, bodyPart: null })),
    null
  ).length === 0

/** Whether a separator sets the rolls in cells of their own, as it does not in running text. */
export function isSheet(text: string, separator: Separator): boolean {
  const sign = SEPARATOR_SIGNS[separator]
  const rows = sampleOfCells(text, separator)
  if (isOwnHeader(rows[0] ?? [])) return true
  const sample = text.slice(0, 100_000)
  const lines = sample.split('\n', 300).map((line) => line.trim())
  const rolled = rows.filter(
    (cells) => filled(cells).length > 1 && cells.some((cell) => rangeIn(cell))
  ).length
  const starts = rowStarts(lines)
  if (rolled === 0) {
    // A sheet without rolls is still a sheet, so that the preview can show its columns. Sentences have commas too.
    const said = filled(lines)
    return said.length > 1 && !starts.length && said.every((line) => line.replaceAll(', ', '').includes(sign))
  }
  // In "1, 4: Ford" the commas are within the roll.
  const listed = starts.some(({ roll, marked }) => marked && roll.includes(sign))
  // Without the colon, "1, 2 Ford" may be two Fords on a 1. The reading that leaves no gap is meant.
  const runsOnAsList =
    starts.some(({ roll }) => roll.includes(sign)) &&
    runOn(starts.flatMap(({ roll, range }) => parseRollList(roll) ?? range)) &&
    (rolled < starts.length || !runOn(rows.flatMap(([first = '']) => rangeIn(first) ?? [])))
  if (runsOnAsList) return false
  return sample.includes(`${sign}"`) || (rolled * 2 >= starts.length && !(listed && rolled < starts.length))
}

export function tablesInCells(
  lines: Line[],
  template: Pick<Table, 'name' | 'separator'>,
  warn: Warn
): Table[] {
  const own = ownTables(lines, template, warn)
  if (own) return own
  const plain = lines.map((line) => ({ ...line, cells: line.cells.map(plainText) }))
  const said = plain.filter(({ cells }) => cells.some(Boolean))
  // One column is a list, whose rolls, if it has any, are within its cells.
  if (said.every(({ cells }) => cells.length === said[0]?.cells.length && filled(cells).length === 1)) {
    const texts = plain.map(({ number, cells }) => ({ number, text: cells.join('') }))
    return tablesInText(texts, template.name, warn, true)
  }
  return tablesInGrid(plain, { ...template, notes: [] }, warn)
}
