import { type Extension, StateField, Transaction } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { reporting } from '../../../api/attempt'
import { call } from '../../../api/client'
import { toBase64 } from '../../../api/files'
import { useToasts } from '../../../ui/toasts'

/** Counts the texts that have arrived, any of which may be another record's. */
const arrivals = StateField.define({
  create: () => 0,
  update: (count, transaction) => count + Number(transaction.annotation(Transaction.remote) ?? false)
})

const store = async (file: File) =>
  call('world.addPicture', { name: file.name, base64: await toBase64(file) })

async function embed(view: EditorView, files: File[]): Promise<void> {
  const before = view.state.field(arrivals)
  for (const file of files) {
    const target = await reporting(store(file))
    if (!target) continue
    if (view.dom.isConnected && view.state.field(arrivals) === before)
      view.dispatch(view.state.replaceSelection(`![[${target}]]`), { scrollIntoView: true })
    else useToasts().say(`The picture is kept. Write ![[${target}]] to show it.`)
  }
}

const picturesIn = (data: DataTransfer | null) =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'))

/** A picture that is pasted or dropped is kept in the campaign, and embedded. */
export const pictures: Extension = [
  arrivals,
  EditorView.domEventHandlers({
    paste({ clipboardData: data }, view) {
      // A word processor sends a picture of the text along with it.
      const files = data?.getData('text/html') && data.getData('text/plain') ? [] : picturesIn(data)
      void embed(view, files)
      return files.length > 0
    },
    drop(event, view) {
      const files = picturesIn(event.dataTransfer)
      if (files.length === 0) return false
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } })
      view.focus()
      void embed(view, files)
      return true
    }
  })
]
