import type { Effect } from '@shared/effects/effects'
import { type ChartReading, rowCovering } from '../charts/reading'
import type { Blow } from '../combat/blow/blow'
import { hasTrait } from '../effects/traits'
import { lingers } from '../scene/standing'
import { hitLocation, mercy } from './switches'

/** All that a row may do to the target: its gear picks a branch, and a save may go either way. */
function befalling(blow: Blow, effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (!('failed' in effect)) return 'who' in effect && effect.who === 'foe' ? effect : []
    if (effect.kind !== 'has') return befalling(blow, [...effect.passed, ...effect.failed])
    const who = effect.who === 'foe' ? blow.target : blow.attacker
    return befalling(blow, hasTrait(blow.play.scene, who, effect.trait) ? effect.passed : effect.failed)
  })
}

/** Most monsters die at 0 hit points, unless they are knocked out and lose no blood. */
function kills(blow: Blow, { effects }: { effects: readonly Effect[] }): boolean {
  const all = befalling(blow, effects)
  if (all.some(({ kind }) => kind === 'death' || kind === 'dying')) return true
  const bleeds = all.some(({ kind }) => kind === 'bleed')
  const drops = all.some((effect) => effect.kind === 'dropToZero' && (bleeds || !effect.knockout))
  return drops && !lingers(blow.play.scene, blow.target)
}

const isDamage = ({ kind }: Effect) => kind === 'damage'

/** A milder row in place of a fatal one, with the fatal row's damage. */
export function withMercy(blow: Blow, reading: ChartReading): ChartReading | null {
  const { chart, bodyPart, row: spared } = reading
  if (!bodyPart || !spared || !blow.rules.on(hitLocation)) return null
  const degree = blow.rules.choice(mercy)
  if (degree === 'none' || !kills(blow, spared)) return null

  let [row, number] = [spared, reading.number]
  do {
    const below = row.from === null ? null : rowCovering(chart, row.from - 1, bodyPart)
    if (!below || row.from === null) break
    number = row.from - 1
    row = below
  } while (degree === 'untilAlive' && kills(blow, row))
  if (row === spared) return null
  const effects = [...spared.effects.filter(isDamage), ...row.effects.filter((effect) => !isDamage(effect))]
  return { ...reading, number, row, spared, effects }
}
