import { type Link, PICTURE_NAME } from '@shared/prose/links'
import { SECRET_CALLOUT } from '@shared/prose/secrets'
import { type ProseElement, type ProseNode, readProse, wordsIn } from '@shared/prose/tree'
import type { Block, Face, Span } from './document'

/** The bytes of the picture that an embed reaches. */
export type PictureFinder = (link: Link) => Buffer | undefined

type Style = Omit<Span, 'text'>
const FACES: Record<string, Face> = { strong: 'bold', em: 'italic' }
const BLOCK_TAGS = /^(p|h\d|ul|ol|blockquote|pre|table|hr)$/
const INDENT = '\u00a0'.repeat(5)
const SECRET: Style = { face: 'italic', tone: 'accent' }

const elements = (nodes: ProseNode[]) => nodes.filter((node) => typeof node !== 'string')
const hasTag = (node: ProseNode | undefined, tag: string) => typeof node === 'object' && node.tag === tag
const isBlock = (node?: ProseNode) => typeof node === 'object' && BLOCK_TAGS.test(node.tag)
const isSecret = ({ callout }: ProseElement) => SECRET_CALLOUT.test(callout?.type ?? '')

/** Marked in words as well as colour, which a printer may lack. */
const secretSpans = (spans: Span[]): Span[] => [
  { text: '{Secret: ', ...SECRET },
  ...spans,
  { text: '}', ...SECRET }
]

function listLines({ tag, start = 1, children }: ProseElement, style: Style, depth: number): Span[] {
  return elements(children).flatMap(({ task, children }, index) => {
    const mark = task ? (task.done ? '☑' : '☐') : tag === 'ol' ? `${start + index}.` : '•'
    const opening = `${index > 0 ? '\n' : ''}${INDENT.repeat(depth)}${mark} `
    return [{ text: opening, tone: style.tone }, ...spansOf(children, style, depth + 1)]
  })
}

function spansOfOne(node: ProseNode, style: Style, depth: number): Span[] {
  if (typeof node === 'string') return [{ text: node, ...style }]
  const { tag, children } = node
  if (tag === 'br') return [{ text: '\n' }]
  if (tag === 'ul' || tag === 'ol') return listLines(node, style, depth)
  if (isSecret(node)) {
    const isUntitled = SECRET_CALLOUT.test(wordsIn(children.slice(0, 1)))
    return secretSpans(spansOf(children.slice(Number(isUntitled)), SECRET, depth))
  }
  const spans = spansOf(children, { ...style, face: FACES[tag] ?? style.face }, depth)
  return /^t[dhr]$/.test(tag) ? [...spans, { text: tag === 'tr' ? '\n' : '  ' }] : spans
}

function spansOf(nodes: ProseNode[], style: Style = {}, depth = 0): Span[] {
  const spans: Span[] = []
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at] ?? ''
    if (at > 0 && (isBlock(node) || isBlock(nodes[at - 1]))) spans.push({ text: '\n' })
    // One comment is a node for each of its pieces.
    const first = at
    while (hasTag(node, 'comment') && hasTag(nodes[at + 1], 'comment')) at++
    const own = hasTag(node, 'comment')
      ? secretSpans(elements(nodes.slice(first, at + 1)).flatMap(({ children }) => spansOf(children, SECRET)))
      : spansOfOne(node, style, depth)
    for (const span of own) spans.push(span)
  }
  return spans
}

const wordsOf = (nodes: ProseNode[]) =>
  spansOf(nodes)
    .map(({ text }) => text)
    .join('')

/** A picture parts the paragraph that it stands in. */
function paragraphBlocks(nodes: ProseNode[], style: Style, find?: PictureFinder): Block[] {
  const blocks: Block[] = []
  let words: ProseNode[] = []
  function close(): void {
    if (wordsIn(words).trim()) blocks.push({ kind: 'paragraph', text: spansOf(words, style) })
    words = []
  }
  for (const node of nodes) {
    const link = typeof node === 'object' ? node.link : undefined
    const bytes = link?.embed && PICTURE_NAME.test(link.target) ? find?.(link) : undefined
    if (bytes) {
      close()
      blocks.push({ kind: 'picture', bytes, instead: wordsIn([node]) })
    } else if (words.length > 0 || !hasTag(node, 'br')) words.push(node)
  }
  close()
  return blocks
}

function secretBlocks([title, ...body]: ProseElement[], find?: PictureFinder): Block[] {
  const named = wordsOf(title?.children ?? [])
  const heading = `Secret, not for the players${SECRET_CALLOUT.test(named) ? '' : `: ${named}`}`
  const blocks: Block[] = [
    { kind: 'paragraph', text: { text: heading, face: 'bold', tone: 'accent' } },
    ...body.flatMap((child) => blocksOf(child, SECRET, find))
  ]
  return blocks.map((block): Block => {
    if (block.kind === 'table') return { ...block, title: 'Secret' }
    if (block.kind === 'heading')
      return { kind: 'paragraph', barred: true, text: { ...SECRET, text: block.text, face: 'bold' } }
    return block.kind === 'paragraph' ? { ...block, barred: true } : block
  })
}

function blocksOf(node: ProseElement, style: Style, find?: PictureFinder): Block[] {
  const { tag, children } = node
  if (tag === 'hr') return [{ kind: 'paragraph', text: '* * *' }]
  if (isSecret(node)) return secretBlocks(elements(children), find)
  if (tag === 'blockquote')
    return elements(children).flatMap((child) => blocksOf(child, { ...style, face: 'italic' }, find))
  if (tag === 'ul' || tag === 'ol') return [{ kind: 'paragraph', text: listLines(node, style, 0) }]
  if (tag === 'table') {
    const [head = [], ...rows] = elements(children).flatMap((part) =>
      elements(part.children).map((row) => elements(row.children))
    )
    const columns = head.map((cell) => ({ title: wordsOf(cell.children) }))
    return [
      { kind: 'table', columns, rows: rows.map((row) => row.map((cell) => spansOf(cell.children, style))) }
    ]
  }
  if (/^h\d$/.test(tag)) return [{ kind: 'heading', text: wordsOf(children) }]
  return paragraphBlocks(children, style, find)
}

/** A DM's Markdown, for print. Whatever secrets are in it are marked. */
export function proseBlocks(markdown: string, find?: PictureFinder): Block[] {
  return elements(readProse(markdown)).flatMap((node) => blocksOf(node, {}, find))
}
