import { type Line, MAX_COLUMNS } from '../../spreadsheet'
import type { Merge } from '../../workbook'
import { rangeIn } from '../rangeCells'

/** A result that is merged over several rolls or columns belongs to each. Titles and rolls stay single. */
export function withMergesFilled(lines: Line[], merges: readonly Merge[]): Line[] {
  if (!merges.length) return lines
  const given = lines.map(({ cells }) => cells)
  const rows = given.map((cells) => [...cells])
  const rolled = given.map((cells) => cells.some((cell) => rangeIn(cell)))
  for (const { top, left, bottom, right } of merges) {
    const value = given[top]?.[left]
    if (!value || !rolled[top] || rangeIn(value)) continue
    const end = Math.min(right + 1, MAX_COLUMNS)
    for (const [down, cells] of rows.slice(top, bottom + 1).entries()) {
      if (!rolled[top + down]) continue
      while (cells.length < end) cells.push('')
      for (let column = left; column < end; column++) cells[column] ||= value
    }
  }
  return lines.map(({ number }, at) => ({ number, cells: rows[at] ?? [] }))
}
