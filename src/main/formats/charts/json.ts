import type { FileChart } from '@shared/charts/chartFiles'
import { chartBodySchema } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import { describeInvalid } from '@shared/validation'
import { parseJsonFile, property } from '../jsonFile'
import { checkRowCount } from '../text'
import { refuseUnknownStatuses } from '../statuses'
import { bodyPartNamed } from './bodyParts'
import { diceFor } from './dice'
import { resultsOf, tablesOfFoundry } from './foundry'
import { quoted, type Table, type Warn } from './table'

const DEEPEST = 6

function withOurBodyPart(row: unknown, warn: Warn): unknown {
  const written = property(row, 'bodypart')
  const bodyPart = typeof written === 'string' && bodyPartNamed(written)
  if (!bodyPart || bodyPart === written) return row
  if (bodyPart !== written.toLowerCase())
    warn(`The body part ${quoted(written)} was read as the ${bodyPart}.`)
  return Object.assign({}, row, { bodyPart })
}

function ownChart(value: object, rows: unknown[], fallbackName: string, warn: Warn): FileChart {
  const read = chartBodySchema.safeParse({
    name: fallbackName,
    ...value,
    rows: rows.map((row) => withOurBodyPart(row, warn))
  })
  if (!read.success) {
    const { message, field = '' } = describeInvalid(read.error)
    const row = /^rows\.(\d+)/.exec(field)?.[1]
    const name = quoted(String(property(value, 'name') ?? fallbackName))
    throw new Refusal('invalid', `${name}${row ? `, row ${Number(row) + 1}` : ''}: ${message}`)
  }
  refuseUnknownStatuses(read.data)
  const key = property(value, 'key')
  return {
    ...read.data,
    ...(!('dice' in value) && { dice: diceFor(read.data.rows, null) }),
    ...(typeof key === 'string' && { key })
  }
}

/** Our own charts and Foundry's tables, alone, in a list or inside a wrapper. */
export function readJson(
  text: string,
  fallbackName: string,
  warn: Warn
): { tables: Table[]; charts: FileChart[] } {
  const found = { tables: [] as unknown[], charts: [] as FileChart[] }
  const records = new Map<unknown, unknown>()
  let count = 0
  function visit(value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null || depth > DEEPEST) return
    if (Array.isArray(value) && property(value[0], 'from') !== undefined) return visit({ rows: value }, depth)
    const rows = 'rows' in value && Array.isArray(value.rows) ? value.rows : null
    const results = resultsOf(value)
    checkRowCount((count += (rows ?? results)?.length ?? 0))
    if (rows) found.charts.push(ownChart(value, rows, fallbackName, warn))
    else if (results && !results.some(resultsOf)) found.tables.push(value)
    else if ('_id' in value && 'range' in value) records.set(value._id, value)
    else for (const inner of Object.values(value)) visit(inner, depth + 1)
  }
  visit(parseJsonFile(text), 0)
  if (!found.tables.length && !found.charts.length) {
    throw new Refusal(
      'invalid',
      'That JSON has no table. A Critbook chart has “rows”, and a Foundry table has “results”.'
    )
  }
  return { ...found, tables: tablesOfFoundry(found.tables, fallbackName, records, warn) }
}
