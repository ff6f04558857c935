import Papa from 'papaparse'
import { Refusal } from '@shared/errors'
import { type Merge, mergesInWorkbook } from './mergedCells'
import { checkSize, MAX_IMPORT_ROWS, tooManyRows } from './text'
import { isZip, unzip } from './zip'

/** Rows of trimmed cells. Empty rows stay, so that messages can give row numbers. */
export type Cells = string[][]

export interface Sheet {
  name: string
  cells: Cells
  merges: Merge[]
}

export const SEPARATORS = ['\t', ';', ',', '|'] as const
export const MAX_COLUMNS = 256
/** Room for titles, headers and empty rows round the most rows that an import may have. */
export const MAX_SHEET_ROWS = MAX_IMPORT_ROWS * 5
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i
const FORMULA_START = /^'*[=+\-@\t\r]/

/** Undoes the two ways of making a spreadsheet keep a cell as text: ="1-4" and '=1. */
function plainCell(cell: string): string {
  const text = cell.trim()
  if (/^=".*"$/s.test(text)) return text.slice(2, -1).replaceAll('""', '"')
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text
}

function withoutEmptyEnd(row: string[]): string[] {
  const filled = row.slice(0, row.findLastIndex(Boolean) + 1)
  if (filled.length > MAX_COLUMNS) throw tooManyColumns()
  return filled
}

export function tooManyColumns(): Refusal {
  return new Refusal('too-large', `That has more than ${MAX_COLUMNS} columns, which is the limit.`)
}

/** The separator that Excel's "sep=" line names, if the text has one. */
export function declaredSeparator(text: string): string | null {
  return SEPARATOR_LINE.exec(text)?.[1] ?? null
}

function parse(text: string, delimiter: string, preview: number): string[][] {
  // People put a space after the separator, and the parser knows a quoted cell only without one.
  const body = text.replace(SEPARATOR_LINE, '')
  const options = { delimiter, newline: '\n', preview } as const
  const spaced = delimiter !== '\t' && body.includes(`${delimiter} "`) && !body.includes(`${delimiter}"`)
  const read = Papa.parse<string[]>(
    spaced ? body.replaceAll(`${delimiter} "`, `${delimiter}"`) : body,
    options
  )
  if (!read.errors.some(({ type }) => type === 'Quotes')) return read.data
  // A stray quotation mark would swallow the rows after it, so each line is then read alone.
  return body.split('\n', preview).map((line) => {
    const alone = Papa.parse<string[]>(line, options)
    return alone.errors.length ? line.split(delimiter) : (alone.data[0] ?? [])
  })
}

/** The separator that gives the most rows the same number of cells. */
function likelySeparator(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const widths = parse(text.slice(0, 65_536), separator, 200).map((row) => row.length)
    const counts = [...Map.groupBy(widths, (width) => width)].filter(([width]) => width > 1)
    return Math.max(0, ...counts.map(([width, rows]) => rows.length + width / 1000))
  })
  return declaredSeparator(text) ?? SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ','
}

/** CSV, TSV and their kin, from text that `decodeText` or `tidyText` gave. With `firstRows`, only a sample. */
export function readDelimited(text: string, separator = likelySeparator(text), firstRows?: number): Cells {
  // A sheet that was formatted to its last row is saved with a tail of empty ones.
  let end = text.length
  while (end > 0 && `${separator}\n `.includes(text.charAt(end - 1))) end--
  const rows = parse(text.slice(0, end), separator, firstRows ?? MAX_SHEET_ROWS + 1)
  if (rows.length > MAX_SHEET_ROWS) throw tooManyRows()
  return rows.map((row) => (firstRows ? row.map(plainCell) : withoutEmptyEnd(row.map(plainCell))))
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return isZip(bytes)
}

/** The reader fills in every cell up to the farthest one, so that one is checked first. */
function checkExtent(sheetXml: string): void {
  for (const [, column = '', row] of sheetXml.matchAll(/\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>/g)) {
    if (Number(row) > MAX_SHEET_ROWS) throw tooManyRows()
    if (column.length > 2) throw tooManyColumns()
  }
  if (/\br="\d{8}/.test(sheetXml)) throw tooManyRows()
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return plainCell(String(value ?? '').replace(/\r\n?/g, '\n'))
  return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10)
}

/** Every sheet of an .xlsx file. A date cell comes as "2024-01-04". */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  checkSize(bytes.length)
  const parts = unzip(bytes)
  if (![...parts.keys()].some((name) => name.startsWith('xl/'))) {
    const advice = parts.has('content.xml')
      ? 'That is an OpenDocument file. Save it as .xlsx or CSV first.'
      : parts.has('word/document.xml')
        ? 'That is a Word file. Copy the table and paste it instead.'
        : 'That is a zip archive, not an .xlsx spreadsheet. Unpack it first.'
    throw new Refusal('invalid', advice)
  }
  for (const [name, content] of parts) if (name.includes('worksheets/')) checkExtent(content.toString())
  const { default: readXlsx } = await import('read-excel-file/universal')
  const sheets = await readXlsx(bytes).catch(() => {
    throw new Refusal('invalid', 'That spreadsheet is damaged. Open it and save it again as .xlsx or CSV.')
  })
  const merges = mergesInWorkbook(parts)
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    merges: merges.get(sheet) ?? [],
    cells: data.map((row) => withoutEmptyEnd(row.map(cellText)))
  }))
}

/** One CSV cell. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '')
  const text = FORMULA_START.test(value) ? `'${value}` : value
  return /["\n\r\t,;|]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

export function csvLine(cells: readonly (string | number | null)[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`
}

/** Goes first in a CSV file: without it, Excel misreads UTF-8. */
export const CSV_START = '\ufeff'
