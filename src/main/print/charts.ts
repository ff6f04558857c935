import { ABILITY_NAMES, BODY_PARTS, SAVE_NAMES } from '@shared/game/basics'
import type { FileChart } from '@shared/charts/chartFiles'
import type { Chart, ChartBody, ChartRow } from '@shared/charts/charts'
import { chartsRolledOn, type Effect } from '@shared/effects/effects'
import { type ChartNamer, describeEffects } from '@shared/effects/effectWords'
import { longDate } from '@shared/history/gameSessions'
import { percent } from '@shared/odds/odds'
import type { PrintSettings } from '@shared/print/print'
import { rangeLabel } from '@shared/charts/ranges'
import { capitalised, listed } from '@shared/words'
import { aside, bold, type Cell, type PrintDocument, type Section, type Table } from './document'
import { type Pdf, type PdfOptions, renderPdf } from './renderPdf'

export interface PrintedChart extends FileChart, Pick<Chart, 'changedOn'> {
  /** From 0 to 1, in the order of the rows. They are printed if they are given. */
  chances?: { rows: readonly number[]; note?: string }
}

const ADDED = { level: 'level', margin: 'margin of the hit', weaponPlus: 'weapon’s plus' }
/** A longer chart is set in two columns. */
const ONE_COLUMN_ROWS = 30

function howRead({ readBy, dice, adds, gate }: ChartBody): string {
  const read = {
    margin: 'Read by the margin of the hit',
    fumble: 'Read by the fumble total',
    severity: 'Read by location and severity',
    dice: `Roll ${dice}`
  }[readBy]
  const added = adds.length > 0 ? `, adding the ${listed(adds.map((add) => ADDED[add]))}` : ''
  if (!gate) return `${read}${added}.`
  const first =
    gate.kind === 'confirm'
      ? 'a confirming roll'
      : gate.kind === 'save'
        ? `a save (${SAVE_NAMES[gate.against].toLowerCase()})`
        : `a check of ${ABILITY_NAMES[gate.ability]}`
  return `${read}${added}. First comes ${first}.`
}

/** The date stays on one line in a narrow column. */
function lastChanged({ changedOn }: PrintedChart): string {
  return changedOn ? ` Last changed ${longDate(changedOn).replaceAll(' ', '\u00a0')}.` : ''
}

/** Rolls on charts that the row's text does not name. Without them, nothing on paper would lead there. */
function unspokenRolls({ text, effects }: ChartRow, chartName: ChartNamer): Effect[] {
  const unspoken = (key: string) => !text.toLowerCase().includes(chartName(key)?.toLowerCase() ?? '')
  return effects.filter((effect) => chartsRolledOn([effect]).some(unspoken))
}

function chartSection(
  chart: PrintedChart,
  settings: Partial<PrintSettings> = {},
  chartName: ChartNamer = () => undefined
): Section {
  const { chances } = chart
  const rollTitle = { margin: 'Margin', fumble: 'Total', severity: 'Margin', dice: 'Roll' }[chart.readBy]
  const cells = (row: ChartRow, index: number): Cell[] => {
    // A row with effects and no text would otherwise print blank.
    const shown = settings.effects || !row.text ? row.effects : unspokenRolls(row, chartName)
    const effects = describeEffects(shown, chartName)
    const result = effects.length > 0 ? [row.text && `${row.text}\n`, aside(effects.join('; '))] : row.text
    return [bold(rangeLabel(row)), result, ...(chances ? [percent(chances.rows[index] ?? 0)] : [])]
  }
  const tables = [null, ...BODY_PARTS].map((part): Table => ({
    kind: 'table',
    title: part ? capitalised(part) : undefined,
    columns: [
      { title: rollTitle, align: 'centre' },
      { title: 'Result', grow: true },
      ...(chances ? [{ title: 'Chance', align: 'right' as const }] : [])
    ],
    rows: chart.rows.flatMap((row, index) => (row.bodyPart === part ? [cells(row, index)] : []))
  }))
  return {
    title: chart.name,
    subtitle: howRead(chart) + lastChanged(chart),
    undated: true,
    shares: { columns: 2 },
    columns: chart.rows.length > ONE_COLUMN_ROWS ? 2 : 1,
    blocks:
      chart.rows.length > 0
        ? tables.filter((table) => table.rows.length > 0)
        : [{ kind: 'paragraph', text: aside('This chart has no rows yet.') }],
    legend: [chart.legend, chances?.note].filter(Boolean).join('\n'),
    credit: chart.credit
  }
}

export function chartsDocument(
  charts: readonly PrintedChart[],
  settings?: Partial<PrintSettings>,
  chartName?: ChartNamer
): PrintDocument {
  const [first, second] = charts
  return {
    title: first && !second ? first.name : 'Charts',
    sections: charts.map((chart) => chartSection(chart, settings, chartName))
  }
}

export function chartsPdf(charts: readonly PrintedChart[], options: PdfOptions): Promise<Pdf> {
  const chartName = (key: string) => charts.find((chart) => chart.key === key)?.name
  return renderPdf(chartsDocument(charts, options.settings, chartName), options)
}
