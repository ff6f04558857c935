import criticals from '@resources/charts/brunborg-criticals.json'
import fumbles from '@resources/charts/brunborg-fumbles.json'
import { type Chart, chartBodySchema } from '@shared/charts'

const files = { 'brunborg-criticals': criticals, 'brunborg-fumbles': fumbles }

export const builtInCharts: Chart[] = Object.entries(files).map(([key, file]) => ({
  ...chartBodySchema.parse(file),
  key,
  builtIn: true
}))
