import { type ProseNode, readProse } from '@shared/prose/tree'
import type { Block, Face, Span } from './document'

type Element = Exclude<ProseNode, string>
const FACES: Record<string, Face> = { strong: 'bold', em: 'italic' }
const BLOCK_TAGS = /^(p|h\d|ul|ol|blockquote|pre|table|hr)$/

const isBlock = (node: ProseNode): node is Element => typeof node !== 'string' && BLOCK_TAGS.test(node.tag)
const elements = (nodes: ProseNode[]) => nodes.filter((node) => typeof node !== 'string')

function spansOf(nodes: ProseNode[], face?: Face): Span[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return { text: node, face }
    return node.tag === 'br' ? { text: '\n' } : spansOf(node.children, FACES[node.tag] ?? face)
  })
}

const wordsOf = (nodes: ProseNode[]) =>
  spansOf(nodes)
    .map(({ text }) => text)
    .join('')

function listLines({ tag, start = 1, children }: Element): Span[] {
  return elements(children).flatMap((item, index) => [
    { text: `${index > 0 ? '\n' : ''}${tag === 'ol' ? `${start + index}.` : '•'} ` },
    ...item.children.flatMap((node, place) => {
      if (!isBlock(node)) return spansOf([node])
      const inner = /^[uo]l$/.test(node.tag) ? listLines(node) : spansOf(node.children)
      return place > 0 ? [{ text: '\n' }, ...inner] : inner
    })
  ])
}

function blocksOf(node: Element, face?: Face): Block[] {
  const { tag, children } = node
  if (tag === 'hr') return [{ kind: 'paragraph', text: '* * *' }]
  if (tag === 'blockquote') return elements(children).flatMap((child) => blocksOf(child, 'italic'))
  if (tag === 'ul' || tag === 'ol') return [{ kind: 'paragraph', text: listLines(node) }]
  if (tag === 'table') {
    const [head = [], ...rows] = elements(children).flatMap((part) =>
      elements(part.children).map((row) => elements(row.children))
    )
    const columns = head.map((cell) => ({ title: wordsOf(cell.children) }))
    return [{ kind: 'table', columns, rows: rows.map((row) => row.map((cell) => spansOf(cell.children))) }]
  }
  if (/^h\d$/.test(tag)) return [{ kind: 'heading', text: wordsOf(children) }]
  return [{ kind: 'paragraph', text: spansOf(children, face) }]
}

/** A DM's Markdown, for print. */
export function proseBlocks(markdown: string): Block[] {
  return elements(readProse(markdown)).flatMap((node) => blocksOf(node))
}
