import type { Row, RowChange } from './records'

/**
 * What undo keeps of a changed row. Undo is linear, so the text on either side of the change is
 * already in the file: only the stretch that differs is kept, from `at` on.
 */
export interface Patch extends RowChange {
  at: number
}

export function patchOf({ id, before, after }: RowChange): Patch {
  if (!before || !after) return { id, at: 0, before, after }
  const [old, fresh] = [before.body, after.body]
  const shorter = Math.min(old.length, fresh.length)
  let at = 0
  while (at < shorter && old.charCodeAt(at) === fresh.charCodeAt(at)) at++
  let tail = 0
  while (
    at + tail < shorter &&
    old.charCodeAt(old.length - 1 - tail) === fresh.charCodeAt(fresh.length - 1 - tail)
  )
    tail++
  const stretch = (row: Row): Row => ({ ...row, body: row.body.slice(at, row.body.length - tail) })
  return { id, at, before: stretch(before), after: stretch(after) }
}

/** The change that undoes or redoes a patch, given the row as it is now. */
export function replayed(patch: Patch, direction: 'undo' | 'redo', now: Row | null): RowChange {
  const [from, to] = direction === 'undo' ? [patch.after, patch.before] : [patch.before, patch.after]
  if (!now || !from || !to) return { id: patch.id, before: now, after: to }
  const body = now.body.slice(0, patch.at) + to.body + now.body.slice(patch.at + from.body.length)
  return { id: patch.id, before: now, after: { ...to, body } }
}
