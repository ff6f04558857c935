import type { BodyPart } from '@shared/game/basics'
import type { ColumnRole } from '@shared/charts/chartFiles'
import { follows, overlap, type Range } from '@shared/charts/ranges'
import { Refusal } from '@shared/errors'
import { grouped, listed } from '@shared/words'
import { checkRowCount, MAX_IMPORT_ROWS } from '../../text'
import { diceIn } from '../headings'
import { breaksOff } from '../sentences'
import { isSpeltAsDate } from '../rangeCells'
import { filled, type Line, type Link, nameKey, quoted, type Table, type Warn } from '../table'
import { rollReader, settleNoughts } from './rolls'
import { isRagged, NO_ROLL, type Strand, strandsOf, textJoiner } from './strands'

interface DraftRow extends Range {
  text: string
  bodyPart: BodyPart | null
  links: Link[]
}

export interface Draft extends Pick<Table, 'name' | 'notes' | 'stated' | 'id'> {
  /** The heading of its rolls, which may name dice or a margin. */
  heading: string
  dice: string | null
  rows: DraftRow[]
}

/** A table, with what its columns and its words for body parts were taken to mean. */
export interface Understood extends Table {
  columns: ColumnRole[]
  partOf(written: string): BodyPart | null
}

/** How far below its first line a wrapped row's links are looked for. */
const WRAPPED_LINES = 10

/** Whether a row goes back to the top of a run of rows and sets off again, as a mere overlap does not. */
function startsAgain(run: DraftRow[], row: DraftRow, next: DraftRow | undefined): boolean {
  const [first, last] = [run[0], run.at(-1)]
  if (!first || !last || first === last) return false
  if (row.from === first.from && row.to === last.to && !overlap(first, last)) return true
  if (!next || overlap(row, next)) return false
  if (overlap(first, row)) return !overlap(last, row) || (follows(row, next) && !overlap(first, last))
  return follows(row, next) && overlap(first, next) && !follows(last, row)
}

function partedAtRestarts(rows: DraftRow[]): DraftRow[][] {
  const parts: DraftRow[][] = []
  for (const [at, row] of rows.entries()) {
    const part = parts.at(-1)
    if (part && !startsAgain(part, row, rows[at + 1])) part.push(row)
    else parts.push([row])
  }
  return parts
}

function strandDrafts(table: Understood, strand: Strand, warn: Warn): Draft[] {
  const roles = table.columns
  const read = rollReader(strand.roll, table.lines, warn)
  const groupColumns = [...roles.keys()].filter((at) => roles[at] === 'group')
  const names = groupColumns.map(() => '')
  const groups = new Map<string, { name: string; rows: DraftRow[] }>()
  const notes = [...table.notes]
  const textOf = textJoiner(table, strand)
  let [written, scattered] = ['', false]
  let above: { rows: DraftRow[]; number: number } | null = null

  /** A line without a roll carries on the row above, or is kept as a note. */
  function stray({ number, cells }: Line, text: string): void {
    const roll = cells[strand.roll.at] ?? ''
    if (NO_ROLL.test(roll) && (roll || !text) && filled(cells).length > 1) return
    const midTable = table.separator === '\t' && number < (table.lines.at(-1)?.number ?? 0)
    const wrapped =
      !text &&
      ((midTable && /[.!?]$/.test(roll)) ||
        /^[\p{Ll}\d]/u.test(roll) ||
        breaksOff(above?.rows[0]?.text ?? ''))
    const said = filled([roll, text]).join(' ') || filled(cells).join(' ')
    if (above?.number === number - 1 && (roll ? wrapped : text)) {
      for (const row of above.rows) row.text = `${row.text} ${said}`.trim()
      above.number = number
      warn(`Row ${number} has no roll, so ${quoted(said)} was joined to the row above.`)
    } else {
      notes.push(said)
      if (roll && text)
        warn(`Row ${number}: ${quoted(roll)} is not a roll, so the row went to the legend: ${quoted(text)}.`)
    }
  }

  function linksFrom(first: number, next = Infinity): Link[] {
    const count = Math.max(1, Math.min(next - first, WRAPPED_LINES))
    return Array.from(
      { length: table.links?.size ? count : 0 },
      (_, down) => table.links?.get(first + down) ?? []
    ).flat()
  }

  for (const [at, line] of table.lines.entries()) {
    const ranges = read(line)
    const text = textOf(line.cells)
    groupColumns.forEach((column, at) => (names[at] = line.cells[column] || (names[at] ?? '')))
    // In our own files an empty cell means any part. People leave one empty for "as above".
    written = line.cells[roles.indexOf('bodyPart')] || (table.stated ? '' : written)
    if (!ranges.length) {
      stray(line, text)
      continue
    }
    if (!text)
      warn(`Row ${line.number} has no text${strand.alternative ? ` under ${quoted(strand.subject)}` : ''}.`)
    for (const cell of strand.texts.map((column) => line.cells[column] ?? '').filter(isSpeltAsDate))
      warn(
        `Row ${line.number}: a spreadsheet may have turned a range into the date ${quoted(cell)}. It was kept as it is.`
      )
    const bodyPart = table.partOf(written)
    const links = linksFrom(line.number, table.lines[at + 1]?.number)
    const rows = ranges.map((range) => ({ ...range, text, bodyPart, links }))
    const name = filled([...names, bodyPart ? '' : written]).join(', ')
    const group = groups.get(nameKey(name)) ?? { name, rows: [] }
    groups.set(nameKey(name), group)
    group.rows.push(...rows)
    scattered ||= rows.length > 1
    above = { rows, number: line.number }
  }

  const heading = table.header[strand.roll.at] ?? ''
  const certain = table.whole || groupColumns.length > 0 || roles.includes('bodyPart')
  const namedInFull = groupColumns.some((column) => /^chart$/i.test(table.header[column] ?? ''))
  return [...groups.values()].flatMap((group) => {
    const name = filled([namedInFull ? '' : table.name, group.name, strand.subject]).join(': ')
    if (scattered) group.rows.sort((a, b) => (a.from ?? -Infinity) - (b.from ?? -Infinity) || 0)
    const parts = certain || scattered ? [group.rows] : partedAtRestarts(group.rows)
    if (parts.length > 1)
      warn(`The rolls of ${quoted(name)} start again, so it was read as ${parts.length} charts.`)
    const { stated, id } = table
    return parts.map((rows) => ({
      name,
      heading,
      dice: diceIn(heading) ?? table.dice ?? null,
      notes,
      rows,
      stated,
      id
    }))
  })
}

