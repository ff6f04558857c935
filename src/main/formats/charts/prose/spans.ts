import type { Merge } from '../../workbook'
import { withMergesFilled } from '../grid/merges'
import { rangeIn } from '../rangeCells'
import { filled, type Line, type Warn } from '../table'
import { markdownToText } from './markdown'

const REACHES_UP = /(?<!\\)\^$/

/**
 * A pipe table's cells as text, with Homebrewery's spans: "||" carries a cell on to the right,
 * and a cell that ends in "^" is more of the one above it.
 */
export function pipeGrid(written: Line[], warn: Warn): Line[] {
  const merges: Merge[] = []
  const lines = written.map(({ number }) => ({ number, cells: [] as string[] }))
  /** The span that each column is in, as far as the table has been read. */
  const open: Merge[] = []
  for (const [row, { number, cells }] of written.entries()) {
    const texts = lines[row]?.cells ?? []
    for (const [column, cell] of cells.entries()) {
      const [above, left] = [open[column], open[column - 1]]
      const up = above && REACHES_UP.test(cell.trim())
      texts[column] = markdownToText(up ? cell.trim().slice(0, -1) : cell)
      const first = up && lines[above.top]?.cells
      if (first) {
        first[above.left] = filled([first[above.left] ?? '', texts[column]]).join(' ')
        texts[column] = ''
        above.bottom = row
      } else if (cell === '' && left) {
        left.right = Math.max(left.right, column)
        open[column] = left
        const spanning = lines[left.top]?.cells[left.left]
        if (spanning && !rangeIn(spanning) && texts.some((text) => rangeIn(text)))
          warn(`Row ${number}: “||” was read as one cell across two columns.`)
      } else merges.push((open[column] = { top: row, left: column, bottom: row, right: column }))
    }
  }
  const spans = merges.filter(({ top, left, bottom, right }) => bottom > top || right > left)
  // A heading that is two rows tall is read with the lower of them.
  for (const { top, left, bottom } of spans) {
    const [upper, lower] = [lines[top]?.cells ?? [], lines[bottom]?.cells ?? []]
    if (top === 0 && bottom === 1 && ![...upper, ...lower].some((cell) => rangeIn(cell)))
      [lower[left], upper[left]] = [upper[left] ?? '', '']
  }
  return withMergesFilled(lines, spans)
}
