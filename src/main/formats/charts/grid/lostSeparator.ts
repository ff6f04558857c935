import { follows, type Range } from '@shared/charts/ranges'
import { leadingRolls } from '../leadingRolls'
import { rangeIn } from '../rangeCells'
import { startsWithUnit } from '../sentences'
import type { Line } from '../table'

/** A row typed with a space after its roll, "96-00 Dead", is parted there if that roll is the one that is missing. */
export function withRollsParted(lines: Line[], column: number | undefined): Line[] {
  if (column === undefined) return lines
  const rolls = lines.map(({ cells }) => rangeIn(cells[column]))
  const below: (Range | null)[] = []
  for (let at = lines.length - 1; at >= 0; at--) below[at] = rolls[at + 1] ?? below[at + 1] ?? null
  let above: Range | null = null
  return lines.map((line, at) => {
    const [roll, next] = [rolls[at], below[at]]
    const missing = (range: Range) =>
      above && follows(above, range) ? !next || !follows(above, next) : Boolean(next && follows(range, next))
    const start = roll
      ? undefined
      : leadingRolls(line.cells[column] ?? '', at).findLast(
          ({ range, text, marked }) =>
            text && missing(range) && (marked || range.from !== range.to || !startsWithUnit(text))
        )
    above = roll ?? start?.range ?? above
    if (!start) return line
    const rest = line.cells.slice(column + 1)
    return {
      ...line,
      cells: [...line.cells.slice(0, column), start.roll, start.text, ...rest.slice(rest[0] ? 0 : 1)]
    }
  })
}
