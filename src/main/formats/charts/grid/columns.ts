import { coverageFaults } from '@shared/charts/chartCoverage'
import type { ColumnRole } from '@shared/charts/chartFiles'
import type { Range } from '@shared/charts/ranges'
import * as heading from '../headings'
import { continuity, percentIn, rangeIn } from '../rangeCells'
import { filled, nameKey, sampleOf, share, type Table, widthOf } from '../table'

interface Column {
  at: number
  name: string
  cells: string[]
  /** One for each cell. */
  ranges: (Range | null)[]
  numeric: boolean
  role: ColumnRole
}

const NOTHING = /^[\p{Pd}.]*$/u
const known = (ranges: (Range | null)[]) => ranges.filter((range) => range !== null)
const hasSpans = ({ ranges }: Column) =>
  known(ranges).some(({ from, to }) => from !== null && to !== null && from < to)

function columnsOf(table: Table): Column[] {
  const rows = sampleOf(table.lines).filter(({ cells }) =>
    cells.some((cell) => rangeIn(cell) || percentIn(cell))
  )
  return Array.from({ length: Math.max(widthOf(table.lines), table.header.length) }, (_, at) => {
    const cells = rows.map((row) => row.cells[at] ?? '')
    const said = cells.filter((cell) => !NOTHING.test(cell))
    const ranges = cells.map((cell) => rangeIn(cell))
    const numeric = known(ranges).length > 0 && known(ranges).length * 2 >= said.length
    return { at, name: table.header[at] ?? '', cells, ranges, numeric, role: table.columns?.[at] ?? 'text' }
  })
}

/** Two columns as the two ends of one range, if that is what they are. */
function pairRanges(low: Column, high: Column | undefined): Range[] | null {
  if (!high) return null
  const ranges = low.ranges.flatMap((range, row) => {
    const end = high.ranges[row]
    return range || end ? [{ from: range?.from ?? null, to: (end ?? range)?.to ?? null }] : []
  })
  if (heading.namesLowest(low.name) && heading.namesHighest(high.name)) return ranges
  if (!low.numeric || !high.numeric || hasSpans(low) || hasSpans(high)) return null
  if (heading.namesDetail(high.name) || heading.namesResult(high.name) || heading.namesWeight(high.name))
    return null
  const ordered = share(ranges, ({ from, to }) => (from ?? -Infinity) <= (to ?? Infinity)) >= 0.8
  return ordered && continuity(ranges) >= continuity(known(low.ranges)) ? ranges : null
}

interface Roll {
  column: Column
  high?: Column
  fit: number
}

/** A bonus that rises with the roll runs on as neatly as the roll does. */
function isModifier({ name, cells }: Column): boolean {
  return heading.namesModifier(name) || share(cells, (cell) => /^[+−-] ?\d+%?$/.test(cell)) >= 0.5
}

/** Chances that add up to the whole are weights, and those that climb to it are each row's highest roll. */
function roleOfChances({ cells }: Column): ColumnRole | null {
  const chances = filled(cells).map(percentIn)
  if (chances.length < 2 || !chances.every((chance) => chance !== null)) return null
  if (Math.abs(chances.reduce((sum, chance) => sum + chance) - 100) <= 1) return 'weight'
  const climbs = chances.every((chance, at) => chance > (chances[at - 1] ?? 0))
  return climbs && chances.at(-1) === 100 && chances.length < 100 ? 'to' : null
}

function possibleRolls(columns: Column[]): Roll[] {
  const rolls: Roll[] = []
  const [lowest, highest] = [heading.namesLowest, heading.namesHighest].map((names) =>
    columns.find(({ name, numeric }) => numeric && names(name))
  )
  if (lowest && highest && highest.at < lowest.at) return [{ column: lowest, high: highest, fit: 1 }]
  for (const column of columns) {
    if (rolls.at(-1)?.high === column) continue
    // Some sheets give the dash a column of its own.
    const dashed = columns[column.at + 1]?.cells.every((cell) => /^(\p{Pd}|to)?$/iu.test(cell))
    const high = columns[column.at + (dashed && !columns[column.at + 1]?.name ? 2 : 1)]
    const pair = pairRanges(column, high)
    if (pair) rolls.push({ column, high, fit: continuity(pair) })
    else if (column.numeric) rolls.push({ column, fit: continuity(known(column.ranges)) })
  }
  return rolls
}

function likelihood({ column, high, fit }: Roll): number {
  const named = heading.namesRoll(column.name) ? 2 : heading.namesDetail(column.name) ? -1 : 0
  const index = heading.namesIndex(column.name) ? -1 : 0
  return fit + named + index + (high || hasSpans(column) ? 1 : 0) - column.at / 100
}

