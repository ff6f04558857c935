import { EditorView } from '@codemirror/view'

const LIST = '.cm-tooltip.cm-tooltip-autocomplete'

/** A text area's look, from the design tokens. The field sets `--least` and `--most`, its heights. */
export const theme = EditorView.theme({
  '&': {
    maxHeight: 'var(--most)',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)'
  },
  '&:has([aria-invalid])': { borderColor: 'var(--danger)' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '1px' },
  '.cm-scroller': { font: 'inherit', overflow: 'auto' },
  '& .cm-scroller .cm-content': {
    minWidth: '0',
    minHeight: 'var(--least)',
    padding: '0.25rem 0',
    caretColor: 'var(--text)'
  },
  '.cm-line': { padding: '0 0.5rem' },
  '.cm-placeholder, .cm-sign': { color: 'var(--muted)' },
  '.cm-heading': { font: '700 1.15em/1.4 var(--font-heading)' },
  '.cm-strong': { fontWeight: '600' },
  '.cm-emphasis': { fontStyle: 'italic' },
  '.cm-struck': { textDecoration: 'line-through' },
  '.cm-link': { color: 'var(--danger)', textDecoration: 'underline' },
  '.cm-comment': { background: 'var(--danger-wash)', fontStyle: 'italic' },
  '.cm-secret': { background: 'var(--danger-wash)', boxShadow: 'inset 3px 0 var(--danger)' },

  [LIST]: {
    padding: '0.25rem',
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius-card)',
    background: 'var(--surface)',
    boxShadow: 'var(--shadow)'
  },
  [`${LIST} > ul`]: { minWidth: '16rem', maxWidth: 'min(26rem, 90vw)', maxHeight: '16rem', font: 'inherit' },
  [`${LIST} > ul > li`]: {
    display: 'flex',
    alignItems: 'baseline',
    gap: '1rem',
    padding: '0.35rem 0.6rem',
    borderRadius: 'var(--radius)'
  },
  [`${LIST} > ul > li[aria-selected]`]: {
    background: 'var(--danger-wash)',
    boxShadow: 'inset 3px 0 var(--accent-fill)',
    color: 'inherit'
  },
  '.cm-completionLabel, .cm-completionDetail': { overflow: 'hidden', textOverflow: 'ellipsis' },
  '.cm-completionDetail': {
    flexShrink: '4',
    marginLeft: 'auto',
    color: 'var(--muted)',
    fontSize: 'var(--small)',
    fontStyle: 'normal'
  }
})
