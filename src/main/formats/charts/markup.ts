import { listenToMarkup } from '../markupEvents'

export interface Element {
  tag: string
  attributes: Record<string, string>
  children: (Element | string)[]
}

const UNSEEN = new Set(['script', 'style', 'head', 'template', 'svg', 'noscript'])
const BLOCK = /^(?:p|div|li|tr|h[1-6]|blockquote|section|ul|ol|table|hr|pre|dd|dt|caption)$/
const HTML_TAG =
  /<\/?(?:[abipsu]|br|hr|em|strong|span|div|img|font|su[bp]|[uo]l|li|h[1-6]|t[dhr]|table|script|style|iframe|small|mark|code|del|section|blockquote|html|body)(?:\s[^<>]{0,5000})?\/?>/i
const ENTITY = /&(?:[a-z]{2,8}|#\d{1,7}|#x[\da-f]{1,6});/i
const BBCODE =
  /\[\/?(?:[bius]|colou?r|size|font|url|center|left|right|quote|code|spoiler|indent|list|h[1-6]?|heading)(?:[= ][^\][\n]{0,300})?\]/gi

/** HTML or XML as a tree. It reads only the text given: no link is followed and no custom entity expanded. */
export function parseMarkup(text: string, xmlMode = false): Element {
  const root: Element = { tag: '', attributes: {}, children: [] }
  const open = [root]
  listenToMarkup(
    text,
    {
      onopentag(tag, attributes) {
        const element = { tag, attributes, children: [] }
        open.at(-1)?.children.push(element)
        open.push(element)
      },
      ontext: (piece) => void open.at(-1)?.children.push(piece),
      onclosetag: () => void open.pop()
    },
    xmlMode
  )
  return root
}

export function elementsOf(parent: Element | undefined): Element[] {
  return parent?.children.filter((child) => typeof child !== 'string') ?? []
}

/** The outermost elements that pass a test. */
export function findAll(parent: Element, test: (element: Element) => boolean): Element[] {
  return elementsOf(parent).flatMap((child) => (test(child) ? [child] : findAll(child, test)))
}

function rawText(node: Element | string): string {
  if (typeof node === 'string') return node.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space))
  if (UNSEEN.has(node.tag.toLowerCase())) return ''
  if (node.tag === 'br') return '\n'
  const text = node.children.map(rawText).join('')
  if (node.tag === 'td' || node.tag === 'th') return `${text} `
  return BLOCK.test(node.tag) ? `\0${text}\0` : text
}

/** What a reader would see, with a line for each paragraph. */
export function textOf(node: Element | undefined): string {
  const paragraphs = node ? rawText(node).replaceAll('\u00a0', ' ').split('\0') : []
  return paragraphs
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .join('\n')
}

export function htmlToText(html: string): string {
  return /[<&\n\u00a0]/.test(html) ? textOf(parseMarkup(html)) : html.trim()
}

export function withoutBbcode(text: string): string {
  return text.replace(/\[img\][^[]{0,2000}\[\/img\]/gi, '').replace(BBCODE, '')
}

/** "[[/r 1d4 # rounds]]" and "@UUID[Item.x]{Sword}" as a virtual tabletop would show them. */
export function withoutTabletopCodes(text: string): string {
  return text
    .replace(
      /(?:@|&(?:amp;)?)[a-z]{2,20}\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?/gi,
      (_, id, label) => label ?? id
    )
    .replace(
      /\[\[(?:\/[a-z]{1,12} )?((?:[^[\]]|\[[^[\]]{0,60}\]){1,300})\]\](?:\{([^}]{0,300})\})?/gi,
      (_, roll: string, label?: string) => {
        const dice = roll.replace(/#.*/, '').trim()
        return label && !label.includes(dice) ? `${dice} (${label})` : (label ?? dice)
      }
    )
}

/** "<target>" in the DM's text is no tag. */
export function withFalseTagsEscaped(html: string): string {
  return html.replace(/<(?!!--)[^<>]{0,5000}>?/g, (tag) => (HTML_TAG.test(tag) ? tag : `&lt;${tag.slice(1)}`))
}

/** For text that is plain unless it shows signs of HTML or BBCode, so that "AC <5" is left alone. */
export function plainText(text: string): string {
  if (!/[<&[\u00a0]/.test(text)) return text.trim()
  const bare = withoutBbcode(text).replaceAll('\u00a0', ' ')
  if (!HTML_TAG.test(bare) && !ENTITY.test(bare)) return bare.trim()
  return htmlToText(withFalseTagsEscaped(bare).replaceAll('\n', '<br>'))
}
