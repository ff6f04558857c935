import { withLinksAsWords } from '../prose/written'
import type { EntryDraft } from './history'

/** A timeline note as it was typed. Its first line became its summary, and may open a secret that its text goes on with. */
export function wholeNote({ summary, detail }: EntryDraft): string {
  const text = detail?.text ?? ''
  const cutShort = summary.endsWith('…') && text.split('\n', 1)[0]?.includes(summary.slice(0, -1))
  // The space between the two was not kept, so what follows a callout is taken to be more of it.
  const indent = summary.includes('[!') && text.startsWith('#') ? '    ' : ''
  return cutShort ? text : `${summary}\n${indent}${text}`.trim()
}

/** An entry's plain sentence and its Markdown. A note whose first line cannot stand alone has only the latter. */
export function sentenceAndText(entry: EntryDraft): { sentence: string; text: string } {
  const { kind, summary, detail } = entry
  const text = detail?.text ?? ''
  if (kind !== 'note') return { sentence: summary, text }
  return /^(?:[>|]|[-*+] |```)|%%|\[!|…$/.test(summary)
    ? { sentence: '', text: wholeNote(entry) }
    : { sentence: withLinksAsWords(summary), text }
}
