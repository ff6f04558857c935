import { Refusal } from '@shared/errors'
import { type Line, MAX_COLUMNS, MAX_SHEET_ROWS, tooManyColumns } from './spreadsheet'
import { checkSize, tooManyRows } from './text'
import { cellReader, writingIn } from './workbookValues'
import { type Attributes, damaged, tagsIn, walkXml, xmlPartsOf } from './xmlParts'

/** A block of cells shown as one. Rows and columns count from 0, and its value is in its top left cell. */
export interface Merge {
  top: number
  left: number
  bottom: number
  right: number
}

export interface Sheet {
  name: string
  lines: Line[]
  /** By their places in `lines`. */
  merges: Merge[]
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte)
}

/** "B3" is row 2, column 1. */
function placeOf(address = ''): [row: number, column: number] | null {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? []
  if (!letters) return null
  return [Number(row) - 1, [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1]
}

/** The rows or columns that are in use, with one empty one for each run of the others. */
function closedUp(used: Iterable<number>): number[] {
  return [...used]
    .sort((a, b) => a - b)
    .flatMap((at, index, all) => (at > (all[index - 1] ?? -1) + 1 ? [at - 1, at] : [at]))
}

/** The place among `kept` of the last one that is not past `at`. */
function placeAmong(kept: number[], at: number): number {
  let [low, high] = [0, kept.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((kept[middle] ?? 0) <= at) low = middle + 1
    else high = middle
  }
  return low - 1
}

function filledCells(xml: Uint8Array, textOf: ReturnType<typeof cellReader>) {
  const rows = new Map<number, [column: number, text: string][]>()
  const merged: string[] = []
  // An address may be left out, and then the cell follows the one before it.
  let [row, column] = [-1, -1]
  let cell: Attributes = {}
  const writing = writingIn('c', (held) => {
    const text = held && textOf(held, cell)
    if (!text) return
    const cells = rows.get(row) ?? []
    rows.set(row, cells)
    if (cells.push([column, text]) > MAX_COLUMNS) throw tooManyColumns()
    if (rows.size > MAX_SHEET_ROWS) throw tooManyRows()
  })
  walkXml(xml, {
    ...writing,
    open(tag, attributes, empty) {
      writing.open(tag)
      if (tag === 'row') [row, column] = [row + 1, -1]
      if (tag === 'mergeCell') merged.push(attributes().ref ?? '')
      if (tag === 'c') [row, column] = placeOf((cell = empty ? {} : attributes()).r) ?? [row, column + 1]
    }
  })
  return { rows, merged }
}

function sheetOf(name: string, { rows, merged }: ReturnType<typeof filledCells>): Sheet {
  const used = new Set<number>()
  for (const cells of rows.values()) for (const [column] of cells) used.add(column)
  const [keptRows, keptColumns] = [closedUp(rows.keys()), closedUp(used)]
  if (keptColumns.length > MAX_COLUMNS) throw tooManyColumns()
  const lines = keptRows.map((row) => {
    const cells: string[] = []
    for (const [column, text] of rows.get(row) ?? []) cells[placeAmong(keptColumns, column)] = text
    return { number: row + 1, cells: Array.from(cells, (text) => text ?? '') }
  })
  const merges = merged.flatMap((corners) => {
    const [first, last] = corners.split(':').map(placeOf)
    if (!first || !last || !rows.has(first[0]) || !used.has(first[1])) return []
    const [top = 0, bottom = 0] = [first, last].map(([row]) => placeAmong(keptRows, row))
    const [left = 0, right = 0] = [first, last].map(([, column]) => placeAmong(keptColumns, column))
    return [{ top, left, bottom, right }]
  })
  return { name, lines, merges }
}

function notAWorkbook(parts: Map<string, Uint8Array>): Refusal {
  if ([...parts.keys()].some((name) => name.startsWith('xl/'))) return damaged()
  const advice = parts.has('content.xml')
    ? 'That is an OpenDocument file. Save it as .xlsx or CSV first.'
    : parts.has('word/document.xml')
      ? 'That is a Word file. Copy the table and paste it instead.'
      : 'That is a zip archive, not an .xlsx spreadsheet. Unpack it first.'
  return new Refusal('invalid', advice)
}

/**
 * Every sheet of an .xlsx file. Spreadsheet libraries fill in each cell up to the farthest one,
 * so that one stray value costs gigabytes. This keeps only the cells that hold something.
 */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  checkSize(bytes.length)
  const parts = xmlPartsOf(bytes)
  const listed = tagsIn(parts.get('xl/workbook.xml'), 'sheet')
  if (!listed.length) throw notAWorkbook(parts)
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const paths = new Map(links.map(({ Id, Target = '' }) => [Id, Target.replace(/^(?:\/xl\/)?/, 'xl/')]))
  const textOf = cellReader(parts)
  let rowCount = 0
  return listed.map(({ name = '', id }) => {
    const path = paths.get(id) ?? ''
    const xml = parts.get(path)
    // Each part is read once, however often it is listed.
    if (!xml || !parts.delete(path)) throw damaged()
    const found = filledCells(xml, textOf)
    if ((rowCount += found.rows.size) > MAX_SHEET_ROWS) throw tooManyRows()
    return sheetOf(name, found)
  })
}
