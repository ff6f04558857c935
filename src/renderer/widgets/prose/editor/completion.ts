import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  moveCompletionSelection
} from '@codemirror/autocomplete'
import { type Extension, Prec } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { MAX_SEARCH } from '@shared/catalogue/catalogue'
import { call } from '../../../api/client'
import { isWithin } from './syntax'

const OPENED = new RegExp(String.raw`\[\[[^[\]|]{0,${MAX_SEARCH}}$`)
/** The rest of a link that is already closed: more of its name, and then its label, which is kept. */
const CLOSED = /^[^[\]|]*?(\\?\|[^[\]]*)?\]\]/

function take(view: EditorView, text: string, from: number, to: number): void {
  const line = view.state.doc.lineAt(to)
  const [rest = '', label = ''] = CLOSED.exec(line.text.slice(to - line.from)) ?? []
  const link = label ? text.replace(/\|.*/, '') : text
  const inTable = /^[\s>]*\|/.test(line.text) || isWithin(view.state, from, /^Table$/)
  const insert = `${inTable ? link.replace('|', '\\|') : link}${label}]]`
  view.dispatch({
    changes: { from, to: to + rest.length, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
    userEvent: 'input.complete'
  })
}

async function offers(context: CompletionContext): Promise<CompletionResult | null> {
  const opened = context.matchBefore(OPENED)
  if (!opened || isWithin(context.state, context.pos, /Code/)) return null
  // The link can still be typed out, and a lost connection is told elsewhere.
  const found = await call('world.complete', { text: opened.text.slice(2) }).catch(() => [])
  return {
    from: opened.from + 2,
    filter: false,
    options: found.map(({ text, name, aside }) => ({
      label: name,
      detail: aside,
      apply: (view, _, from, to) => take(view, text, from, to)
    }))
  }
}

/** The list stays in sight while its next offers are awaited, and every keystroke awaits some. */
const isListed = (view: EditorView) => view.dom.querySelector('.cm-tooltip-autocomplete') !== null

/** Editors in which Enter or Tab came before the offers for the last letter did. */
const accepting = new WeakSet<EditorView>()

function accept(view: EditorView): boolean {
  if (acceptCompletion(view)) return true
  if (isListed(view)) accepting.add(view)
  return accepting.has(view)
}

/** Offers what might follow "[[". */
export const linkCompletion: Extension = [
  autocompletion({
    override: [offers],
    icons: false,
    defaultKeymap: false,
    activateOnTypingDelay: 0,
    interactionDelay: 0
  }),
  EditorView.updateListener.of(({ view, state, docChanged }) => {
    if (docChanged) accepting.delete(view)
    else if (completionStatus(state) !== 'pending' && accepting.delete(view)) acceptCompletion(view)
  }),
  Prec.highest(
    keymap.of([
      { key: 'ArrowDown', run: moveCompletionSelection(true) },
      { key: 'ArrowUp', run: moveCompletionSelection(false) },
      { key: 'Enter', run: accept },
      { key: 'Tab', run: accept },
      {
        key: 'Escape',
        run: (view) => isListed(view) && closeCompletion(view),
        // This Esc was for the list, and not for the dialog around it.
        stopPropagation: true
      }
    ])
  )
]
