import { MAX_ROW_TEXT, type Pasted } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import { parseRange } from '@shared/charts/ranges'
import { readDelimited } from '../spreadsheet'
import { checkRowCount, checkSize, tidyText } from '../text'
import { diceFor } from './dice'
import { NO_TABLE, readCharts } from './index'

/** A block pasted into the editor: one column of cells, or whole rows in any form that can be imported. */
export function readPaste(pasted: string, column: 'range' | 'text'): Pasted {
  checkSize(Buffer.byteLength(pasted))
  const text = tidyText(pasted)
  const cells = readDelimited(text, 'tab')
  const lines = cells.map((row) => row.filter(Boolean).join(': '))
  const ranges = lines.map(parseRange)
  if (column === 'range' && ranges.every((range) => range !== null)) {
    checkRowCount(ranges.length)
    return { rows: ranges, dice: diceFor(ranges, null), warnings: [] }
  }
  if (column === 'text' && !cells.some((row) => row.length > 1 && parseRange(row[0] ?? ''))) {
    checkRowCount(lines.length)
    if (lines.some((line) => line.length > MAX_ROW_TEXT))
      throw new Refusal('too-large', 'A row may have 10,000 characters at most.')
    return { rows: lines.map((line) => ({ text: line })), warnings: [] }
  }
  const { charts, warnings } = readCharts({ content: text, fileName: 'The paste' })
  const [chart, another] = charts
  if (!chart) throw new Refusal('invalid', NO_TABLE)
  if (another) throw new Refusal('refused', `That paste holds ${charts.length} charts. Use Import for it.`)
  const rows = chart.rows.map(({ from, to, text, bodyPart }) => ({
    from,
    to,
    text,
    ...(bodyPart && { bodyPart })
  }))
  // The editor shows gaps itself, and takes no legend from a paste.
  const said = warnings.filter((warning) => !/rows? covers? /.test(warning))
  return {
    rows,
    dice: chart.dice,
    warnings: said.map((warning) =>
      warning.replace(/was kept as its legend|went to the legend/, 'was left out')
    )
  }
}
