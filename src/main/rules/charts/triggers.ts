import type { Binding, Chart } from '@shared/charts/charts'
import { folded } from '@shared/words'

/** Each filter outweighs all the broader ones together. The narrower trigger breaks a tie. */
function specificity({ monster, weapon, damageType, reach, side, when, from }: Binding): number {
  const filters = [monster, weapon, damageType, reach, side].reduce((sum, one) => sum * 2 + (one ? 1 : 0), 0)
  const trigger = when === 'margin' ? from : 1000 + (when === 'threat' ? Math.min(from, 20) : 20)
  return filters * 10_000 + trigger
}

/** Of two that fit a blow, the more specific wins, and then the DM's order. Failing both, "natural 20" beats a threat range of 20, and the older chart wins. */
export function outranks(one: Binding, other: Binding): boolean {
  const plain = Number(one.when === 'natural20') - Number(other.when === 'natural20')
  return (
    (specificity(one) - specificity(other) || (one.precedence ?? 0) - (other.precedence ?? 0) || plain) > 0
  )
}

/** The same for two triggers that fit just the same blows, of which only one can fire. */
function blowsOf(
  { readBy }: Chart,
  { when, from, damageType, reach, weapon, monster, side }: Binding
): string {
  const roll =
    when === 'natural20' || (when === 'threat' && from === 20)
      ? 20
      : when === 'natural1'
        ? 1
        : `${when} ${from}`
  const bySeverity = readBy === 'severity' && when !== 'natural1'
  return JSON.stringify([
    bySeverity,
    roll,
    damageType,
    reach,
    side,
    folded(weapon ?? ''),
    folded(monster ?? '')
  ])
}

export interface Rival {
  chart: Chart
  binding: Binding
}

/** The charts on one trigger, with the one that fires first. `bound` is all that have triggers, oldest first. */
export function rivalsOn(bound: readonly Chart[], chart: Chart, binding: Binding): Rival[] {
  const blows = blowsOf(chart, binding)
  const rivals = bound.flatMap((other) =>
    other.bindings
      .filter((own) => blowsOf(other, own) === blows)
      .map((own) => ({ chart: other, binding: own }))
  )
  const ranked = rivals.sort(
    (a, b) => Number(outranks(b.binding, a.binding)) - Number(outranks(a.binding, b.binding))
  )
  return ranked.filter((rival, at) => ranked.findIndex((one) => one.chart.key === rival.chart.key) === at)
}
