import { follows, overlap, parseRange, type Range } from '@shared/charts/ranges'
import { MAX_COLUMNS, MAX_SHEET_ROWS, tooManyColumns } from '../../spreadsheet'
import { checkRowCount, tooManyRows } from '../../text'
import { diceIn, namesHighest, namesLowest, namesResult, namesRoll, namesWeight } from '../headings'
import { rangeIn } from '../rangeCells'
import { filled, type Line, quoted, sampleOf, type Table, type Warn, widthOf } from '../table'
import { withRollsParted } from './lostSeparator'

const columnsOf = (lines: Line[]) => [...Array(widthOf(lines)).keys()]
const cellsIn = (lines: Line[], column: number) => filled(lines.map(({ cells }) => cells[column] ?? ''))

/** The columns that hold mostly rolls, or failing that the one with the most. */
function rollColumns(all: Line[]): number[] {
  const lines = sampleOf(all)
  const counts = columnsOf(lines).map((column) => {
    const cells = cellsIn(lines, column)
    return { column, cells: cells.length, rolls: cells.filter((cell) => rangeIn(cell)).length }
  })
  const most = Math.max(1, ...counts.map(({ rolls }) => rolls))
  return counts
    .filter(({ cells, rolls }) => rolls === most || (rolls > 0 && rolls * 2 >= cells))
    .map(({ column }) => column)
}

/** Tables that stand side by side with an empty column between them, each with its own rolls and text. */
function bands(lines: Line[]): Line[][] {
  const rolls = rollColumns(lines)
  const used = columnsOf(lines).filter((column) => lines.some(({ cells }) => cells[column]))
  const found: number[][] = [[]]
  for (const column of used) {
    const band = found.at(-1) ?? []
    const complete = band.some((one) => rolls.includes(one)) && band.some((one) => !rolls.includes(one))
    const textFollows = used.some((later) => later > column && !rolls.includes(later))
    if (complete && !used.includes(column - 1) && rolls.includes(column) && textFollows) found.push([column])
    else band.push(column)
  }
  return found.map((band) =>
    lines.map(({ number, cells }) => ({ number, cells: band.map((at) => cells[at] ?? '') }))
  )
}

/** A table with its rolls along the top is turned on its side. */
function upright(lines: Line[]): Line[] {
  const rollsIn = (cells: string[]) => cells.filter((cell) => rangeIn(cell)).length
  const top = sampleOf(lines).findIndex(({ cells }) => rollsIn(cells) >= 3)
  if (top < 0 || lines.some(({ cells }, at) => at !== top && rollsIn(cells) > 0)) return lines
  const body = lines.slice(top).filter(({ cells }) => filled(cells).length)
  if (body.length < 2) return lines
  const number = lines[top]?.number ?? 1
  const turned = columnsOf(body).map((column) => ({
    number,
    cells: body.map(({ cells }) => cells[column] ?? '')
  }))
  return [...lines.slice(0, top), ...turned]
}

const textOfLine = ({ cells }: Line) => filled(cells).join(' ')
const sameText = (one: string[], other: string[]) =>
  filled(one).join().toLowerCase() === filled(other).join().toLowerCase()

export function looksLikeTitle(text: string): boolean {
  return (
    text.length <= 80 &&
    !/[.,;]$|\n|^(notes?|source|by|author|exported|created|updated|version)\b|^(desc\w*|tags?|legend|usage|comments?|remarks?|credits?|formula) ?[:=]|^[*†]/i.test(
      text
    )
  )
}

