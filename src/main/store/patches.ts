import type { Row, RowChange } from './records'

/** Text that changed: how much unchanged text comes before it, then the old and the new. */
type Hunk = [unchanged: number, old: string, fresh: string]

/**
 * What undo keeps of a changed row. Undo is linear, so whatever did not change is already in the file.
 * A row that was added or removed is kept whole.
 */
export type Patch = RowChange | { id: number; groupings: [string, string]; hunks: Hunk[] }

/** Shared text shorter than this is not worth parting two hunks for. */
const ANCHOR = 24

function hunksOf(before: string, after: string): Hunk[] {
  const hunks: Hunk[] = []
  let unchanged = 0

  function compare(old: string, fresh: string): void {
    const shorter = Math.min(old.length, fresh.length)
    let [head, tail] = [0, 0]
    while (head < shorter && old.charCodeAt(head) === fresh.charCodeAt(head)) head++
    while (
      head + tail < shorter &&
      old.charCodeAt(old.length - 1 - tail) === fresh.charCodeAt(fresh.length - 1 - tail)
    )
      tail++
    unchanged += head
    part(old.slice(head, old.length - tail), fresh.slice(head, fresh.length - tail))
    unchanged += tail
  }

  /** Parts both texts at a stretch from the middle of the old that the new still has. */
  function part(old: string, fresh: string): void {
    const middle = (old.length - ANCHOR) >> 1
    const found = middle > 0 ? fresh.indexOf(old.slice(middle, middle + ANCHOR)) : -1
    if (found >= 0) {
      compare(old.slice(0, middle), fresh.slice(0, found))
      compare(old.slice(middle), fresh.slice(found))
    } else if (old || fresh) {
      hunks.push([unchanged, old, fresh])
      unchanged = 0
    }
  }

  compare(before, after)
  return hunks
}

export function patchOf(change: RowChange): Patch {
  const { id, before, after } = change
  if (!before || !after) return change
  return { id, groupings: [before.grouping, after.grouping], hunks: hunksOf(before.body, after.body) }
}

/** The change that undoes or redoes a patch, given the row as it is now. */
export function replayed(patch: Patch, direction: 'undo' | 'redo', now: Row | null): RowChange {
  const undoing = direction === 'undo'
  if (!('hunks' in patch)) return { id: patch.id, before: now, after: undoing ? patch.before : patch.after }
  if (!now) throw new Error(`Record ${patch.id} is missing from the file.`)
  let [body, at] = ['', 0]
  for (const [unchanged, old, fresh] of patch.hunks) {
    body += now.body.slice(at, at + unchanged) + (undoing ? old : fresh)
    at += unchanged + (undoing ? fresh : old).length
  }
  const after = {
    kind: now.kind,
    grouping: patch.groupings[undoing ? 0 : 1],
    body: body + now.body.slice(at)
  }
  return { id: patch.id, before: now, after }
}
