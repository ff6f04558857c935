import { readCharts } from '../formats/charts'

/** Reads a paste or a file. `brief` has a line for each chart: "1..4 Nick / 5.. Gash". */
export async function readBriefly(content, options = {}) {
  const read = readCharts({ content, ...options })
  const row = ({ from, to, text }) => `${from === to ? from : `${from ?? ''}..${to ?? ''}`} ${text}`
  return {
    ...read,
    brief: read.charts.map(({ rows }) => rows.map(row).join(' / ')),
    names: read.charts.map(({ name }) => name),
    said: read.warnings.join('\n')
  }
}
