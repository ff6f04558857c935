import MarkdownIt from 'markdown-it'
import { longDate } from '@shared/history/gameSessions'
import type { TimelineEntry } from '@shared/history/history'
import { asides } from '@shared/history/entryWords'
import { sentenceAndText } from '@shared/history/notes'
import { writtenOut } from '@shared/prose/written'
import { withoutReversals } from '@shared/words'

/** Names and sentences stay text, whatever marks are in them. */
function plain(text: string): string {
  return withoutReversals(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/^([-+=])/, '\\$1')
    .replace(/^(\d+)([.)])/, '$1\\$2')
}

const withHtml = new MarkdownIt({ html: true })

/** Critbook shows a tag as text, and another reader must too. Notes with no tag outside code are left as typed. */
function withTagsEscaped(text: string): string {
  const tokens = text.includes('<') ? withHtml.parse(text, {}) : []
  const hasTag = tokens.some((token) =>
    [token, ...(token.children ?? [])].some(({ type }) => type.startsWith('html_'))
  )
  return hasTag ? text.replace(/\\[^]|</g, (found) => (found === '<' ? '&lt;' : found)) : text
}

/** Quoted, so that an unclosed code fence in a journal ends with it. */
function quoted(text: string, indent = ''): string {
  return `${withTagsEscaped(writtenOut(text).replace(/^/gm, '> ')).replace(/^/gm, indent)}\n`
}

function item(entry: TimelineEntry): string {
  const { round, starred, correction, detail } = entry
  const { sentence: words, text } = sentenceAndText(entry)
  const summary = words || 'A note:'
  const sentence = correction?.facts === null ? `~~${plain(summary)}~~` : plain(summary)
  const opening = [starred && '★', round && `Round ${round}:`, detail?.badge && `**${plain(detail.badge)}.**`]
  const lines = [
    `- ${[...opening, sentence, detail?.footnote && `(${plain(detail.footnote)})`].filter(Boolean).join(' ')}`,
    ...asides(entry).map((line) => `  - ${plain(writtenOut(line))}`)
  ]
  return `${lines.join('\n')}\n${text && quoted(text, '  ')}`
}

export function* historyMarkdown(title: string, entries: Iterable<TimelineEntry>): Generator<string> {
  yield `# ${plain(title)}\n`
  let last: TimelineEntry | undefined
  for (const entry of entries) {
    const newSession = entry.gameSession !== last?.gameSession
    const date = plain(entry.gameDate ?? '')
    if (entry.kind === 'session') {
      yield `\n## ${plain(entry.summary)}\n\n${longDate(entry.playedOn)}${date && ` · ${date}`}\n\n`
      for (const line of asides(entry)) yield `${plain(writtenOut(line))}\n\n`
      if (entry.detail?.text) yield `${quoted(entry.detail.text)}\n`
    } else {
      if (newSession)
        yield `\n## ${entry.gameSession === null ? 'Outside game sessions' : `Game session ${entry.gameSession}`}\n\n`
      if (entry.fight && (newSession || entry.fightId !== last?.fightId))
        yield `\n### ${plain(entry.fight)}${date && `, ${date}`}\n\n`
      const afterFight = last?.fight && !newSession
      const newDate = date && (newSession || entry.day !== last?.day)
      if (!entry.fight && (afterFight || newDate)) yield `\n### ${date || `Day ${entry.day}`}\n\n`
      yield item(entry)
    }
    last = entry
  }
}
