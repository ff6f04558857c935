import { type Cells, declaredSeparator, readDelimited, SEPARATORS } from '../spreadsheet'
import { tablesInGrid } from './grid/tables'
import { plainText } from './markup'
import { rowStarts } from './prose/rowStarts'
import { rangeIn } from './rangeCells'
import { filled, type Table, type Warn } from './table'

const SAMPLE = { characters: 100_000, rows: 300 }
/** The headings of our own CSV, whose text is taken exactly as it stands. */
export const OWN_HEADINGS = ['Roll', 'Result', 'Chart']

/** The separator that sets the most rolls in cells of their own, or null if this is running text. */
export function separatorOfChart(text: string): string | null {
  const declared = declaredSeparator(text)
  if (declared) return declared
  const sample = text.slice(0, SAMPLE.characters)
  const scores = SEPARATORS.map((separator) => {
    const rows = readDelimited(sample, separator, SAMPLE.rows)
    return rows.filter((cells) => filled(cells).length > 1 && cells.some((cell) => rangeIn(cell))).length
  })
  const most = Math.max(...scores)
  const separator = SEPARATORS[scores.indexOf(most)] ?? ','
  const lines = sample.split('\n', SAMPLE.rows).map((line) => line.trim())
  if (text.startsWith(OWN_HEADINGS.join())) return ','
  if (most === 0) {
    // A sheet without rolls is still a sheet, so that the preview can show its columns.
    const said = filled(lines)
    const even = SEPARATORS.find((one) => said.length > 1 && said.every((line) => line.includes(one)))
    return even && !rowStarts(lines).length ? even : null
  }
  const quotedLines = sample.includes(`${separator}"`)
  return quotedLines || most >= rowStarts(lines).length * 0.6 ? separator : null
}

export function tablesInCells(
  cells: Cells,
  template: Pick<Table, 'name' | 'separator'>,
  warn: Warn
): Table[] {
  const lines = cells.map((row, at) => ({ number: at + 1, cells: row }))
  const [header = []] = cells
  if (OWN_HEADINGS.every((heading, at) => header[at] === heading)) {
    const rows = lines.slice(1).filter((line) => filled(line.cells).length)
    return [{ ...template, header, lines: rows, notes: [], columns: ['range', 'text', 'group'] }]
  }
  const plain = lines.map((line) => ({ ...line, cells: line.cells.map(plainText) }))
  return tablesInGrid(plain, { ...template, notes: [] }, warn)
}
