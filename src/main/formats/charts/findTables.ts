import type { FileChart } from '@shared/charts/chartFiles'
import { Refusal } from '@shared/errors'
import { type FileReading, type Separator, SEPARATOR_SIGNS } from '@shared/imports/fileReading'
import { isJson } from '../jsonFile'
import { likelySeparator, readDelimited } from '../spreadsheet'
import {
  checkRowCount,
  checkSize,
  decodeText,
  MAX_IMPORT_ROWS,
  tidyText,
  tooManyRows,
  unfenced
} from '../text'
import { isWorkbook, readWorkbook } from '../workbook'
import { isSheet, tablesInCells } from './delimited'
import { isFantasyGrounds, tablesInFantasyGrounds } from './fantasyGrounds'
import { withMergesFilled } from './grid/merges'
import { isHtml, tablesInHtml } from './html'
import { readJson } from './json'
import { isMarkdown, tablesInDocument } from './prose/document'
import { hasPipeTable } from './prose/markdown'
import { isRoll20, tablesInRoll20 } from './roll20'
import type { Table, Warn } from './table'

const MAX_LINES = MAX_IMPORT_ROWS * 10
const LONGEST_LINE = 100_000

export interface Found extends FileReading {
  format: string
  tables: Table[]
  /** Our own JSON needs no reading as tables. */
  charts?: FileChart[]
}

function separatorOfSheet(text: string): Separator {
  if (text.trimStart().startsWith('<') || (isRoll20(text) && !text.startsWith('Roll,'))) return 'none'
  const separator = likelySeparator(text)
  const own = /^Roll,Result,Chart\b/.test(text)
  const markdown = separator === 'pipe' ? isMarkdown(text) : hasPipeTable(text.slice(0, 20_000))
  return own ? 'comma' : !markdown && isSheet(text, separator) ? separator : 'none'
}

function findInProse(text: string, name: string, warn: Warn): Found {
  const lines = text.split('\n', MAX_LINES + 1)
  if (isHtml(text) && !hasPipeTable(text)) return { format: 'HTML', tables: tablesInHtml(text, name, warn) }
  if (lines.length > MAX_LINES) throw tooManyRows()
  // A rough count spares the slow work on a huge list. A wrapped line may begin with a number too.
  checkRowCount((text.match(/^[|# ]{0,10}\d/gm)?.length ?? 0) / 2)
  const long = lines.findIndex((line) => line.length > LONGEST_LINE)
  if (long >= 0)
    throw new Refusal('too-large', `Line ${long + 1} is over 100,000 characters, which is the limit.`)
  if (isRoll20(text)) return { format: 'Roll20', tables: tablesInRoll20(text, warn) }
  const tables = tablesInDocument(text, name, warn)
  return isMarkdown(text)
    ? { format: 'Markdown', tables }
    : { format: 'Plain text', tables, separator: 'none' }
}

function findInText(given: string, name: string, chosen: Separator | undefined, warn: Warn): Found {
  const text = unfenced(given)
  if (!text.trim()) throw new Refusal('invalid', 'That is empty: there is nothing to import.')
  if (isJson(text)) {
    const found = readJson(text, name, warn)
    return { format: found.charts.length ? 'Critbook JSON' : 'Foundry', ...found }
  }
  if (text.trimStart().startsWith('<') && isFantasyGrounds(text))
    return { format: 'Fantasy Grounds', tables: tablesInFantasyGrounds(text, name) }
  const separator = chosen ?? separatorOfSheet(text)
  if (separator === 'none') return findInProse(text, name, warn)
  const lines = readDelimited(text, separator).map((cells, at) => ({ number: at + 1, cells }))
  const tables = tablesInCells(lines, { name, separator: SEPARATOR_SIGNS[separator] }, warn)
  return { format: separator === 'tab' ? 'Spreadsheet cells' : 'CSV', tables, separator }
}

/** The tables in a file or a paste, whatever its format. `name` is for those that have no title. */
export function findTables(
  content: Uint8Array | string,
  name: string,
  chosen: FileReading,
  warn: Warn
): Found {
  if (typeof content === 'string') {
    checkSize(Buffer.byteLength(content))
    return findInText(tidyText(content), name, chosen.separator, warn)
  }
  if (isWorkbook(content)) {
    const unnamed = /^(?:sheet|ark|blad|tabelle|feuil|hoja|foglio|лист)\D{0,4}\d*$/i
    const tables = readWorkbook(content).flatMap((sheet) =>
      tablesInCells(
        withMergesFilled(sheet.lines, sheet.merges),
        { name: unnamed.test(sheet.name) ? name : sheet.name },
        warn
      )
    )
    return { format: 'Excel workbook', tables }
  }
  const { text, encoding, warning } = decodeText(content, chosen.encoding)
  if (warning) warn(warning)
  return { ...findInText(text, name, chosen.separator, warn), encoding }
}
