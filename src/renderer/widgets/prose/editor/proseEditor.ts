import { history, redo, undo } from '@codemirror/commands'
import { markdownLanguage } from '@codemirror/lang-markdown'
import { Compartment, Transaction } from '@codemirror/state'
import { type Command, EditorView, keymap, placeholder } from '@codemirror/view'
import type { Link } from '@shared/prose/links'
import { arrival } from '../../../ui/useTyping'
import { linkCompletion } from './completion'
import { following } from './following'
import { asShown, withTyping } from './lineEnds'
import { marks } from './marks'
import { pictures } from './pictures'
import { theme } from './theme'
import { writingKeys } from './writingKeys'

interface Listeners {
  typed(text: string): void
  left(): void
  follow(link: Link): unknown
}

/** CodeMirror, made to behave as a text area does. */
export function proseEditor(text: string, on: Listeners) {
  const [steps, described] = [new Compartment(), new Compartment()]
  /** Until something is typed, Undo is the campaign's. */
  let typing = false
  const whileTyping = (step: Command) => () => {
    if (typing) step(view)
    return typing
  }
  // The app's keys learn from these events whose Undo it is.
  const tell = (type: 'input' | 'change') => view.contentDOM.dispatchEvent(new Event(type, { bubbles: true }))

  const view: EditorView = new EditorView({
    doc: text,
    extensions: [
      markdownLanguage,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ spellcheck: 'true', tabindex: '0' }),
      described.of([]),
      steps.of(history()),
      keymap.of([
        { key: 'Mod-z', run: whileTyping(undo), shift: whileTyping(redo) },
        { key: 'Mod-y', run: whileTyping(redo) }
      ]),
      linkCompletion,
      following(on.follow),
      writingKeys,
      pictures,
      marks,
      theme,
      EditorView.updateListener.of(({ transactions }) => {
        const own = transactions.filter((one) => one.docChanged && !one.annotation(Transaction.remote))
        if (own.length === 0) return
        for (const { changes } of own) text = withTyping(text, changes)
        typing = true
        on.typed(text)
        tell('input')
      }),
      EditorView.domEventObservers({
        blur() {
          if (typing) tell('change')
          typing = false
          on.left()
        }
      })
    ]
  })

  /** Shows text from elsewhere. It may be another record's, so what was typed before can no longer be undone here. */
  function show(arrived: string): void {
    if (arrived === text) return
    text = arrived
    const { change, moved } = arrival(view.state.doc.toString(), asShown(arrived))
    const { anchor, head } = view.state.selection.main
    view.dispatch({
      changes: change,
      selection: { anchor: moved(anchor), head: moved(head) },
      annotations: Transaction.remote.of(true),
      effects: steps.reconfigure([])
    })
    view.dispatch({ effects: steps.reconfigure(history()) })
  }

  function describe(attributes: Record<string, string>, whenEmpty?: string): void {
    const extensions = [EditorView.contentAttributes.of(attributes), whenEmpty ? placeholder(whenEmpty) : []]
    view.dispatch({ effects: described.reconfigure(extensions) })
  }

  return { view, show, describe }
}
