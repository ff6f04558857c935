import { Refusal } from '@shared/errors'
import { rangeLabel } from '@shared/charts/ranges'
import { type Element, elementsOf, findAll, htmlToText, parseMarkup, plainText, textOf } from './markup'
import { filled, type Table } from './table'

const child = (parent: Element, tag: string) => elementsOf(parent).find((element) => element.tag === tag)
/** A line end within a string is saved as a backslash and a letter. */
const field = (parent: Element, tag: string) => textOf(child(parent, tag)).replace(/\\r\\n|\\[nr]/g, '\n')

export function isFantasyGrounds(text: string): boolean {
  return /<tablerows[\s>/]/i.test(text)
}

/** Fantasy Grounds lists dice one by one, "d6,d6", and rolls a d100 with a d10 beside it. */
function diceOf(table: Element): string | undefined {
  const dice = field(table, 'dice').toLowerCase().replace('d100,d10', 'd100').split(',')
  const plus = Number(field(table, 'mod'))
  const terms = [...Map.groupBy(filled(dice), (die) => die)].map(([die, all]) =>
    die.startsWith('d') ? all.length + die : die
  )
  return terms.length ? terms.join('+') + (plus ? `${plus > 0 ? '+' : ''}${plus}` : '') : undefined
}

function tableOf(table: Element, fallbackName: string): Table {
  const rows = elementsOf(child(table, 'tablerows')).map((row, at) => {
    const [low, high] = [field(row, 'fromrange'), field(row, 'torange')]
    const from = Number(low)
    // A row for one roll leaves its upper end at 0.
    const to = !high || (Number(high) === 0 && from > 0) ? from : Number(high)
    const results = elementsOf(child(row, 'results')).toSorted((a, b) =>
      a.tag.localeCompare(b.tag, 'en', { numeric: true })
    )
    const texts = results.map((result) =>
      plainText(field(result, 'result') || textOf(findAll(result, ({ tag }) => tag === 'recordname')[0]))
    )
    const roll = (low || high) && Number.isInteger(from + to) ? rangeLabel({ from, to }) : `${low}?${high}`
    const linked = texts.filter((_, column) =>
      findAll(results[column] ?? row, ({ tag }) => tag === 'class').some((kind) => textOf(kind) === 'table')
    )
    return {
      from,
      number: at + 1,
      cells: [roll, ...texts],
      links: linked.map((shown) => ({ shown, names: [shown], rolls: true }))
    }
  })
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length - 1), 1)
  return {
    name: field(table, 'name') || fallbackName,
    header: [
      'Roll',
      ...Array.from({ length: Math.min(width, 256) }, (_, at) => field(table, `labelcol${at + 1}`))
    ],
    lines: rows.sort((a, b) => a.from - b.from || 0),
    notes: filled([field(table, 'description'), field(table, 'notes')]),
    dice: diceOf(table),
    links: new Map(rows.map(({ number, links }) => [number, links])),
    columns: ['range'],
    whole: true
  }
}

export function tablesInFantasyGrounds(text: string, fallbackName: string): Table[] {
  const outermost = /<([a-z][\w.-]*)/i.exec(text.replace(/<!--[^]{0,5000}?-->/g, ''))?.[1] ?? ''
  if (!text.toLowerCase().includes(`</${outermost.toLowerCase()}`)) {
    throw new Refusal('invalid', `That XML is cut short: <${outermost}> is never closed. Export it again.`)
  }
  // Older versions number curly quotes and dashes as Windows does, which HTML allows for and XML does not.
  const xml = text.replace(/&#1(?:2[89]|[3-5]\d);/g, htmlToText)
  const tables = findAll(parseMarkup(xml, true), (element) => child(element, 'tablerows') !== undefined)
  return tables.map((table) => tableOf(table, fallbackName))
}
