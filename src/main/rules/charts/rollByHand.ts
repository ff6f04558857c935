import type { BodyPart } from '@shared/game/basics'
import type { Chart } from '@shared/charts/charts'
import { type Effect, type EffectOf, withBranches } from '@shared/effects/effects'
import { describeEffects } from '@shared/effects/effectWords'
import { type Ask, passes } from '../dice/ask'
import { CHANCE_VERDICTS } from '../scene/checks'
import {
  type ChartReading,
  MAX_CHART_DEPTH,
  MAX_CHART_ROLLS,
  readChart,
  rollChartDice,
  withinChart
} from './reading'

export interface HandReading extends ChartReading {
  /** The treasure that the row gave, with its own dice still to be rolled. */
  hauls: string[]
  /** Whom it brought, with their numbers still to be rolled. */
  creatures: EffectOf<'encounter'>[]
}

/** Any other chance would fall on a creature, and there is none. */
const leadsOn = (effect: Effect) =>
  withBranches([effect]).some(({ kind }) => kind === 'treasure' || kind === 'encounter' || kind === 'rollOn')

/** Rolls a chart with nobody to apply it to, and then whatever charts its rows send the DM on to. */
export function rollByHand(
  ask: Ask,
  chartOf: (key: string) => Chart | undefined,
  first: Chart,
  { plus, bodyPart }: { plus: number; bodyPart: BodyPart | null }
): HandReading[] {
  const readings: HandReading[] = []

  function happens(effect: EffectOf<'chance'>, key: string): boolean {
    const [label = ''] = describeEffects([effect], (other) => chartOf(other)?.name)
    const threshold = { passes: 'atMost', value: effect.chance } as const
    return passes(ask, effect.outOf, { key, label, rollerId: null, threshold, verdicts: CHANCE_VERDICTS })
  }

  function follow(reading: HandReading, effects: readonly Effect[], from: string, depth: number): void {
    for (const [at, effect] of effects.entries()) {
      const key = `${from}/${at}`
      if (effect.kind === 'treasure') reading.hauls.push(effect.haul)
      if (effect.kind === 'encounter') reading.creatures.push(effect)
      if (effect.kind === 'chance' && leadsOn(effect)) {
        if (happens(effect, key)) follow(reading, effect.passed, `${key}y`, depth)
        else follow(reading, effect.failed, `${key}n`, depth)
      }
      if (effect.kind !== 'rollOn') continue
      const next = effect.chart === null ? reading.chart : chartOf(effect.chart)
      for (let time = 0; time < effect.times; time++) {
        if (!next) reading.unused = 'The chart that it rolls on is gone.'
        else if (depth >= MAX_CHART_DEPTH || readings.length >= MAX_CHART_ROLLS)
          reading.unused = 'The rolling stops here.'
        else roll(next, `${key}.${time}`, depth + 1, 0)
      }
    }
  }

  function roll(chart: Chart, key: string, depth: number, added: number): void {
    const total = rollChartDice(ask, chart, { key, rollerId: null }) + added
    const part = chart.readBy === 'severity' ? (bodyPart ?? 'torso') : null
    const reading = {
      ...readChart(chart, added ? withinChart(chart, total) : total, part),
      hauls: [],
      creatures: []
    }
    readings.push(reading)
    follow(reading, reading.effects, key, depth)
  }

  roll(first, 'roll', 0, plus)
  return readings
}
