/** The row for a score or level, counted from 1. Beyond either end, the nearest row holds. */
export function rowAt<Row>(rows: readonly Row[], position: number): Row {
  return rows[Math.min(Math.max(position, 1), rows.length) - 1] as Row
}

/** The last row whose threshold the value reaches, or else the first. */
export function stepAt<Row>(steps: readonly (readonly [number, Row])[], value: number): Row {
  return rowAt(steps, steps.findLastIndex(([from]) => value >= from) + 1)[1]
}
