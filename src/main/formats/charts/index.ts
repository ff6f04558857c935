import { coverageFaults, describeFault } from '@shared/charts/chartCoverage'
import type { BodyPartGuess, ColumnRole, FileChart } from '@shared/charts/chartFiles'
import { type ChartBody, chartBodySchema, MAX_ROW_TEXT } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import { rangeLabel } from '@shared/charts/ranges'
import type { FileReading } from '@shared/imports/fileReading'
import { capitalised, counted } from '@shared/words'
import { reachOf } from '../../rules/charts/reading'
import { checkRowCount } from '../text'
import { readBodyParts } from './bodyParts'
import { diceFor } from './dice'
import { findTables } from './findTables'
import { carriesOn, type Draft, draftsOf, type Understood } from './grid/charts'
import { guessColumns } from './grid/columns'
import { subjectOf } from './headings'
import { withLinks } from './links'
import { filled, quoted, type Table, type Warn } from './table'

export interface ChartSource extends FileReading {
  content: Uint8Array | string
  /** Names a chart that has no title. The content alone decides the format. */
  fileName?: string
  /** The DM's corrections, by table. */
  columns?: (ColumnRole[] | null)[]
  bodyParts?: BodyPartGuess[]
  /** The campaign's charts, which a row may name. */
  known?: { key: string; name: string }[]
}

export interface ChartsRead extends FileReading {
  format: string
  tables: Understood[]
  charts: FileChart[]
  bodyParts: BodyPartGuess[]
  warnings: string[]
}

const MAX_TABLES = 1000
const MAX_WARNINGS = 200
const MAX_LEGEND = 5000

export const NO_TABLE =
  'No table was found. Each row needs a roll and its result, such as “01–15 Your boot sticks fast”.'

/** Where the file names its dice, rolls beyond the first and last rows may be rows that were missed. */
function checkCoverage({ name, dice, rows }: FileChart, diceNamed: boolean, warn: Warn): void {
  for (const fault of coverageFaults(rows, diceNamed || dice === 'd66' ? reachOf(dice) : null))
    warn(`${quoted(name)}: ${describeFault(fault).replace(/^./, (first) => first.toLowerCase())}.`)
}

function readByOf({ heading, rows }: Draft): ChartBody['readBy'] {
  if (rows.some(({ bodyPart }) => bodyPart)) return 'severity'
  return /margin/i.test(heading) ? 'margin' : /^fumble total$/i.test(heading) ? 'fumble' : 'dice'
}

function chartOf(draft: Draft, warn: Warn): ChartBody {
  const { name, dice, notes, rows, stated } = draft
  const long = rows.find(({ text }) => text.length > MAX_ROW_TEXT)
  if (long)
    throw new Refusal(
      'too-large',
      `${quoted(name)}: the text for ${rangeLabel(long)} is over 10,000 characters, which is the limit.`
    )
  const outside = [...new Set(notes)].join('\n')
  if (outside) warn(`${quoted(name)}: text outside its rows was kept as its legend: ${quoted(outside)}.`)
  const legend = filled([stated?.legend ?? '', outside]).join('\n')
  if (legend.length > MAX_LEGEND) warn(`${quoted(name)}: its legend was cut to 5,000 characters.`)
  const chart = chartBodySchema.parse({
    name: name.replace(/\s+/g, ' ').slice(0, 190).toWellFormed().trim() || 'Imported chart',
    readBy: readByOf(draft),
    dice: diceFor(rows, dice),
    ...stated,
    legend: legend.slice(0, MAX_LEGEND).toWellFormed(),
    rows
  })
  checkCoverage(chart, chart.readBy === 'dice' && chart.dice === (stated?.dice ?? dice), warn)
  return chart
}

function joined(drafts: Draft[]): Draft[] {
  const whole: Draft[] = []
  for (const draft of drafts) {
    const earlier = whole.findLast(({ name }) => name === draft.name)
    if (earlier && carriesOn(earlier, draft)) {
      Object.assign(earlier, {
        rows: [...earlier.rows, ...draft.rows],
        notes: [...earlier.notes, ...draft.notes]
      })
    } else whole.push({ ...draft })
  }
  return whole.map((draft, at) => {
    const namesakes = whole.slice(0, at).filter(({ name }) => name === draft.name).length
    return namesakes ? { ...draft, name: `${draft.name} ${namesakes + 1}` } : draft
  })
}

