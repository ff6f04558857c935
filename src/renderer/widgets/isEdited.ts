const ENOUGH = 30

/** Whether a text is still the one that it was, with changes, and not another pasted in its place. */
export function isEdited(before: string, after: string): boolean {
  const length = Math.min(ENOUGH, before.length, after.length)
  return length > 0 && (after.startsWith(before.slice(0, length)) || after.endsWith(before.slice(-length)))
}
