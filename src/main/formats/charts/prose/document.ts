import { tablesInGrid, looksLikeTitle, saysContinued } from '../grid/tables'
import { diceIn } from '../headings'
import { plainText } from '../markup'
import { rangeIn } from '../rangeCells'
import { filled, type Line, quoted, share, type Table, type Warn } from '../table'
import { tablesInText } from './lists'
import type { TextLine } from './reshape'
import { rowStarts } from './rowStarts'
import { isRule, markdownToText, pipeCells } from './markdown'

/** What lies under one heading. */
export interface Section {
  heading: string
  /** Runs of text, and tables. */
  blocks: ({ text: TextLine[] } | { grid: Line[] })[]
}

const COMMENTARY =
  /^(?:how\b|notes?$|rules?$|usage|using\b|instructions|intro|steps|credits|change|contents|about\b)/i
const HEADING = /^#{1,6}(?:\s+|(?=[\p{L}*]))(.*)$/u
/** Homebrewery's page furniture, code fences and Obsidian's block ids. */
const FURNITURE =
  /^(?:\{\{[^{}]*|\}\}|\{\{(?:pageNumber|footnote)[^{}]*\}\}|\\(?:page|column)\w*|:+|```\w*|\^[\w-]+|<\/?div[^<>]*>)$/
const FRONT_MATTER =
  /^(?:---\n(?=[\w-]+:)[^]{0,5000}?\n---|```metadata\n[^]{0,5000}?\n```)(?=\n)|<style>[^]{0,20000}?<\/style>/

export function isMarkdown(text: string): boolean {
  return /^(?:> ?)*(?:#{1,6} |\|.*\||.*\*\*\S|[ :|]*-{2,}[ :]*\|)/m.test(text.slice(0, 20_000))
}

function sectionsOf(text: string): Section[] {
  const markdown = isMarkdown(text)
  const plain = markdown ? markdownToText : plainText
  const allQuoted = share(filled(text.split('\n')), (line) => line.startsWith('>')) > 0.5
  const lines = text
    .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''))
    .split('\n')
    .map((line) =>
      line
        .trim()
        .replace(/^(?:>(?![=\d]) ?)+(?:\[![\w-]+\][+-]? ?)?/, markdown || allQuoted ? '' : '$&')
        .trim()
    )
  const piped = lines.map((line) => /[|│]/.test(line) && pipeCells(line).length > 1)
  const sections: Section[] = [{ heading: '', blocks: [] }]
  let inTable = false
  for (const [at, line] of lines.entries()) {
    const blocks = sections.at(-1)?.blocks ?? []
    const block = blocks.at(-1)
    const underlined =
      line &&
      !piped[at] &&
      !lines[at - 1] &&
      /^(?:={3,}|-{3,})$/.test(lines[at + 1] ?? '') &&
      !/^\d/.test(line)
    const heading = (piped[at] ? undefined : HEADING.exec(line)?.[1]) ?? (underlined ? line : undefined)
    if (isRule(line)) continue
    const opens =
      /^[|│]/.test(line) ||
      (piped[at + 1] && isRule(lines[at + 1] ?? '')) ||
      (piped[at + 1] &&
        [line, lines[at + 1] ?? ''].some((row) => pipeCells(row).some((cell) => rangeIn(cell.trim()))))
    inTable = Boolean(piped[at] && (inTable || opens)) || (inTable && /^[|│]/.test(line))
    if (inTable) {
      const row = { number: at + 1, cells: pipeCells(line).map(markdownToText) }
      // An empty line does not end a table, but a new heading row does.
      const open = blocks.findLast((one) => 'grid' in one || one.text.some((said) => said.text))
      const headed = !lines[at - 1] && isRule(lines[at + 1] ?? '') && !row.cells.some((cell) => rangeIn(cell))
      if (open && 'grid' in open && !headed) open.grid.push(row)
      else blocks.push({ grid: [row] })
    } else if (heading !== undefined) {
      sections.push({ heading: plain(heading.replace(/ #+$/, '')), blocks: [] })
    } else {
      const said = { number: at + 1, text: FURNITURE.test(line) ? '' : plain(line) }
      if (block && 'text' in block) block.text.push(said)
      else blocks.push({ text: [said] })
    }
  }
  return sections
}

/** On a page set in two columns, only the gutter may be wider than one space. */
function alignedCells(text: string): string[] {
  const pieces = text.split(/\s{2,}|\t/)
  const rows = pieces.map((piece) => /^(\d\S{0,10}) (.+)/.exec(piece)?.slice(1) ?? [])
  return rows.every(([roll]) => rangeIn(roll)) ? rows.flat() : pieces
}

/** Text set in three or more columns by runs of spaces. */
function alignedGrid(lines: TextLine[]): Line[] | null {
  const grid = lines.map(({ number, text }) => ({ number, cells: alignedCells(text) }))
  const rows = grid.filter(({ cells }) => rangeIn(cells[0]))
  const said = lines.filter(({ text }) => text)
  return rows.length > 1 &&
    rows.length >= said.length - 4 &&
    share(rows, ({ cells }) => cells.length > 2) >= 0.75
    ? grid
    : null
}

/** Beside a table, a list with spans of rolls is another chart, and any other is its notes. */
function isChartList(texts: string[]): boolean {
  const starts = rowStarts(texts)
  return starts.length > 1 && starts.some(({ range }) => range.from !== range.to)
}

function sectionTables({ heading, blocks }: Section, name: string, warn: Warn): Table[] {
  const dice = diceIn(heading) ?? undefined
  if (blocks.every((block) => 'text' in block)) {
    const lines = blocks.flatMap(({ text }) => text)
    const grid = alignedGrid(lines)
    if (grid) return tablesInGrid(grid, { name, notes: [], dice }, warn)
    return tablesInText(lines, name, warn).map((table) => ({ ...table, dice: table.dice ?? dice }))
  }
  const tables: Table[] = []
  let notes: string[] = []
  for (const block of blocks) {
    if ('text' in block) {
      const texts = block.text.map(({ text }) => text)
      if (isChartList(texts)) tables.push(...tablesInText(block.text, name, warn))
      else notes.push(...filled(texts))
      continue
    }
    const caption =
      (tables.length || !heading) && looksLikeTitle(notes.at(-1) ?? '.') ? notes.pop() : undefined
    const template = {
      name: caption?.replace(/:$/, '') ?? name,
      notes,
      dice: diceIn(caption ?? '') ?? dice,
      whole: true
    }
    tables.push(...tablesInGrid(block.grid, template, warn))
    notes = []
  }
  tables.at(-1)?.notes.push(...notes)
  return tables
}

function hasRolls({ blocks }: Section): boolean {
  return blocks.some((block) => 'grid' in block || block.text.some(({ text }) => /^\W{0,3}\d/.test(text)))
}

/** Numbered instructions and bulleted remarks are no charts, where the file has real ones. */
function isCommentary({ heading, blocks }: Section): boolean {
  if (diceIn(heading) || blocks.some((block) => 'grid' in block)) return false
  const lines = blocks.flatMap((block) => ('text' in block ? block.text : []))
  return COMMENTARY.test(heading) || !lines.some(({ text }) => /^.{0,14}\d/.test(text))
}

/** Each row may have a heading of its own, "01–50: Nick". Numbered chapters have no spans, and hold tables. */
function withRowHeadingsAsText(sections: Section[]): Section[] {
  const isRow = ({ heading, blocks }: Section) =>
    /^\d/.test(heading) && !diceIn(heading.split(' ', 1).join()) && blocks.every((block) => 'text' in block)
  const rows = new Set(sections.filter(isRow))
  if (rows.size < 2) return sections
  if (!isChartList([...rows].map(({ heading }) => heading)) && sections.some(hasRolls)) return sections
  const joined: Section[] = []
  for (const section of sections) {
    const above = joined.at(-1)
    const first = section.blocks.flatMap((block) => ('text' in block ? block.text : []))[0]
    const title = { number: (first?.number ?? 1) - 1, text: section.heading.replace(/\p{L}$/u, '$&:') }
    if (above && rows.has(section)) above.blocks.push({ text: [title] }, ...section.blocks)
    else joined.push({ ...section, blocks: [...section.blocks] })
  }
  return joined
}

export function tablesInSections(given: Section[], fallbackName: string, warn: Warn): Table[] {
  const sections = withRowHeadingsAsText(given)
  let name = fallbackName
  const besideTables = sections.some((section) => !isCommentary(section) && hasRolls(section))
  return sections.flatMap((section) => {
    if (section.heading && !saysContinued(section.heading)) name = section.heading
    const tables = besideTables && isCommentary(section) ? [] : sectionTables(section, name, warn)
    const prose = section.blocks
      .flatMap((block) => ('text' in block ? block.text : []))
      .find(({ text }) => text)
    if (!tables.length && prose)
      warn(`The text from line ${prose.number} has no table and was left out: ${quoted(prose.text)}.`)
    return tables
  })
}

/** Markdown or plain text: tables and lists, under their headings. */
export function tablesInDocument(text: string, fallbackName: string, warn: Warn): Table[] {
  return tablesInSections(sectionsOf(text), fallbackName, warn)
}
