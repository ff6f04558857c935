import { type Block, CORE_FIELDS, type Entry, fieldNamed, type FieldName } from './labels'
import type { Line } from './lines'

/** "Damage 2" is a second attack's column. */
function columnField(heading: string): FieldName | null {
  return fieldNamed(heading) ?? (/^(?:damage|dmg)[ _#]*\d$/i.test(heading) ? 'damage' : null)
}

export function isHeader(cells: readonly string[]): boolean {
  if (cells.length < 3 || cells.some((cell) => /^-?\d/.test(cell))) return false
  const fields = new Set(cells.map(columnField))
  return CORE_FIELDS.filter((field) => fields.has(field)).length >= 2
}

interface Column {
  at: number
  label: string
  field: FieldName
}

/** A second name column begins a second list beside the first. */
function listsIn(header: readonly string[]): Column[][] {
  const lists: Column[][] = []
  for (const [at, label] of header.entries()) {
    const column: Column = { at, label, field: columnField(label) ?? 'other' }
    const list = lists.at(-1)
    const has = (field: FieldName) => list?.some((each) => each.field === field)
    if (list && !(column.field === 'name' && has('name') && has('ac'))) list.push(column)
    else lists.push([column])
  }
  return lists
}

/** `heading` names a row that has no name of its own. */
function blockOf(columns: readonly Column[], { number, cells }: Line, heading: string): Block | null {
  const filled = columns.flatMap(({ at, label, field }): Entry[] =>
    cells[at] ? [{ field, label: label || `Column ${at + 1}`, value: cells[at] }] : []
  )
  // A row of units or of totals is no creature.
  const core = filled.filter(({ field }) => CORE_FIELDS.includes(field))
  const isUnits = core.every(({ value }) => /^[([]\D*[)\]]$/.test(value))
  if (isUnits || /^(?:(?:sub|grand )?totals?|sum):?$/i.test(filled[0]?.value ?? '')) return null
  const named = columns.some(({ field }) => field === 'name')
    ? filled.find(({ field }) => field === 'name')
    : filled.find(({ label, value }) => !fieldNamed(label) && /\p{L}/u.test(value))
  if (!named && !core.some(({ value }) => /\d/.test(value))) return null
  const damage = filled.filter(({ field }) => field === 'damage')
  const entries = filled.filter((entry) => entry !== named && !damage.includes(entry))
  if (damage[0]) entries.push({ ...damage[0], value: damage.map(({ value }) => value).join('/') })
  return { line: number, name: named?.value ?? heading, entries, prose: [], flags: [] }
}

/** Takes the rows under each header as creatures, and leaves every other line in `rest`. */
export function readLists(lines: readonly Line[]): { blocks: Block[]; rest: Line[] } {
  const blocks: Block[] = []
  const rest: Line[] = []
  let header: { line: Line; lists: Column[][] } | null = null
  let [heading, underHeading] = ['', false]
  for (const line of lines) {
    if (line.style === 'heading') [heading, underHeading] = [line.cells.join(' '), true]
    if (isHeader(line.cells)) {
      header = { line, lists: listsIn(line.cells) }
      underHeading = false
      continue
    }
    const width = header?.line.cells.length ?? 0
    const first = fieldNamed(line.cells[0] ?? '')
    const isRow = line.cells.length > 1 && line.spaced === header?.line.spaced && (!first || first === 'name')
    // With spaces for columns, a missing cell would shift every later value.
    // Past a heading, a row of another width belongs to another table.
    const aligned = !(line.spaced || underHeading) || line.cells.length === width
    const found =
      isRow && aligned ? (header?.lists.flatMap((list) => blockOf(list, line, heading) ?? []) ?? []) : []
    const last = found.at(-1)
    if (last && line.cells.length > width) {
      last.prose.push(line.cells.slice(width).join(' '))
      last.flags.push('This row has more cells than the header, so its values may be in the wrong columns.')
    }
    if (last) blocks.push(...found)
    else rest.push(line)
  }
  return { blocks, rest }
}
