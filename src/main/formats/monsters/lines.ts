import { Parser } from 'htmlparser2'
import { Refusal } from '@shared/errors'
import { type Cells, readDelimited } from '../spreadsheet'
import { MAX_IMPORT_ROWS, tooManyRows } from '../text'
import { fieldNamed } from './labels'
import { isHeader } from './table'

/** A line of text or a row of a table, without its markup. */
export interface Line {
  number: number
  /** A line of prose is one cell, and an empty line has none. */
  cells: string[]
  style?: 'heading' | 'italic'
  /** Its columns were lined up with spaces, so an empty cell cannot be seen. */
  spaced?: boolean
}

const MAX_LINES = MAX_IMPORT_ROWS * 40
const LONGEST_LINE = 50_000
const SAMPLE_ROWS = 200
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
  new Parser({
    onopentagname(tag) {
      hidden = ['script', 'style', 'title'].includes(tag)
      if (/^h\d$/.test(tag)) pieces.push('\n\n# ')
      else if (/^(?:br|p|div|tr|li|dt)$/.test(tag)) pieces.push('\n')
    },
    onclosetag(tag) {
      hidden = false
      if (/^(?:td|th|dt)$/.test(tag)) pieces.push('\t')
      else if (/^(?:h\d|table)$/.test(tag)) pieces.push('\n')
    },
    ontext(words) {
      if (!hidden) pieces.push(isPage ? words.replace(/\s+/g, ' ') : words)
    }
  }).end(text)
  return pieces.join('')
}

/** A bold label needs no colon, so it is given one. */
function withoutEmphasis(text: string): string {
  return text
    .replace(/\[\/?(?:b|i|u|code|quote)\]/gi, '')
    .replace(/(\*\*|__)([^*_]{1,40})\1(?! ?:)/g, (_, __, words: string) =>
      fieldNamed(words) && !words.includes(':') ? `${words}:` : words
    )
    .replace(/\*{2,3}|_{2,3}|`|\[\[|\]\]|\\(?=[#*+.|-])|\\$/g, '')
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
    style: heading ? 'heading' : italic ? 'italic' : undefined,
    spaced
  }
}

function linesOfCells(rows: Cells): Line[] {
  return rows.map((row, index) => ({
    number: index + 1,
    cells: row.map((cell) => withoutEmphasis(plain(cell)))
  }))
}

/** A list has a header row. Labelled blocks that a spreadsheet saved have their labels in cells of their own. */
function isDelimited(text: string, separator: string): boolean {
  const rows = readDelimited(text.slice(0, 65_536), separator, SAMPLE_ROWS)
  if (rows.some(isHeader)) return true
  if (separator === '\t') return false
  const labelled = rows.filter((row) => row.length > 1 && fieldNamed(row.find(Boolean) ?? ''))
  return labelled.length >= 3
}

export function linesOfText(written: string): Line[] {
  const text = plain(withoutHtml(written))
  const lines = text.split('\n', MAX_LINES + 1)
  if (lines.length > MAX_LINES) throw tooManyRows()
  const long = lines.findIndex((line) => line.length > LONGEST_LINE)
  if (long >= 0)
    throw new Refusal('too-large', `Line ${long + 1} is longer than the limit of 50,000 characters.`)
  const separator = ['\t', ';', ','].find((each) => isDelimited(text, each))
  if (separator) return linesOfCells(readDelimited(text, separator))
  return lines.map(lineOf).filter((line) => line !== null)
}
