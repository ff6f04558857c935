import { rangeLabel } from '@shared/charts/ranges'
import { Refusal } from '@shared/errors'
import { property } from '../jsonFile'
import { tidyText } from '../text'
import { htmlToText, withoutTabletopCodes } from './markup'
import { statedFrom } from './stated'
import { filled, type Link, quoted, type Table, type Warn } from './table'

const ID = /^[a-z\d]{16}$/i
const TABLE_LINK = /@(?:UUID\[[^\]]{0,200}RollTable\.|RollTable\[)([^\]]{1,200})\](?:\{([^}]{1,300})\})?/g

function rawIn(value: unknown, name: string): string {
  const text = property(value, name)
  return typeof text === 'string' || typeof text === 'number' ? String(text) : ''
}

const textIn = (value: unknown, name: string) =>
  htmlToText(withoutTabletopCodes(tidyText(rawIn(value, name))))
const ourFlags = (value: unknown) => property(property(value, 'flags'), 'critbook')

export function resultsOf(table: unknown): unknown[] | null {
  const results = property(table, 'results') ?? property(table, 'entries')
  return Array.isArray(results) ? results : null
}

function rollOf(result: unknown): string {
  const range = property(result, 'range')
  if (!Array.isArray(range)) return String(range ?? '')
  const [from, to = from] = range.map((end) => (end === null ? null : Number(end)))
  if (
    from === undefined ||
    to === undefined ||
    ![from, to].every((end) => end === null || Number.isInteger(end))
  )
    return JSON.stringify(range)
  const open = ourFlags(result)
  return rangeLabel({
    from: property(open, 'openbelow') ? null : from,
    to: property(open, 'openabove') ? null : to
  })
}

/** Up to version 12 a result has `text`; since then it has `name` and `description`. */
function resultText(result: unknown): string {
  if (typeof result === 'string') return htmlToText(withoutTabletopCodes(result))
  const [name, body] = [textIn(result, 'name'), textIn(result, 'description') || textIn(result, 'text')]
  return body.startsWith(name) ? body : filled([name, body]).join(': ')
}

const documentOf = (result: unknown) =>
  ['documentuuid', 'documentid', 'resultid'].map((name) => rawIn(result, name)).find(Boolean)

/** A result may be another table, or name one in its text. */
function linksOf(result: unknown): Link[] {
  const body = rawIn(result, 'description') || rawIn(result, 'text')
  const inText = [...body.matchAll(TABLE_LINK)].map(([, id = '', shown = id]) => ({
    shown,
    names: [id, shown],
    rolls: true
  }))
  const kind = ['documentuuid', 'documentcollection', 'collection'].map((name) => rawIn(result, name)).join()
  if (!kind.includes('RollTable')) return inText
  const shown = textIn(result, 'name') || resultText(result)
  return [{ shown, names: [documentOf(result)?.split('.').at(-1) ?? '', shown], rolls: true }, ...inText]
}

/** An unpacked compendium keeps each result as a record of its own, and only its id in the table. */
function wholeResults(table: unknown, name: string, records: ReadonlyMap<unknown, unknown>): unknown[] {
  const results = (resultsOf(table) ?? []).map((result) => records.get(result) ?? result)
  const isId = (result: unknown) =>
    typeof result === 'string' && ID.test(result) && (/\d|.[A-Z].*[A-Z]/.test(result) || rawIn(table, '_id'))
  if (
    results.some(isId) ||
    (results.length && results.every((result) => documentOf(result) && !resultText(result)))
  ) {
    throw new Refusal(
      'invalid',
      `${quoted(name)} has only the ids of its results, which Foundry keeps in other files. In Foundry, right-click the table and choose Export Data.`
    )
  }
  return results
}

/** What we exported still holds, unless it was changed in Foundry since. */
function statedIn(table: unknown): Table['stated'] {
  const flags = ourFlags(table)
  if (!flags) return undefined
  const [description, credit] = [textIn(table, 'description'), rawIn(flags, 'credit')]
  const credited = credit !== '' && description.endsWith(credit)
  return statedFrom({
    dice: rawIn(flags, 'formula') === rawIn(table, 'formula') && rawIn(flags, 'dice'),
    readBy: rawIn(flags, 'readby'),
    legend: credited ? description.slice(0, -credit.length).trim() : description,
    credit: credited && credit
  })
}

function tableOf(
  table: unknown,
  fallbackName: string,
  records: ReadonlyMap<unknown, unknown>,
  warn: Warn
): Table {
  const name = textIn(table, 'name') || fallbackName
  const results = wholeResults(table, name, records)
  const ranged = results.some((result) => property(result, 'range'))
  if (!ranged && results.length)
    warn(`${quoted(name)} has no ranges, so its rolls were counted from its weights.`)
  const stated = statedIn(table)
  const formula = textIn(table, 'formula')
  return {
    name,
    header: [ranged ? 'Range' : 'Weight', 'Result'],
    lines: results.map((result, at) => ({
      number: at + 1,
      cells: [ranged ? rollOf(result) || '?' : textIn(result, 'weight') || '1', resultText(result)]
    })),
    notes: stated ? [] : filled([textIn(table, 'description')]),
    dice: /^1?d6 ?\* ?10 ?\+ ?1?d6$/.test(formula) ? 'd66' : formula,
    columns: [ranged ? 'range' : 'weight', 'text'],
    whole: true,
    stated,
    id: rawIn(table, '_id') || undefined,
    links: new Map(results.map((result, at) => [at + 1, linksOf(result)]))
  }
}

/** Foundry's tables. Those that we made from one chart's body parts become that chart again. */
export function tablesOfFoundry(
  found: unknown[],
  fallbackName: string,
  records: ReadonlyMap<unknown, unknown>,
  warn: Warn
): Table[] {
  const tables: Table[] = []
  let open: { table: Table; parts: Set<string> } | undefined
  for (const each of found) {
    const table = tableOf(each, fallbackName, records, warn)
    const [chart, part] = [rawIn(ourFlags(each), 'chart'), rawIn(ourFlags(each), 'bodypart')]
    if (!chart) {
      tables.push(table)
      continue
    }
    if (open?.table.name !== chart || open.parts.has(part)) {
      open = {
        table: { ...table, name: chart, header: [...table.header, 'Body part'], lines: [], links: undefined },
        parts: new Set()
      }
      tables.push(open.table)
    }
    open.parts.add(part)
    const { lines } = open.table
    for (const { cells } of table.lines) lines.push({ number: lines.length + 1, cells: [...cells, part] })
  }
  return tables
}
