import type { Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import type { Link } from '@shared/prose/links'
import { linksOnLine } from './marks'

/** Ctrl+click follows a link, as does Alt+Enter with the caret in it. */
export function following(follow: (link: Link) => unknown): Extension {
  function followAt({ state }: EditorView, at: number): boolean {
    const link = linksOnLine(state, at).find(({ start, end, target }) => target && start <= at && at <= end)
    if (link) follow(link)
    return Boolean(link)
  }
  return [
    keymap.of([{ key: 'Alt-Enter', run: (view) => followAt(view, view.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown({ ctrlKey, metaKey, button, target }, view) {
        const link = target instanceof Element && target.closest('.cm-link')
        return Boolean(
          link && (ctrlKey || metaKey) && button === 0 && followAt(view, view.posAtDOM(link) + 1)
        )
      }
    })
  ]
}
