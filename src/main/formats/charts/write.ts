import type { ExportFormat, FileChart } from '@shared/charts/chartFiles'
import type { ChartBody } from '@shared/charts/charts'
import { rangeLabel } from '@shared/charts/ranges'
import { listed } from '@shared/words'
import { CSV_START, csvLine } from '../spreadsheet'
import { OWN_HEADINGS } from './ownCsv'
import { markdownCell } from './prose/markdown'
import { STATED_HEADINGS } from './stated'
import { filled, nameKey, quoted } from './table'
import { foundryTables } from './writeFoundry'

const hasBodyParts = ({ rows }: ChartBody) => rows.some(({ bodyPart }) => bodyPart)
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`

function ownJson(charts: readonly FileChart[]): string {
  return json(
    charts.map(({ name, key, credit, legend, readBy, dice, adds, gate, bindings, rows }) => {
      return { name, key, credit, legend, readBy, dice, adds, gate, bindings, rows }
    })
  )
}

/** Only its name tells one chart's rows from another's. */
function namedApart(charts: readonly ChartBody[]): ChartBody[] {
  const taken = new Set<string>()
  return charts.map((chart) => {
    let { name } = chart
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${chart.name} ${number}`
    taken.add(nameKey(name))
    return { ...chart, name }
  })
}

function csv(charts: readonly ChartBody[]): string {
  const parts = charts.some(hasBodyParts)
  const lines = namedApart(charts).flatMap(({ name, rows, dice, readBy, legend, credit }) =>
    // "1 to 4", because a spreadsheet would take "1-4" for a date.
    rows.map((row, at) => [
      rangeLabel(row).replace('–', ' to '),
      row.text,
      name,
      ...(parts ? [row.bodyPart] : []),
      ...[dice, readBy, legend, credit].map((stated) => (at === 0 ? stated : ''))
    ])
  )
  const header = [...OWN_HEADINGS, ...(parts ? ['Body part'] : []), ...Object.values(STATED_HEADINGS)]
  return CSV_START + [header, ...lines].map(csvLine).join('')
}

/** A paragraph that a comment marks as the chart's own. It must not begin as a heading, list or quotation does. */
function paragraph(text: string, key: string): string {
  return text && `${markdownCell(text).replace(/^[#+=!-]|(?<=^\d+)[.)]/, '\\$&')} <!-- critbook ${key} -->`
}

function markdownTable(chart: ChartBody): string {
  const parts = hasBodyParts(chart)
  const line = (cells: string[]) => `| ${cells.slice(0, parts ? 3 : 2).join(' | ')} |`
  const roll = { dice: chart.dice, margin: 'Margin', fumble: 'Fumble total', severity: 'Severity roll' }[
    chart.readBy
  ]
  const table = [
    line([roll, 'Result', 'Body part']),
    line([':---:', '---', '---']),
    ...chart.rows.map((row) => line([rangeLabel(row), markdownCell(row.text), row.bodyPart ?? '']))
  ]
  const title = `## ${markdownCell(chart.name)}`
  const unseen = `<!-- critbook dice: ${chart.dice.replace(/\s+/g, ' ')} -->\n<!-- critbook readBy: ${chart.readBy} -->`
  const after = [paragraph(chart.legend, 'legend'), paragraph(chart.credit, 'credit'), unseen]
  return `${filled([title, table.join('\n'), ...after]).join('\n\n')}\n`
}

function foundry(charts: readonly ChartBody[]): string {
  const tables = charts.flatMap(foundryTables)
  return json(tables.length === 1 ? tables[0] : tables)
}

/** What only our own JSON can hold. */
const ONLY_IN_JSON: [string, (chart: ChartBody) => unknown][] = [
  ['the rows’ effects', ({ rows }) => rows.some(({ effects }) => effects.length)],
  ['where blows land', ({ rows }) => rows.some(({ place }) => place)],
  ['triggers', ({ bindings }) => bindings.length],
  ['what is added to the roll', ({ adds }) => adds.length],
  ['the roll that must come first', ({ gate }) => gate]
]

/** Says what these charts lose in a format, if anything. */
export function droppedBy(format: ExportFormat, charts: readonly ChartBody[]): string | null {
  if (format === 'json') return null
  const lost = [
    ...ONLY_IN_JSON.filter(([, has]) => charts.some(has)).map(([what]) => what),
    ...charts.filter(({ rows }) => !rows.length).map(({ name }) => `${quoted(name)} (which has no rows)`)
  ]
  return lost.length ? `This format leaves out ${listed(lost)}. Critbook JSON keeps everything.` : null
}

interface Writer {
  extension: string
  type: string
  write(charts: readonly FileChart[]): string
  /** Where the program that reads it takes only one table from a file. */
  apart?(charts: readonly FileChart[]): { name: string; write(): string }[]
}

export const chartWriters: Record<ExportFormat, Writer> = {
  json: { extension: 'json', type: 'application/json', write: ownJson },
  csv: { extension: 'csv', type: 'text/csv', write: csv },
  markdown: {
    extension: 'md',
    type: 'text/markdown',
    write: (charts) => charts.map(markdownTable).join('\n')
  },
  foundry: {
    extension: 'json',
    type: 'application/json',
    write: foundry,
    apart: (charts) =>
      charts.flatMap(foundryTables).map((table) => ({ name: table.name, write: () => json(table) }))
  }
}
