import { HighlightStyle, syntaxHighlighting, syntaxTree } from '@codemirror/language'
import type { EditorState, Extension, Range } from '@codemirror/state'
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate
} from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { findLinks, type FoundLink } from '@shared/prose/links'
import { commentsIn, SECRET_CALLOUT } from '@shared/prose/secrets'
import { isWithin } from './syntax'

const LINK = Decoration.mark({ class: 'cm-link' })
const COMMENT = Decoration.mark({ class: 'cm-comment' })
const SECRET = Decoration.line({ class: 'cm-secret' })

/** The links on the line that holds a place. */
export function linksOnLine(state: EditorState, at: number): FoundLink[] {
  const { text, from } = state.doc.lineAt(at)
  // Alone, an indented line would be taken for code.
  const indent = text.search(/[^\s>]|$/)
  return findLinks(text.slice(indent))
    .map((link) => ({ ...link, start: from + indent + link.start, end: from + indent + link.end }))
    .filter(({ start }) => !isWithin(state, start + 1, /Code/))
}

function marksInSight({ state, viewport }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = commentsIn(state.doc.toString()).map(({ start, end }) =>
    COMMENT.range(start, end)
  )
  const secrets: { from: number; to: number }[] = []
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const type = name === 'Blockquote' && /^>\s*\[! ?(\w+)/.exec(state.sliceDoc(from, from + 20))?.[1]
      if (type && SECRET_CALLOUT.test(type)) secrets.push({ from, to })
    }
  })
  for (let at = viewport.from; at <= viewport.to;) {
    const line = state.doc.lineAt(at)
    if (secrets.some(({ from, to }) => from <= line.to && line.from < to)) marks.push(SECRET.range(line.from))
    marks.push(...linksOnLine(state, at).map(({ start, end }) => LINK.range(start, end)))
    at = line.to + 1
  }
  return Decoration.set(marks, true)
}

/** Names the parts of the text that `theme` styles. Every sign stays in sight. */
export const marks: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.heading, class: 'cm-strong' },
      { tag: [tags.heading1, tags.heading2, tags.heading3], class: 'cm-heading' },
      { tag: tags.strong, class: 'cm-strong' },
      { tag: tags.emphasis, class: 'cm-emphasis' },
      { tag: tags.strikethrough, class: 'cm-struck' },
      { tag: [tags.processingInstruction, tags.monospace], class: 'cm-sign' }
    ])
  ),
  ViewPlugin.define(
    (view) => ({
      decorations: marksInSight(view),
      update({ docChanged, viewportChanged, startState, state }: ViewUpdate) {
        if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state))
          this.decorations = marksInSight(view)
      }
    }),
    { decorations: (plugin) => plugin.decorations }
  )
]