/** A long table is often folded into two columns, or broken over a page. */
export function carriesOn(earlier: Draft, later: Draft): boolean {
  const [last, next] = [earlier.rows.at(-1), later.rows[0]]
  return (
    !later.stated &&
    earlier.name === later.name &&
    (last?.to ?? Infinity) < (next?.from ?? -Infinity) &&
    earlier.dice === later.dice
  )
}

/** The charts in a table. */
export function draftsOf(table: Understood, warn: Warn): Draft[] {
  const roles = table.columns
  const strands = strandsOf(table, roles)
  const label = (at: number) => (table.header[at] ? quoted(table.header[at]) : `${at + 1}`)
  if (!strands.length) warn(`${quoted(table.name)} has no column of rolls, so it was left out.`)
  if (
    strands.length > 1 &&
    table.lines.filter(({ cells }) => cells[strands[1]?.roll.at ?? 0]).length * strands.length >
      MAX_IMPORT_ROWS * 1.1
  ) {
    throw new Refusal(
      'too-large',
      `${quoted(table.name)} has ${strands.length} columns that would each be a chart of up to ${grouped(table.lines.length)} rows. One import makes 10,000 rows at most, so take fewer columns at a time.`
    )
  }
  for (const { role, at } of strands.map(({ roll }) => roll)) {
    if (role === 'numbered') warn(`${quoted(table.name)} has no rolls, so its rows were numbered from 1.`)
    if (role === 'to') warn(`Column ${label(at)} was read as each row’s highest roll.`)
    if (role === 'weight' && table.lines.some(({ cells }) => cells[at]?.endsWith('%')))
      warn(`The rolls of ${quoted(table.name)} were counted from the chances in column ${label(at)}.`)
  }
  for (const [at, role] of roles.entries()) {
    const unused =
      role === 'skip' || (role === 'to' && !strands.some(({ roll }) => roll.highAt === at || roll.at === at))
    if (unused && table.lines.some(({ cells }) => !NO_ROLL.test(cells[at] ?? '')))
      warn(`Column ${label(at)} was left out.`)
  }
  const alternatives = strands.filter(({ alternative }) => alternative).map(({ subject }) => quoted(subject))
  if (alternatives.length) warn(`The columns ${listed(alternatives.slice(0, 10))} were each read as a chart.`)
  const ragged = isRagged(table)
  for (const { texts } of strands) {
    const joined = texts.filter(
      (at) => (table.header[at] || !ragged) && table.lines.some(({ cells }) => cells[at])
    )
    if (joined.length > 1)
      warn(`The columns ${listed(joined.slice(0, 10).map(label))} were joined into each row’s text.`)
  }

  let count = 0
  const drafts = strands.flatMap((strand) => {
    const made = strandDrafts(table, strand, warn)
    checkRowCount((count += made.reduce((sum, { rows }) => sum + rows.length, 0)))
    return made
  })
  for (const { rows } of table.stated ? [] : drafts) settleNoughts(rows, warn)
  return drafts
}
