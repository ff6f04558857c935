import type { ChangeSet } from '@codemirror/state'
import { replaced } from '@shared/prose/parts'

/** A text as the editor holds it, with one kind of line end. */
export const asShown = (text: string) => text.replace(/\r\n?/g, '\n')

/** Makes the editor's changes in the text as it is stored, so that a note from Windows keeps its line ends. */
export function withTyping(stored: string, changes: ChangeSet): string {
  const pairs = [...stored.matchAll(/\r\n/g)].map(({ index }, earlier) => index - earlier)
  const storedAt = (shown: number) => shown + pairs.findLastIndex((pair) => pair < shown) + 1
  const edits: { start: number; end: number; put: string }[] = []
  changes.iterChanges((from, to, _from, _to, put) =>
    edits.push({
      start: storedAt(from),
      end: storedAt(to),
      put: put.sliceString(0, put.length, pairs.length > 0 ? '\r\n' : '\n')
    })
  )
  return replaced(stored, edits, ({ put }) => put)
}
