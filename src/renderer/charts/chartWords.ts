import type { Binding, ChartBody, ChartView } from '@shared/charts/charts'
import { listed } from '@shared/words'

export const READ_BY_NAMES = {
  dice: 'its own dice',
  margin: 'the margin of the hit',
  fumble: 'the fumble total',
  severity: 'location and severity'
} as const

export function howRead({ readBy, dice }: Pick<ChartBody, 'readBy' | 'dice'>): string {
  return { dice, margin: 'By margin', fumble: 'By fumble total', severity: 'By severity' }[readBy]
}

function trigger({ when, from }: Binding): string {
  return {
    natural20: 'a natural 20',
    natural1: 'a natural 1',
    threat: `a hit on a natural ${from} or more`,
    margin: `a hit by ${from} or more`
  }[when]
}

/** "Fires on a natural 20 with slashing melee attacks by foes, in place of the built-in result." */
export function describeBinding(binding: Binding, beatenBy?: string): string {
  const { damageType, reach, weapon, monster, side, mode } = binding
  const kinds = [damageType, reach, weapon].filter(Boolean).join(' ')
  const by = [monster, side && (side === 'party' ? 'the party' : 'foes')].filter((one) => one !== null)
  const whose = by.length ? ` by ${by.join(' among ')}` : ''
  const result = mode === 'replace' ? 'in place of' : 'as well as'
  const blows = `on ${trigger(binding)} with ${kinds ? `${kinds} attacks` : 'any attack'}${whose}`
  return beatenBy
    ? `Does not fire ${blows}: ${beatenBy} comes first.`
    : `Fires ${blows}, ${result} the built-in result.`
}

/** The name of the chart that fires in this one's place on a trigger. */
export function beatenBy({ chart, rivals }: ChartView, trigger: number): string | undefined {
  const [first] = rivals[trigger] ?? []
  return first?.key === chart.key ? undefined : first?.name
}

export function whenFired(view: ChartView): string {
  const { bindings } = view.chart
  const firing = bindings.filter((_, at) => !beatenBy(view, at))
  if (firing.length) return `fires on ${listed([...new Set(firing.map(trigger))], 'or')}`
  return bindings.length ? `never fires: ${beatenBy(view, 0)} comes first` : 'rolled by hand only'
}
