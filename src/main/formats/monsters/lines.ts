import { Refusal } from '@shared/errors'
import type { Separator } from '@shared/imports/fileReading'
import { listenToMarkup } from '../markupEvents'
import { type Cells, likelySeparator, readDelimited, sampleOfCells } from '../spreadsheet'
import { MAX_IMPORT_ROWS, tooManyRows } from '../text'
import { fieldNamed } from './labels'
import { isHeader } from './table'

/** A line of text or a row of a table, without its markup. */
export interface Line {
  number: number
  /** A line of prose is one cell, and an empty line has none. */
  cells: string[]
  /** A heading names a creature. A section, such as "Combat", is a heading within one. */
  style?: 'heading' | 'section' | 'italic'
  /** Its columns were lined up with spaces, so an empty cell cannot be seen. */
  spaced?: boolean
}

const MAX_LINES = MAX_IMPORT_ROWS * 40
const LONGEST_LINE = 50_000
const SECTION =
  /^(?:stat(?:s|istics| ?block)?|combat(?: stat\w*)?|(?:special )?(?:attacks?|(?:de|of)fen[cs]es?|abilit(?:y|ies))|actions|traits|description|appearance|ecology|habitat.*|tactics|notes?|treasure):?$/i
const FRACTIONS: Record<string, string> = { '½': '1/2', '¼': '1/4', '⅛': '1/8' }

function plain(text: string): string {
  return text
    .replace(/(\d?)([½¼⅛])/g, (_, whole: string, part: string) => `${whole && `${whole} `}${FRACTIONS[part]}`)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\uff01-\uff5e\ufb00-\ufb06]/g, (letter) => letter.normalize('NFKC'))
    .replace(/\p{Zs}/gu, ' ')
    .replaceAll('⁄', '/')
    .normalize('NFC')
}

function withoutHtml(text: string): string {
  if (!/<\/(?:p|div|td|b|strong|li|h\d|span)>|<br ?\/?>/i.test(text)) return text
  const isPage = /<(?:tr|p|div)[\s>]/i.test(text)
  const pieces: string[] = []
  let hidden = false
  listenToMarkup(text, {
    onopentagname(tag) {
      hidden = ['script', 'style', 'title'].includes(tag)
      if (/^h\d$/.test(tag)) pieces.push('\n\n# ')
      else if (/^(?:br|p|tr|li|dt)$/.test(tag) || (tag === 'div' && pieces.at(-1) !== '\n')) pieces.push('\n')
    },
    onclosetag(tag) {
      hidden = false
      if (/^(?:td|th|dt)$/.test(tag)) pieces.push('\t')
      else if (/^(?:h\d|table)$/.test(tag)) pieces.push('\n')
    },
    ontext(words) {
      if (!hidden) pieces.push(isPage ? words.replace(/\s+/g, ' ') : words)
    }
  })
  return pieces.join('')
}

/** A bold label needs no colon, so it is given one. */
function withoutEmphasis(text: string): string {
  return text
    .replace(/\[\/?(?:b|i|u|code|quote)\]/gi, '')
    .replace(/(\*\*|__)([^*_]{1,40})\1(?! ?:)/g, (_, __, words: string) =>
      fieldNamed(words) && !words.includes(':') ? `${words}:` : words
    )
    .replace(/\*{2,3}|_{2,3}|`|\[\[|\]\]|\\(?=[#*+.|[\]-])|\\$/g, '')
    .replace(/(?<![\p{L}\d])([*_])(\p{L}[^*_]{0,80})\1/gu, '$2')
    .replace(/ ?:: ?/, ': ')
}

function withoutEmptyEnd(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1)
}

function lineOf(raw: string, index: number): Line | null {
  const number = index + 1
  let text = raw.replace(/^(?: {0,3}>)+ ?/, '').trimEnd()
  if (text.includes('|') && /^[|: -]+$/.test(text)) return null
  if (/^ *(?:[-=_*~:]{3,}|```\w*|\{\{[\w,]*|\}\}|:)$/.test(text)) return { number, cells: [] }
  // A spreadsheet quotes a line that it has saved as one cell.
  const quoted = /^"((?:[^"]|""){1,5000})"[,;\t]*$/.exec(text)?.[1]
  if (quoted) text = quoted.replaceAll('""', '"')
  const heading = /^ *#{1,6} (?!(?:of )?at)/i.exec(text)?.[0]
  const italic = /^([*_])[^*_]+\1$/.test(text)
  // A heading may be closed with hashes as well as opened.
  if (heading) text = text.replace(/ #+$/, '')
  text = withoutEmphasis(text.slice(heading?.length).replace(/^ *[-*+•·▪] +/, ''))
  const spaced = !/[\t|]/.test(text)
  const cells = spaced
    ? text.trim().split(/ {2,}/)
    : text.includes('|')
      ? text.replace(/^ *\|/, '').split('|')
      : text.split('\t')
  return {
    number,
    cells: withoutEmptyEnd(cells.map((cell) => cell.trim())),
    style: heading ? (SECTION.test(text.trim()) ? 'section' : 'heading') : italic ? 'italic' : undefined,
    spaced
  }
}

function withUnderlinedHeadings(lines: string[]): string[] {
  const isUnderlined = (at: number) => /^(?:={3,}|-{3,})$/.test(lines[at + 1] ?? '') && !lines[at - 1]?.trim()
  return lines.map((line, at) =>
    isUnderlined(at) && /^\p{L}[^:|\t\d]{0,60}$/u.test(line) ? `# ${line}` : line
  )
}

function linesOfCells(rows: Cells): Line[] {
  return rows.map((row, index) => ({
    number: index + 1,
    cells: row.map((cell) => withoutEmphasis(plain(cell)))
  }))
}

/** A list has a header row. Labelled blocks that a spreadsheet saved have their labels in cells of their own. */
function isDelimited(text: string, separator: Separator): boolean {
  // Pipes are read as Markdown, with its headings.
  if (separator === 'pipe') return false
  const rows = sampleOfCells(text, separator)
  if (rows.some(isHeader)) return true
  if (separator === 'tab') return false
  const labelled = rows.filter((row) => row.length > 1 && fieldNamed(row.find(Boolean) ?? ''))
  return labelled.length >= 3
}

export function linesOfText(written: string, chosen?: Separator): { lines: Line[]; separator: Separator } {
  const text = plain(withoutHtml(written))
  const lines = text.split('\n', MAX_LINES + 1)
  if (lines.length > MAX_LINES) throw tooManyRows()
  const long = lines.findIndex((line) => line.length > LONGEST_LINE)
  if (long >= 0)
    throw new Refusal('too-large', `Line ${long + 1} is longer than the limit of 50,000 characters.`)
  const likely = likelySeparator(text)
  const separator = chosen ?? (isDelimited(text, likely) ? likely : 'none')
  if (separator !== 'none') return { lines: linesOfCells(readDelimited(text, separator)), separator }
  return {
    lines: withUnderlinedHeadings(lines)
      .map(lineOf)
      .filter((line) => line !== null),
    separator
  }
}
