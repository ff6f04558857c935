/** One line of a sheet, in the words that the sheet uses. */
export interface SheetLine {
  label: string
  value: string
}

/** Null where the sheet has no such line. */
export interface SheetChange {
  label: string
  before: string | null
  after: string | null
}

export function changesBetween(before: readonly SheetLine[], after: readonly SheetLine[]): SheetChange[] {
  const byLabel = (lines: readonly SheetLine[]) => new Map(lines.map(({ label, value }) => [label, value]))
  const [was, is] = [byLabel(before), byLabel(after)]
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((label) => ({ label, before: was.get(label) ?? null, after: is.get(label) ?? null }))
    .filter((change) => change.before !== change.after)
}

export function describeChange({ label, before, after }: SheetChange): string {
  return `${label}: ${before ?? 'none'} → ${after ?? 'none'}`
}
