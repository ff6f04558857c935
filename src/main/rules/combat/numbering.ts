const LONGEST_STEM = 190

/** Names for newcomers of one kind, numbered on from those already there. One alone keeps the plain name. */
export function numberedNames(kind: string, count: number, taken: readonly string[]): string[] {
  const stem = kind.slice(0, LONGEST_STEM)
  const numbers = taken.map((name) =>
    name === kind ? 1 : name.startsWith(`${stem} `) ? Number(name.slice(stem.length)) : NaN
  )
  const last = Math.max(0, ...numbers.filter(Number.isSafeInteger))
  if (count === 1 && last === 0) return [kind]
  return Array.from({ length: count }, (_, index) => `${stem} ${last + index + 1}`)
}