function markRolls(columns: Column[]): void {
  const weight = columns.find(({ name, numeric }) => numeric && heading.namesWeight(name))
  const chances = columns.find(roleOfChances)
  const possible = possibleRolls(columns).filter(
    ({ column, high }) => column !== weight && (high || column !== chances)
  )
  const rolls = possible.filter(
    ({ column }, at) => at === 0 || (possible[0]?.fit ?? 0) < 0.6 || !isModifier(column)
  )
  const main = rolls.toSorted((a, b) => likelihood(b) - likelihood(a))[0]
  if (
    chances &&
    main?.high !== chances &&
    (!main || (main.fit < 0.6 && !heading.namesRoll(main.column.name)))
  ) {
    chances.role = roleOfChances(chances) ?? 'text'
    return
  }
  if (!main && weight) weight.role = 'weight'
  for (const roll of rolls) {
    const { column, high, fit } = roll
    const { name } = column
    const textAfter = columns.some(({ at, numeric }) => at > column.at && !numeric)
    const alike = name.toLowerCase() === main?.column.name.toLowerCase()
    const counts = column.at === 0 && fit === 1 && !hasSpans(column) && (heading.namesIndex(name) || !name)
    // "Humanoid" and "Animal" may each have rolls for one column of results.
    const rival = fit === 1 && hasSpans(column) && column.ranges[0]?.from === main?.column.ranges[0]?.from
    const another =
      (fit >= 0.6 || (known(column.ranges).length === 1 && alike)) &&
      !heading.namesDetail(name) &&
      (name
        ? alike ||
          heading.namesRoll(name) ||
          rival ||
          (textAfter && (heading.namesKind(name) || hasSpans(column)))
        : textAfter)
    if (roll !== main && counts && (name || main?.column.at === 1)) column.role = 'skip'
    else if (roll === main || another) {
      column.role = high ? 'from' : 'range'
      if (high) high.role = 'to'
      for (const between of columns.slice(column.at + 1, high?.at ?? 0)) between.role = 'skip'
    }
  }
}

/** Charts in one table mostly begin near its lowest roll. Rows that one slip made overlap do not. */
function startTogether(groups: Range[][]): boolean {
  const ends = groups.map((rows) => rows.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null))
  const [lowest, highest] = [Math.min(...ends.flat()), Math.max(...ends.flat())]
  const near = lowest + Math.max(1, (highest - lowest) / 4)
  const early = groups.filter((rows) => rows.some(({ from }) => (from ?? -Infinity) <= near))
  return early.length > 1 && early.length * 2 > groups.length
}

/** Finds the columns that say which chart a row is on: parting the rows by them ends the overlaps. */
function markGroups(columns: Column[], stated: boolean): void {
  const [roll, second] = columns.filter(({ role }) => role === 'range' || role === 'from')
  if (!roll || second) return
  const texts = columns.filter(({ role }) => role === 'text')
  const groupedBy = (by: Column[]) => {
    const names = by.map(() => '')
    const rows = roll.ranges.flatMap((range, row) => {
      by.forEach((column, at) => (names[at] = column.cells[row] || (names[at] ?? '')))
      return range ? [{ ...range, bodyPart: null, name: nameKey(names.join()) }] : []
    })
    return [...Map.groupBy(rows, ({ name }) => name).values()]
  }
  const overlaps = (by: Column[]) =>
    groupedBy(by).flatMap((group) => coverageFaults(group, null).filter(({ kind }) => kind === 'overlap'))
      .length
  const ungrouped = overlaps([])

  for (const column of texts.length > 1 ? texts : []) {
    // Where the rolls do not start again for each part, the part is what is rolled for.
    const bySeverity =
      stated || /severity/i.test(roll.name) || (ungrouped > 0 && startTogether(groupedBy([column])))
    if (heading.namesBodyPart(column.name) && bySeverity) column.role = 'bodyPart'
    if (heading.namesChart(column.name)) column.role = 'group'
  }
  if (!ungrouped || stated || texts.some(({ role }) => role !== 'text')) return

  const few = texts.filter(
    ({ name, cells }) =>
      heading.namesPlace(name) || new Set(filled(cells).map(nameKey)).size <= cells.length * 0.67
  )
  const choices = [...few.map((column) => [column]), few.slice(0, 2)].filter((by) => by.length < texts.length)
  const parting = choices.find(
    (by) => by.length && overlaps(by) <= ungrouped / 10 && startTogether(groupedBy(by))
  )
  for (const column of parting ?? []) column.role = 'group'
}

/** Several text columns are the parts of one result, or alternatives that each make a chart. */
function markAlternatives(texts: Column[], guess: boolean): void {
  const kinds = texts.filter(({ name }) => heading.namesKind(name))
  const subjects = new Set(texts.map(({ name }) => heading.subjectOf(name)).filter(Boolean))
  const isPart = ({ name }: Column) => !heading.subjectOf(name)
  const vague = ({ name }: Column) => heading.namesResult(name) || heading.namesDetail(name)
  const lengths = texts.map(({ cells }) => filled(cells).join('').length / (filled(cells).length || 1))
  const alike = Math.max(...lengths) <= Math.min(...lengths) * (texts.length > 2 ? 2.5 : 1.6)
  const repeated = subjects.size > 1 && subjects.size * 2 <= texts.filter((column) => !isPart(column)).length
  const byKind =
    new Set(kinds.map(({ name }) => heading.subjectOf(name))).size > 1 && kinds.length * 2 >= texts.length
  const byShape =
    guess &&
    subjects.size > 1 &&
    alike &&
    texts.every((column) => column.name && !column.numeric && !vague(column))
  if (byKind || repeated || byShape) for (const column of texts) if (!isPart(column)) column.role = 'chart'
}

/** What each column most likely is. The preview shows the guess, and the DM can correct it. */
export function guessColumns(table: Table): ColumnRole[] {
  const columns = columnsOf(table)
  if (!table.columns) markRolls(columns)
  markGroups(columns, table.stated !== undefined)
  if (columns.filter(({ role }) => role === 'range' || role === 'from').length === 1) {
    markAlternatives(
      columns.filter(({ role, cells }) => role === 'text' && filled(cells).length),
      !table.columns
    )
  }
  return columns.map(({ role }) => role)
}
