import { MAX_COLUMNS, MAX_SHEET_ROWS, tooManyColumns } from '../spreadsheet'
import { tooManyRows } from '../text'
import type { Merge } from '../workbook'
import { withMergesFilled } from './grid/merges'
import { type Element, elementsOf, findAll, parseMarkup, textOf, withoutBbcode } from './markup'
import { type Section, tablesInSections } from './prose/document'
import type { Line, Table, Warn } from './table'

const WIDEST_SPAN = 50
const TALLEST_SPAN = 1000
const STRUCTURE = /^(?:table|ol|h[1-6])$/

export function isHtml(text: string): boolean {
  return (
    /^\s*<(?:!doctype|html|body|meta|p|h[1-6]|ol|\?xml)\b/i.test(text) ||
    /[<[]table[\]>\s=]/i.test(text) ||
    /\[list=1\]/i.test(text)
  )
}

/** A forum's tables and numbered lists, as the HTML that they stand for. */
function fromBbcode(text: string): string {
  return text
    .replace(/\[(\/?(?:table|t[rdh]))\b[^\][\n]{0,200}\]/gi, '<$1>')
    .replace(/\[list=1\]/gi, '<ol>')
    .replace(/\[\/list\]/gi, '</ol>')
    .replaceAll('[*]', '<li>')
}

function gridOf(table: Element): Line[] {
  const takenUntil: number[] = []
  const merges: Merge[] = []
  const span = (value: string | undefined, most: number) =>
    Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), most)
  const rows = findAll(table, ({ tag }) => tag === 'tr' || tag === 'row').map((row, top) => {
    const cells: string[] = []
    for (const cell of findAll(row, ({ tag }) => /^(?:td|th|cell)$/.test(tag))) {
      while ((takenUntil[cells.length] ?? -1) >= top) cells.push('')
      const left = cells.length
      if (left > MAX_COLUMNS) throw tooManyColumns()
      const bottom = top + span(cell.attributes.rowspan, TALLEST_SPAN) - 1
      const right = left + span(cell.attributes.colspan, WIDEST_SPAN) - 1
      if (bottom > top || right > left) merges.push({ top, left, bottom, right })
      for (let column = left; column <= right; column++) {
        takenUntil[column] = bottom
        cells.push(column === left ? textOf(cell) : '')
      }
    }
    return { number: top + 1, cells }
  })
  return withMergesFilled(rows, merges)
}

/** A web page, a piece of one, or a forum post with a table. */
export function tablesInHtml(text: string, fallbackName: string, warn: Warn): Table[] {
  const sections: Section[] = [{ heading: '', blocks: [] }]
  let number = 0
  const say = (said: string) =>
    sections
      .at(-1)
      ?.blocks.push({ text: said.split('\n').map((line) => ({ number: ++number, text: line.trim() })) })
  const within = (element: Element, tags: RegExp) => findAll(element, ({ tag }) => tags.test(tag))
  // Remembered, or each level of a deep nest would look through all those below it.
  const structured = new Map<Element, boolean>()
  function hasStructure(element: Element): boolean {
    const has =
      structured.get(element) ?? (STRUCTURE.test(element.tag) || elementsOf(element).some(hasStructure))
    structured.set(element, has)
    return has
  }

  function visit(parent: Element): void {
    let run: Element['children'] = []
    const flush = () => [say(textOf({ ...parent, children: run })), (run = [])]
    for (const child of parent.children) {
      if (typeof child === 'string' || !hasStructure(child)) {
        run.push(child)
        continue
      }
      flush()
      if (/^h\d$/.test(child.tag)) sections.push({ heading: textOf(child), blocks: [] })
      else if (child.tag === 'ol') {
        const first = Number(child.attributes.start) || 1
        elementsOf(child)
          .filter(({ tag }) => tag === 'li')
          .forEach((item, at) => say(`${first + at}. ${textOf(item)}`))
      } else if (child.tag === 'table' && !within(child, /^table$/).length) {
        const [caption] = within(child, /^caption$/)
        if (caption) sections.push({ heading: textOf(caption), blocks: [] })
        sections.at(-1)?.blocks.push({ grid: gridOf(child), headed: within(child, /^th$/).length > 0 })
      } else visit(child)
    }
    flush()
  }

  const forum = /\[(?:table|list=1)/i.test(text)
  // Outside a web page, a line end is a line end.
  const html = forum
    ? withoutBbcode(fromBbcode(text)).replaceAll('\n', '<br>')
    : text.replace(/^#{1,6} (.*)$/gm, '<h2>$1</h2>')
  if (html.split(/<(?:tr|li|br|p|h\d)\b/i, MAX_SHEET_ROWS + 1).length > MAX_SHEET_ROWS) throw tooManyRows()
  visit(parseMarkup(html))
  return tablesInSections(sections, fallbackName, warn)
}
