import { insertNewline, standardKeymap } from '@codemirror/commands'
import { deleteMarkupBackward, insertNewlineContinueMarkupCommand } from '@codemirror/lang-markdown'
import { EditorSelection } from '@codemirror/state'
import { type Command, keymap } from '@codemirror/view'

const starsAtStart = (text: string) => text.search(/[^*]|$/)

/** Puts stars round the selection, or takes them away. One is italic, two are bold, and three are both. */
const emphasise =
  (stars: 1 | 2): Command =>
  (view) => {
    const { state } = view
    const { from, to } = state.selection.main
    const chosen = state.sliceDoc(from, to)
    // Stars with a space inside them are only stars.
    const start = from + Math.max(0, chosen.search(/[^\s*]/))
    const end = start + chosen.slice(start - from).replace(/[\s*]+$/, '').length
    const before = [...state.sliceDoc(Math.max(0, start - 3), start)].reverse().join('')
    const after = starsAtStart(state.sliceDoc(end, end + 3))
    const round = Math.min(starsAtStart(before), after)
    const insert = '*'.repeat(stars)
    if (stars === 1 ? round % 2 === 1 : round >= 2)
      view.dispatch({ changes: [start - stars, end].map((at) => ({ from: at, to: at + stars })) })
    // At the end of the words just typed, the key steps out of their stars.
    else if (from === to && after >= stars && /[^\s*]/.test(before[0] ?? ''))
      view.dispatch({ selection: { anchor: end + stars } })
    else
      view.dispatch({
        changes: [start, end].map((at) => ({ from: at, insert })),
        selection: EditorSelection.range(start + stars, end + stars)
      })
    return true
  }

/** A text area's keys and a few for Markdown. Tab, Esc and the rest are left to the app. */
export const writingKeys = keymap.of([
  { key: 'Enter', run: insertNewlineContinueMarkupCommand({ nonTightLists: false }) },
  { key: 'Enter', run: insertNewline, shift: insertNewline },
  { key: 'Backspace', run: deleteMarkupBackward },
  { key: 'Mod-b', run: emphasise(2) },
  { key: 'Mod-i', run: emphasise(1) },
  ...standardKeymap.filter(({ key, mac }) => key !== 'Enter' && mac !== 'Ctrl-k')
])
