import type { ChartRow, PastedRow } from '@shared/charts/charts'

export type Column = 'range' | 'text'

/** An empty row that takes up where the one above it ends. */
export function rowAfter(above: ChartRow | undefined, d66 = false): ChartRow {
  const last = above ? (above.to ?? above.from ?? 0) : d66 ? 10 : 0
  const from = last + (d66 && last % 10 === 6 ? 5 : 1)
  return { from, to: from, text: '', effects: [], bodyPart: above?.bodyPart ?? null, place: null }
}

/** The rows from `at` on, with a pasted block laid over them as a spreadsheet would. A row's effects go with its words. */
export function pastedOver(rows: readonly ChartRow[], at: number, pasted: PastedRow[]): ChartRow[] {
  let above = rows[at - 1]
  return pasted.map((cells, down) => {
    const under = rows[at + down] ?? rowAfter(above)
    const reworded = cells.text !== undefined && cells.text !== under.text
    return (above = { ...under, ...(reworded && { effects: [], place: null }), ...cells })
  })
}
