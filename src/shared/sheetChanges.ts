/** One line of a sheet, in the words that the sheet uses. */
export interface Figure {
  label: string
  value: string
}

/** Null where the sheet has no such line. */
export interface SheetChange {
  label: string
  before: string | null
  after: string | null
}

export function changesBetween(before: readonly Figure[], after: readonly Figure[]): SheetChange[] {
  const byLabel = (figures: readonly Figure[]) => new Map(figures.map(({ label, value }) => [label, value]))
  const [was, is] = [byLabel(before), byLabel(after)]
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((label) => ({ label, before: was.get(label) ?? null, after: is.get(label) ?? null }))
    .filter((change) => change.before !== change.after)
}

export function describeChange({ label, before, after }: SheetChange): string {
  return `${label}: ${before ?? 'none'} → ${after ?? 'none'}`
}
