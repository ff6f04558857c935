import { expect, it } from 'vitest'
import { builtInCharts } from '../../builtins/charts'
import { suggestionsFor } from './suggestions'

it('suggests nothing more for a copy of any built-in row', () => {
  const offered = builtInCharts.flatMap((chart) =>
    chart.rows.flatMap((row) =>
      suggestionsFor(chart, row, () => undefined).effects.map((effect) => `${row.text} (${effect.kind})`)
    )
  )
  expect(offered).toEqual([])
})