export function saysContinued(title: string): boolean {
  return /\bcont(inued|'d|\.|\))/i.test(title)
}

/** "Slashing,,Piercing," over "Roll,Result,Roll,Result" gives each heading its subject. */
function withSubjects(header: string[], above: Line | undefined): string[] | null {
  const labels = filled(header)
  if (!above || new Set(labels).size === labels.length || filled(above.cells).length < 2) return null
  let subject = ''
  return header.map((heading, at) => `${(subject = above.cells[at] || subject)} ${heading}`.trim())
}

/** Cuts one band of a sheet into its stacked tables. */
class Stack {
  readonly tables: Table[] = []
  private readonly rolls: number[]
  private waiting: Line[] = []
  private seen: Range[] = []
  private afterGap = false

  constructor(
    lines: Line[],
    private readonly template: Omit<Table, 'header' | 'lines'>,
    private readonly warn: Warn
  ) {
    this.rolls = rollColumns(lines)
    for (const line of withRollsParted(lines, this.rolls[0])) this.take(line)
    this.finish()
  }

  private rangeOf({ cells }: Line): Range | null {
    if (this.isHeader(cells)) return null
    const lone = filled(cells).length === 1
    // A number by itself is a row without text inside a table, and a date or page number outside one.
    if (
      lone &&
      !(this.tables.length ? !this.waiting.length : this.waiting.some((line) => this.isHeader(line.cells)))
    )
      return null
    for (const column of this.rolls) {
      const range = lone ? parseRange(cells[column] ?? '') : rangeIn(cells[column])
      if (range) return range
    }
    return null
  }

  private isHeader(cells: string[]): boolean {
    const heading = cells[this.rolls[0] ?? 0] ?? ''
    if (rangeIn(heading) || /^(sum|total)s?:?$/i.test(heading)) return false
    if (filled(cells).length === 1) return /^\S+$/.test(heading) && namesRoll(heading)
    return (
      namesRoll(heading) ||
      namesLowest(heading) ||
      (namesHighest(heading) && cells.some(namesLowest)) ||
      namesWeight(heading)
    )
  }

  private take(line: Line): void {
    if (!filled(line.cells).length) {
      this.afterGap = true
      return
    }
    const range = this.rangeOf(line)
    if (!range) {
      this.waiting.push(line)
      return
    }
    const table = this.tables.at(-1)
    if (!table || this.endsTable(table, range)) this.open(table)
    else table.lines.push(...this.waiting.filter(({ cells }) => !this.repeats(table, cells)))
    this.tables.at(-1)?.lines.push(line)
    checkRowCount(this.seen.push(range))
    this.waiting = []
    this.afterGap = false
  }

  /** A heading or title printed again at the top of a page. */
  private repeats(table: Table, cells: string[]): boolean {
    const [first = '', second] = filled(cells)
    return sameText(cells, table.header) || sameText(cells, [table.name]) || (!second && saysContinued(first))
  }

  private endsTable(table: Table, next: Range): boolean {
    if (!this.waiting.length && (!this.afterGap || this.template.whole)) return false
    const [first, last] = [this.seen[0], this.seen.at(-1)]
    if (!first || !last) return false
    const restarts =
      overlap(first, next) ||
      ((next.from ?? -Infinity) < (first.from ?? -Infinity) &&
        this.seen.some((range) => overlap(range, next)))
    // With only an empty row between them, a column that names each chart may still do the parting.
    if (!this.waiting.length) return restarts && table.header.length <= 2 && this.seen.length > 1
    if (restarts) return true
    const fresh = this.waiting.filter(({ cells }) => !this.repeats(table, cells))
    const headed = this.waiting.some(({ cells }) => this.isHeader(cells))
    return headed
      ? fresh.length > 0
      : !follows(last, next) && this.seen.some((range) => overlap(range, next)) && fresh.length > 0
  }

  private headerAt(): number {
    const known = this.waiting.findLastIndex(({ cells }) => this.isHeader(cells) && filled(cells).length > 1)
    if (known >= 0) return known
    const key = this.rolls[0] ?? 0
    const fits = ({ cells }: Line) =>
      filled(cells).length > 1 || this.isHeader(cells) || (!cells[key] && namesResult(filled(cells).join()))
    const plain = this.waiting.findLastIndex((line) => fits(line) && !/\d/.test(line.cells[key] ?? ''))
    return plain >= 0 ? plain : this.waiting.findLastIndex(fits)
  }

  private open(previous: Table | undefined): void {
    const at = this.headerAt()
    const heading = this.waiting[at]
    const before = at < 0 ? this.waiting : this.waiting.slice(0, at)
    const after = at < 0 ? [] : this.waiting.slice(at + 1)
    const subjects = heading && withSubjects(heading.cells, before.at(-1))
    const key = heading?.cells[this.rolls[0] ?? 0] ?? ''
    if (heading && !this.isHeader(heading.cells) && (/\d/.test(key) || !heading.cells.some(namesResult))) {
      this.warn(`Row ${heading.number} was taken as the headings: ${quoted(textOfLine(heading))}.`)
    }

    const isTitle = (line: Line) => filled(line.cells).length === 1 && looksLikeTitle(textOfLine(line))
    const above = subjects ? before.slice(0, -1) : before
    const title = after.findLast(isTitle) ?? (previous ? above.findLast(isTitle) : above.find(isTitle))
    const notes = above.filter((line) => line !== title)
    const earlier = notes.filter((line) => previous && line.number < ((title ?? heading)?.number ?? Infinity))
    previous?.lines.push(...earlier)
    const name = title ? textOfLine(title).replace(/^#+ *|:$/g, '') : this.template.name
    this.tables.push({
      ...this.template,
      name,
      dice: diceIn(name) ?? this.template.dice,
      header: subjects ?? heading?.cells ?? previous?.header ?? [],
      lines: after.filter((line) => line !== title),
      notes: [...(previous ? [] : this.template.notes), ...notes.slice(earlier.length).map(textOfLine)]
    })
    this.seen = []
  }

  private finish(): void {
    const table = this.tables.at(-1)
    if (table) table.lines.push(...this.waiting)
    else if (this.waiting.length) {
      // No rolls were found, but the DM may still point them out in the preview.
      const [first, ...lines] = this.waiting
      this.tables.push({ ...this.template, header: first?.cells ?? [], lines })
    }
  }
}

/** The tables in a grid of cells, whether stacked or side by side. */
export function tablesInGrid(lines: Line[], template: Omit<Table, 'header' | 'lines'>, warn: Warn): Table[] {
  if (lines.length > MAX_SHEET_ROWS) throw tooManyRows()
  if (widthOf(lines) > MAX_COLUMNS) throw tooManyColumns()
  return bands(upright(lines)).flatMap((band) => new Stack(band, template, warn).tables)
}
