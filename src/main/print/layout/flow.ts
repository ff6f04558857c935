import type { Settable, Space } from './blocks'
import { type Mark, moved, type Strip } from './marks'

export interface Page {
  marks: Mark[]
  /** The headings on it. */
  listed: string[]
  /** How far down it is filled. */
  height: number
}

const GUTTER = 16

/** Where a column that starts at `from` ends, given this much height. */
function columnEnd(strips: Strip[], from: number, height: number, force: boolean): number {
  let used = strips[from]?.header?.height ?? 0
  let [end, bestEnd] = [from, from]
  for (let strip = strips[end]; strip; strip = strips[end]) {
    used += strip.height + (end > from ? (strip.spaceAbove ?? 0) : 0)
    if (used > height + 1e-6) break
    end += 1
    if (!strip.keepWithNext || end === strips.length) bestEnd = end
  }
  // In an empty column there is nowhere better to go, so what should stay together gives way.
  return bestEnd > from || !force ? bestEnd : Math.min(strips.length, Math.max(end, from + 1))
}

function columnEnds(strips: Strip[], from: number, count: number, height: number, force: boolean): number[] {
  let end = from
  return Array.from({ length: count }, () => (end = columnEnd(strips, end, height, force)))
}

/** The last page of a run of columns is made as short as it can be, so that they end level. */
function levelled(strips: Strip[], from: number, count: number, height: number): number[] | null {
  const holdsAll = (trial: number) => columnEnds(strips, from, count, trial, false).at(-1) === strips.length
  if (!holdsAll(height)) return null
  let [low, high] = [0, height]
  while (high - low > 0.5) {
    const middle = (low + high) / 2
    if (holdsAll(middle)) high = middle
    else low = middle
  }
  return columnEnds(strips, from, count, high, false)
}

function place(page: Page, column: Strip[], x: number, top: number): number {
  const header = column[0]?.header
  let y = top
  for (const [index, strip] of (header ? [header, ...column] : column).entries()) {
    if (index > 0) y += strip.spaceAbove ?? 0
    for (const mark of moved(strip.marks, x, y)) page.marks.push(mark)
    if (strip.listedAs) page.listed.push(strip.listedAs)
    y += strip.height
  }
  return y
}

export function columnOf(space: Space, columns: number): Space {
  return { ...space, width: (space.width - GUTTER * (columns - 1)) / columns }
}

/** Runs blocks down the columns of as many pages as they need. A wide block interrupts the columns. */
export function flow(blocks: readonly Settable[], space: Space, columns: number): Page[] {
  const narrow = columnOf(space, columns)
  const runs: { count: number; blocks: Strip[][] }[] = []
  for (const block of blocks) {
    const count = block.needsFullWidth(narrow) ? 1 : columns
    const strips = block.set(count === 1 ? space : narrow)
    const last = runs.at(-1)
    if (last?.count === count) last.blocks.push(strips)
    else runs.push({ count, blocks: [strips] })
  }

  let page: Page = { marks: [], listed: [], height: 0 }
  const pages = [page]
  let y = 0
  for (const { count, blocks } of runs) {
    const strips = blocks.flat()
    if (y > 0) y += strips[0]?.spaceAbove ?? 0
    for (let from = 0; from < strips.length;) {
      const [top, room] = [y, space.height - y]
      const ends = levelled(strips, from, count, room) ?? columnEnds(strips, from, count, room, top === 0)
      for (const [index, end] of ends.entries()) {
        y = Math.max(y, place(page, strips.slice(from, end), index * (narrow.width + GUTTER), top))
        from = end
      }
      page.height = y
      if (from < strips.length) {
        pages.push((page = { marks: [], listed: [], height: 0 }))
        y = 0
      }
    }
  }
  return pages
}
