import { type Separator, SEPARATOR_SIGNS } from '@shared/imports/fileReading'
import { type Line, sampleOfCells } from '../spreadsheet'
import { tablesInGrid } from './grid/tables'
import { plainText } from './markup'
import { tablesInText } from './prose/lists'
import { rowStarts } from './prose/rowStarts'
import { rangeIn } from './rangeCells'
import { STATED_HEADINGS, statedFrom } from './stated'
import { filled, nameKey, type Table, type Warn } from './table'

/** The headings of our own CSV, whose text is taken exactly as it stands. */
export const OWN_HEADINGS = ['Roll', 'Result', 'Chart']

const isOwn = (header: string[]) =>
  OWN_HEADINGS.every((heading, at) => header[at]?.toLowerCase() === heading.toLowerCase())

/** Whether a separator sets the rolls in cells of their own, as it does not in running text. */
export function isSheet(text: string, separator: Separator): boolean {
  const sign = SEPARATOR_SIGNS[separator]
  const rows = sampleOfCells(text, separator)
  if (isOwn(rows[0] ?? [])) return true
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
  return sample.includes(`${sign}"`) || (rolled * 2 >= starts.length && !(listed && rolled < starts.length))
}

function ownTables(header: string[], rows: Line[], template: Pick<Table, 'name' | 'separator'>): Table[] {
  const places = Object.entries(STATED_HEADINGS).map(([key, heading]) => ({
    key,
    at: header.findIndex((one) => one.toLowerCase() === heading.toLowerCase())
  }))
  const stating = places.every(({ at }) => at >= 0) ? places : []
  const kept = (cells: string[]) =>
    cells.filter((_, column) => column !== 2 && !stating.some(({ at }) => at === column))
  let name = template.name
  const named = rows.map((line) => ({ ...line, name: (name = line.cells[2] || name) }))
  return [...Map.groupBy(named, ({ name }) => nameKey(name)).values()].map((lines) => {
    const said = stating.map(({ key, at }) => [key, lines.find(({ cells }) => cells[at])?.cells[at]])
    return {
      ...template,
      name: lines[0]?.name ?? name,
      header: kept(header),
      lines: lines.map(({ number, cells }) => ({ number, cells: kept(cells) })),
      notes: [],
      columns: ['range', 'text'],
      whole: true,
      stated: statedFrom(Object.fromEntries(said))
    }
  })
}

export function tablesInCells(
  lines: Line[],
  template: Pick<Table, 'name' | 'separator'>,
  warn: Warn
): Table[] {
  const [first, ...rest] = lines.filter(({ cells }) => cells.some(Boolean))
  if (first && isOwn(first.cells)) return ownTables(first.cells, rest, template)
  const plain = lines.map((line) => ({ ...line, cells: line.cells.map(plainText) }))
  if (
    first &&
    plain.every(
      ({ cells }) => filled(cells).length <= 1 && (cells.length === 0 || cells.length === first.cells.length)
    )
  ) {
    const texts = plain.map(({ number, cells }) => ({ number, text: cells.join('') }))
    return tablesInText(texts, template.name, warn, true)
  }
  return tablesInGrid(plain, { ...template, notes: [] }, warn)
}
