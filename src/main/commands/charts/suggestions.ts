import { type Chart, type ChartRow, isForFumbles } from '@shared/charts/charts'
import { type Effect, MAX_EFFECTS, withBranches } from '@shared/effects/effects'
import type { Suggestion } from '@shared/effects/suggestions'
import type { ChartFinder } from '../../rules/charts/namedCharts'
import { suggestEffects } from '../../rules/suggest/rows'

/** By row, so that an edit to a long chart reads only the rows that changed. */
const suggested = { foe: new WeakMap<ChartRow, Suggestion>(), self: new WeakMap<ChartRow, Suggestion>() }

/** A wound and a condition are alike if they touch the same things. */
function traitsOf(effect: Effect): string[] {
  if (effect.kind === 'stun') return ['stunned']
  if (effect.kind === 'rollOn') return [`rolls on ${effect.chart}`]
  return 'states' in effect
    ? [...effect.states, ...effect.modifiers.map(({ stat }) => `modifies ${stat}`)]
    : 'passed' in effect
      ? []
      : [effect.kind]
}

/** A blow that lands on the wrong creature has its own multiplier. */
const coveredBy = (effect: Effect) => (effect.kind === 'strike' ? ['strike', 'damage'] : traitsOf(effect))

/** What a row's text calls for, less what the row already does in its own way. */
export function suggestionsFor(chart: Chart, row: ChartRow, find: ChartFinder): Suggestion {
  const who = isForFumbles(chart) || /fumble/i.test(chart.name) ? 'self' : 'foe'
  const known = suggested[who].get(row)
  if (known) return known
  let namesChart = false
  const read = suggestEffects(row.text, who, (words) => {
    namesChart = true
    return find(words)
  })
  const present = new Set(withBranches(row.effects).flatMap(coveredBy))
  const fresh = read.effects.filter(
    (effect) =>
      !withBranches([effect])
        .flatMap(traitsOf)
        .some((trait) => present.has(trait))
  )
  // A row that the DM has given effects needs no word about what we could not read.
  const settled = row.effects.some(({ kind }) => kind !== 'rollOn')
  const suggestion = {
    effects: fresh.slice(0, MAX_EFFECTS - row.effects.length),
    unread: settled ? [] : read.unread
  }
  // Another chart's name may come and go while this row stays as it is.
  if (!namesChart) suggested[who].set(row, suggestion)
  return suggestion
}
