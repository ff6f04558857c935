import type { chartsCommands } from '@shared/charts/commands'
import { Refusal } from '@shared/errors'
import type { ChartSource } from '../../formats/charts'
import type { Handlers } from '../context'
import { chartWithKey, findOwnChart, ownChartsOf, withLinked } from './inCampaign'

type FileHandlers = Pick<
  Handlers<typeof chartsCommands>,
  'chart.readPaste' | 'chart.previewImport' | 'chart.readImport' | 'chart.export'
>
const PREVIEWED = { tableRows: 4, chartRows: 100, characters: 400 }

/** The readers and their libraries are loaded when first needed, to keep starting quick. */
async function read({ text = '', file, columns }: Parameters<FileHandlers['chart.readImport']>[1]) {
  const { readCharts } = await import('../../formats/charts')
  const source: ChartSource = file
    ? { content: Buffer.from(file.base64, 'base64'), fileName: file.name }
    : { content: text }
  return readCharts({ ...source, columns })
}

export const chartsFileHandlers: FileHandlers = {
  'chart.readPaste': async (_, { text, column }) =>
    (await import('../../formats/charts/paste')).readPaste(text, column),

  async 'chart.previewImport'(_, source) {
    const { format, tables, charts, warnings } = await read(source)
    const short = (text: string) =>
      text.length > PREVIEWED.characters ? `${text.slice(0, PREVIEWED.characters)}…` : text
    return {
      format,
      warnings,
      tables: tables.map(({ name, header, columns, lines }) => ({
        name,
        header,
        columns,
        rowCount: lines.length,
        firstRows: lines.slice(0, PREVIEWED.tableRows).map(({ cells }) => cells.map(short))
      })),
      charts: charts.map(({ name, dice, readBy, rows }) => ({
        name,
        dice,
        readBy,
        rowCount: rows.length,
        firstRows: rows
          .slice(0, PREVIEWED.chartRows)
          .map(({ from, to, text }) => ({ from, to, text: short(text) }))
      }))
    }
  },

  'chart.readImport': async (_, source) => (await read(source)).charts,

  async 'chart.export'({ campaign, host }, { keys, format }) {
    const chosen = keys?.map((key) => chartWithKey(campaign, key)) ?? ownChartsOf(campaign)
    if (chosen.length === 0) throw new Refusal('refused', 'The campaign has no charts of its own.')
    const charts = format === 'json' ? withLinked(chosen, (key) => findOwnChart(campaign, key)) : chosen
    const { extension, type, write } = (await import('../../formats/charts/write')).chartWriters[format]
    const name = chosen.length === 1 ? chosen[0]?.name : 'Charts'
    return host.deliver({ name: `${name}.${extension}`, type, content: () => [write(charts)] })
  }
}
