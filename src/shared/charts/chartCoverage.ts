import type { BodyPart } from '../game/basics'
import { type Range, rangeLabel } from './ranges'

/** Rolls that no row covers, or that two do. `row` is the index of the row to look at. */
export interface CoverageFault extends Range {
  kind: 'gap' | 'overlap'
  row: number
  bodyPart: BodyPart | null
}

type Row = Range & { bodyPart: BodyPart | null }
const end = (value: number) => (Number.isFinite(value) ? value : null)
const onD66 = (roll: number) => roll % 10 >= 1 && roll % 10 <= 6

/** Narrows a gap to what two d6 can show as tens and units. */
function d66Gap(from: number, to: number): [number, number] {
  let [first, last] = [Math.max(from, 11), Math.min(to, 66)]
  while (first <= last && !onD66(first)) first++
  while (last > 0 && !onD66(last)) last--
  return [first, last]
}

/** Gaps and overlaps, a body part at a time. With `reach`, rolls beyond the first and last rows are gaps too. */
export function coverageFaults(
  rows: readonly Row[],
  reach: { from: number; to: number; d66: boolean } | null
): CoverageFault[] {
  const faults: CoverageFault[] = []
  const spans = rows.map(({ from, to, bodyPart }, row) => ({
    from: from ?? -Infinity,
    to: to ?? Infinity,
    bodyPart,
    row
  }))
  for (const bodyPart of new Set(rows.map((row) => row.bodyPart))) {
    const column = spans.filter((span) => span.bodyPart === bodyPart).sort((a, b) => a.from - b.from || 0)
    const gap = (first: number, last: number, row: number) => {
      const [from, to] = reach?.d66 ? d66Gap(first, last) : [first, last]
      if (from <= to) faults.push({ kind: 'gap', from, to, row, bodyPart })
    }
    let covered: number | null = null
    for (const { from, to, row } of column) {
      if (covered === null) gap(reach?.from ?? Infinity, from - 1, row)
      else if (from > covered) gap(covered + 1, from - 1, row)
      else faults.push({ kind: 'overlap', from: end(from), to: end(Math.min(to, covered)), row, bodyPart })
      covered = Math.max(covered ?? to, to)
    }
    if (reach && covered !== null) gap(covered + 1, reach.to, column.at(-1)?.row ?? 0)
  }
  return faults
}

export function describeFault(fault: CoverageFault): string {
  const where = fault.bodyPart ? ` (${fault.bodyPart})` : ''
  return `${fault.kind === 'gap' ? 'No row covers' : 'Two rows cover'} ${rangeLabel(fault)}${where}`
}
