import type { Line } from '../spreadsheet'
import { STATED_HEADINGS, statedFrom } from './stated'
import { filled, nameKey, quoted, type Table, type Warn } from './table'

/** The headings of our own CSV, whose text is taken exactly as it stands. */
export const OWN_HEADINGS = ['Roll', 'Result', 'Chart']
const ROWS_ABOVE = 10

const placesOf = (headings: string[], header: string[]) =>
  headings.map((heading) => header.findIndex((one) => one.toLowerCase() === heading.toLowerCase()))

/** With the columns that only we write, the DM may have moved them about. */
export function isOwnHeader(header: string[]): boolean {
  const places = placesOf([...OWN_HEADINGS, STATED_HEADINGS.readBy], header)
  return places.every((at) => at >= 0) || OWN_HEADINGS.every((_, at) => places[at] === at)
}

/** A table for each chart of a sheet that we exported, or null if it is another's. */
export function ownTables(
  given: Line[],
  template: Pick<Table, 'name' | 'separator'>,
  warn: Warn
): Table[] | null {
  const said = given.filter(({ cells }) => cells.some(Boolean))
  const top = said.slice(0, ROWS_ABOVE).findIndex(({ cells }) => isOwnHeader(cells))
  const header = said[top]?.cells ?? []
  const [roll = 0, result = 1, chart = 2] = placesOf(OWN_HEADINGS, header)
  const stating = header.some((heading) => heading.toLowerCase() === STATED_HEADINGS.readBy.toLowerCase())
  if (top < 0 || (top > 0 && !stating)) return null
  for (const { number, cells } of said.slice(0, top))
    warn(`Row ${number} stands above the headings and was left out: ${quoted(filled(cells).join(' '))}.`)

  const facts = stating ? placesOf(Object.values(STATED_HEADINGS), header) : []
  const placed = [roll, result, chart, ...facts]
  const kept = (cells: string[]) => [
    cells[roll] ?? '',
    cells[result] ?? '',
    ...cells.filter((_, at) => !placed.includes(at))
  ]
  let name = template.name
  const named = said.slice(top + 1).map((line) => ({ ...line, name: (name = line.cells[chart] || name) }))
  return [...Map.groupBy(named, (line) => nameKey(line.name)).values()].map((lines) => {
    const firstIn = (at = -1) => lines.find(({ cells }) => cells[at])?.cells[at]
    return {
      ...template,
      name: lines[0]?.name ?? name,
      header: kept(header),
      lines: lines.map(({ number, cells }) => ({ number, cells: kept(cells) })),
      notes: [],
      columns: ['range', 'text'],
      whole: true,
      stated: statedFrom(
        Object.fromEntries(Object.keys(STATED_HEADINGS).map((key, at) => [key, firstIn(facts[at])]))
      )
    }
  })
}
