export interface Stretch {
  start: number
  end: number
}

const FRONT_MATTER = /^\uFEFF?---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/

/** `head` and `body` are the whole note. `properties` is the YAML within the head. */
export function partsOf(text: string): { head: string; properties: string; body: string } {
  const [head = /^\uFEFF?/.exec(text)?.[0] ?? '', properties = ''] = FRONT_MATTER.exec(text) ?? []
  return { head, properties, body: text.slice(head.length) }
}

export function linesOf(text: string): (Stretch & { line: string })[] {
  return Array.from(text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 0: whole, 1: line = '', index }) => ({
    line,
    start: index,
    end: index + whole.length
  }))
}

/** The text with each stretch, which must be in order, exchanged for another. */
export function replaced<One extends Stretch>(
  text: string,
  stretches: readonly One[],
  by: (stretch: One) => string
): string {
  const pieces = stretches.map((one, at) => text.slice(stretches[at - 1]?.end ?? 0, one.start) + by(one))
  return pieces.join('') + text.slice(stretches.at(-1)?.end ?? 0)
}

const HEADING = /^(#{1,6})[ \t]+(.*)/
export const headingKey = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

export const headingsIn = (body: string): string[] =>
  linesOf(body).flatMap(({ line }) => HEADING.exec(line)?.[2]?.trim() ?? [])

/** What a link's `#Heading` or `#^block` points at. Empty if it is not there. */
export function partOf(body: string, part: string): string {
  if (!part) return body
  if (part.startsWith('^')) {
    const paragraphs = body.split(/\n\s*\n/).map((one) => one.trim())
    const at = paragraphs.findIndex((one) => one.split(/\s+/).includes(part))
    // A table's or a list's mark stands alone, under it.
    const paragraph = (paragraphs[at] === part ? paragraphs[at - 1] : paragraphs[at]) ?? ''
    const item = paragraph.split('\n').find((line) => /^\s*[-*+] /.test(line) && line.endsWith(part))
    return item ?? paragraph
  }
  const wanted = headingKey(part.split('#').at(-1) ?? '')
  const headings = linesOf(body).flatMap(({ line, start }) => {
    const [, marks, words = ''] = HEADING.exec(line) ?? []
    return marks ? { start, depth: marks.length, key: headingKey(words) } : []
  })
  const first = headings.find(({ key }) => key === wanted)
  const next = first && headings.find(({ start, depth }) => start > first.start && depth <= first.depth)
  return first ? body.slice(first.start, next?.start) : ''
}
