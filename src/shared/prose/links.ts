import MarkdownIt from 'markdown-it'
import { linesOf, partsOf, replaced, type Stretch } from './parts'

export interface Link {
  /** A name or a path, without ".md". Empty within the same page. */
  target: string
  /** A heading, or "^block". */
  part: string
  label: string
  embed: boolean
}

export interface FoundLink extends Link, Stretch {
  /** Where the target stands, and how another is written in its place. */
  written: Stretch & { as: 'name' | 'address' | '"' | "'" }
}

export const LONGEST_TARGET = 1000
/** A name with one of these cannot be written between double brackets. */
export const UNLINKABLE = /[[\]|#^\r\n]/
export const PICTURE_NAME = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i

export const WIKI_LINK = String.raw`(!?)\[\[([^[\]\r\n]{1,${LONGEST_TARGET}})\]\]`
const ADDRESS = String.raw`<[^<>\r\n]{1,${LONGEST_TARGET}}>|(?:[^()\s]|\([^()\s]{0,100}\)){1,${LONGEST_TARGET}}`
const LINKS = new RegExp(
  String.raw`(?<!\\)(?:${WIKI_LINK}|(!?)\[([^[\]\r\n]{0,${LONGEST_TARGET}})\]\((${ADDRESS})(?: "[^"\r\n]{0,200}")?\))`,
  'g'
)
export const INLINE_CODE = /(?<![`\\])(?<ticks>`{1,9})(?!`).{1,2000}?(?<!`)\k<ticks>(?!`)/g
const blocks = new MarkdownIt().disable(['inline', 'text_join', 'linkify', 'replacements', 'smartquotes'])

const withoutExtension = (target: string) => target.trim().replace(/\.md$/i, '')

/** What stands between double brackets. In a table its pipe is written `\|`. */
export function wikiLink(within: string, embed: boolean): Link & { length: number } {
  const [, name = '', part = '', label = ''] =
    /^(.*?)(?:(?:#|(?=\^))(.*?))?(?:\\?\|(.*))?$/s.exec(within) ?? []
  return {
    target: withoutExtension(name),
    part: part.trim(),
    label: label.trim(),
    embed,
    length: name.length
  }
}

/** Null for an address outside the campaign. */
export function addressLink(address: string, label: string, embed: boolean): Link | null {
  if (/^(?:[a-z][\w+.-]*:|\/\/|www\.)/i.test(address)) return null
  const [name = '', ...part] = address.split('#').map((piece) => piece.replace(/(?:%[\da-f]{2})+/gi, decoded))
  return { target: withoutExtension(name), part: part.join('#'), label, embed }
}

function decoded(escapes: string): string {
  return new TextDecoder().decode(Uint8Array.from(escapes.split('%').slice(1), (hex) => parseInt(hex, 16)))
}

/** The same length, with spaces where the code was. */
export function withoutCode(body: string): string {
  const blank = ({ start, end }: Stretch) => ' '.repeat(end - start)
  if (!/```|~~~|^[> ]*(?: {4}|\t)/m.test(body))
    return body.replace(INLINE_CODE, (code) => ' '.repeat(code.length))
  const lines = linesOf(body)
  const code = blocks
    .parse(body, {})
    .flatMap(({ type, map }) =>
      map && (type === 'fence' || type === 'code_block')
        ? { start: lines[map[0]]?.start ?? 0, end: lines[map[1] - 1]?.end ?? body.length }
        : []
    )
  return replaced(body, code, (one) => `${blank(one).slice(1)}\n`).replace(INLINE_CODE, (one) =>
    ' '.repeat(one.length)
  )
}

/** Every link and embed outside code, front matter included, in order. */
export function findLinks(text: string): FoundLink[] {
  if (!text.includes('[[') && !text.includes('](')) return []
  const { head, body } = partsOf(text)
  return [...(head + withoutCode(body)).matchAll(LINKS)].flatMap((match): FoundLink[] => {
    const {
      0: whole,
      1: bang = '',
      2: within,
      3: picture,
      4: label = '',
      5: address = '',
      index: start
    } = match
    const end = start + whole.length
    if (within === undefined) {
      const bare = address.replace(/^<|>$/g, '')
      const link = addressLink(bare, label, picture === '!')
      const from = start + whole.indexOf('](') + 2 + Number(bare !== address)
      const written = { start: from, end: from + bare.search(/#|$/), as: 'address' as const }
      return link ? [{ ...link, start, end, written }] : []
    }
    const from = start + bang.length + 2
    const { length, ...link } = wikiLink(text.slice(from, end - 2), bang === '!')
    const mark = text[start - 1]
    const as = start < head.length && (mark === '"' || mark === "'") ? mark : 'name'
    const target = as === 'name' ? link.target : link.target.replaceAll(as === '"' ? '\\"' : "''", as)
    return [{ ...link, target, start, end, written: { start: from, end: from + length, as } }]
  })
}

const WRITERS: Record<FoundLink['written']['as'], (target: string) => string> = {
  name: (target) => target,
  address: (target) =>
    target.replace(/[ %()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`),
  '"': (target) => target.replaceAll('"', '\\"'),
  "'": (target) => target.replaceAll("'", "''")
}

/** Points links elsewhere, and leaves every other letter as it was. */
export function retargeted(text: string, moves: readonly { link: FoundLink; target: string }[]): string {
  return replaced(
    text,
    moves.map(({ link, target }) => ({ ...link.written, target })),
    ({ start, end, as, target }) => WRITERS[as](target) + (/\.md$/i.exec(text.slice(start, end))?.[0] ?? '')
  )
}

export const lastStep = (path: string) => path.slice(path.lastIndexOf('/') + 1)

/** The words that a link is read as. */
export function linkWords({ target, part, label }: Link): string {
  return label || [lastStep(target), part.startsWith('^') ? '' : part].filter(Boolean).join(' › ')
}
