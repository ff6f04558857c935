import MarkdownIt from 'markdown-it'

/** Markdown as a tree of plain data, for a page or a PDF to draw. It holds no HTML, link or picture. */
export type ProseNode = string | { tag: string; start?: number; children: ProseNode[] }

const parser = new MarkdownIt({ html: false, breaks: true })
type Token = ReturnType<typeof parser.parse>[number]

function treeOf(tokens: readonly Token[]): ProseNode[] {
  const root: ProseNode[] = []
  const open = [root]
  const addresses: string[] = []
  for (const token of tokens) {
    const { type, tag, nesting, content, children, hidden } = token
    const into = open.at(-1) ?? root
    if (hidden) continue
    // A link is its words and then its address, to read or copy.
    if (type === 'link_open') addresses.push(token.markup === 'autolink' ? '' : ` (${token.attrGet('href')})`)
    else if (type === 'link_close') into.push(addresses.pop() ?? '')
    else if (type === 'image') into.push(`[picture${content && `: ${content}`}]`)
    else if (nesting === -1) open.pop()
    else if (nesting === 1) {
      const node = { tag, start: Number(token.attrGet('start') ?? 1), children: [] }
      into.push(node)
      open.push(node.children)
    } else if (children) for (const child of treeOf(children)) into.push(child)
    else if (type === 'fence' || type === 'code_block')
      into.push({ tag: 'pre', children: [content.trimEnd()] })
    else into.push(tag ? { tag, children: content ? [content] : [] } : content)
  }
  return root
}

export function readProse(markdown: string): ProseNode[] {
  return treeOf(parser.parse(markdown, {}))
}
