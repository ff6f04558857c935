import { findLinks, linkWords, PICTURE_NAME } from './links'
import { replaced } from './parts'
import { commentsIn } from './secrets'
import { type ProseNode, readProse } from './tree'

// Prose as it is written where no link can be followed and no colour marks a secret.

export const withLinksAsWords = (markdown: string): string =>
  replaced(markdown, findLinks(markdown), (link) =>
    link.embed && PICTURE_NAME.test(link.target) ? '(picture)' : linkWords(link)
  )

/** Markdown for another reader, which would hide a comment or pass it off as open text. */
export function writtenOut(markdown: string): string {
  const marked = replaced(
    markdown,
    commentsIn(markdown),
    ({ start, end }) =>
      `{Secret: ${markdown
        .slice(start + 2, end)
        .replace(/%%$/, '')
        .trim()}}`
  )
  return withLinksAsWords(marked)
}

const AFTER: Record<string, string> = { br: '\n', tr: '\n', td: '\t', th: '\t' }

function plainWords(node: ProseNode): string {
  if (typeof node === 'string') return node
  const words = node.children.map(plainWords).join('')
  if (node.tag === 'li') return `• ${words.trim()}\n`
  if (/^[uo]l$/.test(node.tag)) return `\n${words}\n`
  return words + (AFTER[node.tag] ?? (/^(?:p|h\d|pre|table)$/.test(node.tag) ? '\n\n' : ''))
}

/** For the clipboard. */
export const plainText = (markdown: string): string =>
  readProse(markdown)
    .map(plainWords)
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
