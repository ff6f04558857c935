import type { ColumnRole } from '@shared/charts/chartFiles'
import type { ChartBody } from '@shared/charts/charts'
import type { Line } from '../spreadsheet'

export type { Line }

/** What Critbook's own exports say of a chart, so that nothing has to be guessed. */
export type Stated = Partial<Pick<ChartBody, 'dice' | 'readBy' | 'legend' | 'credit'>>

/** A link in a row, which may be to another table. */
export interface Link {
  /** How it reads in the row's text. */
  shown: string
  /** What the other table may be called, likeliest first. */
  names: string[]
  /** It can only mean a table. */
  rolls: boolean
}

/** What every reader makes of its file: a table whose columns have yet to be given their meaning. */
export interface Table {
  name: string
  header: string[]
  lines: Line[]
  /** Text round the table. It goes to the chart's legend. */
  notes: string[]
  /** Set where the format leaves no doubt. */
  columns?: ColumnRole[]
  /** Dice that the file names outside its headings. */
  dice?: string
  /** Its bounds are certain, so rolls that start again are an overlap and not another chart. */
  whole?: boolean
  /** The separator of a CSV file, to put back where a cell was split by want of quotation marks. */
  separator?: string
  stated?: Stated
  /** What links call it, besides its name: Obsidian's block id, or Foundry's. */
  id?: string
  /** By the number of the line that they stand on. */
  links?: Map<number, Link[]>
}

export type Warn = (message: string) => void

/** A short piece of the DM's text for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ').trim()
  return `“${line.length > 60 ? `${line.slice(0, 59).toWellFormed()}…` : line}”`
}

/** "Bow", "bow" and "bow." name one chart. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.:,]+/g, ' ')
    .trim()
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean)
}

export function widthOf(lines: readonly Line[]): number {
  return lines.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
}

const SAMPLED_CELLS = 60_000

/** Enough of a table's top to tell what its columns are. */
export function sampleOf(lines: Line[]): Line[] {
  return lines.slice(0, Math.ceil(SAMPLED_CELLS / Math.max(widthOf(lines), 1)))
}

/** The share of items that pass a test; 0 of none. */
export function share<Item>(items: readonly Item[], test: (item: Item, at: number) => unknown): number {
  return items.length && items.filter(test).length / items.length
}