/** A table with no title to itself is named by the heading of its results, or by its block id. */
function named(table: Table, roles: ColumnRole[], untitled: boolean, shared: boolean): string {
  const single =
    roles.filter((role) => role === 'text' || role === 'numbered').length === 1 && !roles.includes('chart')
  const headings = table.header.filter((_, at) =>
    ['range', 'weight', 'numbered', 'text'].includes(roles[at] ?? '')
  )
  const own = headings.findLast((heading) =>
    /\p{L}{3}/u.test(subjectOf(heading.replace(/^dice:|^(?:chance|probability)$/i, '')))
  )
  const alone =
    single &&
    !roles.includes('group') &&
    roles.filter((role) => role === 'range' || role === 'from').length <= 1
  const subject =
    (alone && own?.replace(/^(?:dice: ?)?\d*d[\d%]+\W*/i, '')) ||
    (table.links && table.id && capitalised(table.id.replaceAll('-', ' ')))
  if (!subject || table.stated) return table.name
  return untitled ? subject : shared ? `${table.name}: ${subject}` : table.name
}

function checkTableCount(count: number): void {
  if (count > MAX_TABLES)
    throw new Refusal('too-large', 'That has more than 1,000 tables, which is the limit.')
}

/** The charts in a file or a paste, with a warning for everything that was guessed, moved or left out. */
export function readCharts(
  source: ChartSource,
  progress?: (done: number, total: number) => void
): ChartsRead {
  const { content, fileName = '', columns = [], known = [] } = source
  const warnings = new Set<string>()
  const warn = (message: string) => void warnings.add(message)
  const name =
    fileName
      .replace(/\.\w{1,8}$/, '')
      .slice(0, 150)
      .trim() || 'Imported chart'
  const found = findTables(content, name, source, warn)
  checkTableCount(found.tables.length + (found.charts?.length ?? 0))
  checkRowCount(found.tables.reduce((sum, { lines }) => sum + lines.length, 0) / 2)

  const chosen = new Map(source.bodyParts?.map(({ written, part }) => [written, part]))
  const guesses = new Map<string, BodyPartGuess['part']>()
  const namesakes = Map.groupBy(found.tables, (table) => table.name)
  const tables = found.tables.map((table, at) => {
    const guessed = guessColumns(table)
    const roles = columns[at] ?? guessed
    const parts = readBodyParts(
      table.lines.map(({ cells }) => cells[roles.indexOf('bodyPart')] ?? ''),
      chosen,
      warn
    )
    for (const [written, part] of parts.guesses) guesses.set(written, part)
    const shared = new Set(namesakes.get(table.name)?.map(({ header, id }) => id ?? header.join())).size > 1
    return {
      ...table,
      name: named(table, guessed, table.name === name, shared),
      columns: roles,
      partOf: parts.partOf
    }
  })
  let rowCount = 0
  const drafts = tables.flatMap((table, at) => {
    progress?.(at + 1, tables.length + 2)
    if (!table.lines.length) warn(`${quoted(table.name)} has no rows, so it was left out.`)
    const made = table.lines.length ? draftsOf(table, warn) : []
    checkRowCount((rowCount += made.reduce((sum, { rows }) => sum + rows.length, 0)))
    return made
  })
  checkTableCount(drafts.length)
  for (const chart of found.charts ?? []) checkCoverage(chart, false, warn)
  const made = joined(drafts).map((draft) => ({ draft, chart: chartOf(draft, warn) }))
  const charts = [...(found.charts ?? []), ...withLinks(made, known, warn)]
  const more = warnings.size - MAX_WARNINGS
  const shown = [...warnings].slice(0, MAX_WARNINGS)
  return {
    ...found,
    tables,
    charts,
    bodyParts: [...guesses].slice(0, MAX_WARNINGS).map(([written, part]) => ({ written, part })),
    warnings: more > 0 ? [...shown, `And ${counted(more, 'more warning')}.`] : shown
  }
}
