import type { Explained, Part } from '@shared/explained'

/** Adds up the parts in use. Falsy items are dropped, so that a part can be written `flag && {…}`. */
export function explain(candidates: readonly (Part | false | null | undefined)[]): Explained {
  const parts: Part[] = []
  let total = 0
  for (const part of candidates) {
    if (!part) continue
    parts.push(part)
    if (!part.unused) total += part.value
  }
  return { total, parts }
}
