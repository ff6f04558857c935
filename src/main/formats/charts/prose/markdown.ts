import MarkdownIt from 'markdown-it'
import { MAX_COLUMNS, tooManyColumns } from '../../spreadsheet'
import { shownAs, WIKI_LINK } from './wikiLinks'
import { htmlToText, withFalseTagsEscaped, withoutBbcode } from '../markup'

const markdown = new MarkdownIt({ html: true })
const LONGEST_CELL = 30_000
/** Homebrewery may give a column's width: ":--30%--:". */
const RULE_CELL = /^\s*:?[-–—=]+(?:\d{1,3}%-+)?:?\s*$/

/** What Obsidian and Homebrewery add to Markdown, as it would be shown. */
function withoutExtensions(text: string): string {
  return text
    .replace(/(?<!\\)!\[\[[^[\]]{0,300}\]\]/g, '')
    .replace(WIKI_LINK, (_, target: string, label?: string) => shownAs(target, label))
    .replace(/(?<!\\)`dice(?:-mod|\+|-)?: ?([^`|]{1,200})[^`]{0,100}`/g, '$1')
    .replace(/(?<!\\)\{\{[^\s{}]{0,200} ?([^{}]{0,2000})\}\}/g, '$1')
    .replace(/(?<!\\)==([^=]{1,500})==/g, '$1')
    .replace(/(?<!\\)%%[^%]{0,2000}%%/g, '')
    .replace(/ \^[\w-]{1,40}$/, '')
}

/** A cell or line of Markdown as plain text. */
export function markdownToText(source: string): string {
  const text = source.trim()
  if (text.length > LONGEST_CELL || !/[\\`*_[<&~{=%^\u00a0]/.test(text)) return text
  // "2*3 and 4*5" is arithmetic, not emphasis.
  const literal = withoutExtensions(/\\\[/.test(text) ? text : withoutBbcode(text)).replace(
    /(?<=\d)\*(?=\d)/g,
    '\\*'
  )
  return htmlToText(withFalseTagsEscaped(markdown.renderInline(literal)))
}

export function markdownCell(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~{}^]|=(?==)|%(?=%)/g, '\\$&').replaceAll('\n', '<br>')
}

/** The cells of a line of a pipe table. A pipe that is escaped, or inside a wiki link, is text. */
export function pipeCells(line: string): string[] {
  const cells = ['']
  for (const [piece] of line.matchAll(/\\.|\[\[[^[\]]{0,300}\]\]|[|│]|[^\\[|│]+|./g)) {
    if (cells.length > MAX_COLUMNS + 2) throw tooManyColumns()
    if (piece === '|' || piece === '│') cells.push('')
    else cells.push(`${cells.pop()}${piece.replaceAll('\\|', piece.startsWith('[[') ? '|' : '\\|')}`)
  }
  if (/^[|│]/.test(line)) cells.shift()
  if (cells.length > 1 && !cells.at(-1)?.trim()) cells.pop()
  return cells
}

/** "|---|:-:|", "+----+" and the like. */
export function isRule(line: string): boolean {
  return (
    /^[-–—=+:|\s_*\u2500-\u257f]{3,}$/.test(line.replace(/-\d{1,3}%-/g, '--')) &&
    !/^[|│\s]+$/.test(line) &&
    (!/[|│]/.test(line) || pipeCells(line).every((cell) => RULE_CELL.test(cell.replaceAll('+', '-'))))
  )
}

export function hasPipeTable(text: string): boolean {
  return text
    .split('\n')
    .some((line) => line.includes('|') && line.includes('-') && isRule(line.replace(/^[> ]+/, '')))
}
