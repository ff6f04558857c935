import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'

/** Whether a place is inside a piece of Markdown of this name, such as "FencedCode". */
export function isWithin(state: EditorState, at: number, name: RegExp): boolean {
  const cursor = syntaxTree(state).cursorAt(at, -1)
  do if (name.test(cursor.name)) return true
  while (cursor.parent())
  return false
}
