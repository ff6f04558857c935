import type { Effect } from '@shared/effects/effects'
import { type ChartReading, readChart } from '../charts/reading'
import { combined } from '../combat/attack/hit'
import type { Blow } from '../combat/blow/blow'
import { damageUnder, weaponDice } from '../combat/blow/damage'
import { average, type Dice } from '../dice/notation'
import { diceOf } from '../dice/remembered'
import type { Scene } from '../scene/scene'
import { withSteps } from './withSteps'

/** A kill outweighs any damage, and a point of damage any other effect. */
const [KILL, OTHER] = [1e6, 0.01]

/** What one effect is worth to the attacker, with a save or a check taken as even odds. */
function worthOf(effect: Effect, dice: Dice): number {
  if (effect.kind === 'chance') {
    const share = Math.min(1, effect.chance / effect.outOf)
    return gainFrom(effect.passed, dice) * share + gainFrom(effect.failed, dice) * (1 - share)
  }
  if ('failed' in effect) return (gainFrom(effect.passed, dice) + gainFrom(effect.failed, dice)) / 2
  if (effect.kind === 'strike') return -average(dice) * effect.times
  if (!('who' in effect)) return 0
  const onTheFoe = effect.who === 'foe' ? 1 : -1
  if (effect.kind === 'death' || effect.kind === 'dropToZero') return onTheFoe * KILL
  if (effect.kind === 'dying') return (onTheFoe * KILL) / 2
  if (effect.kind === 'weaponDice') return onTheFoe * average(dice) * effect.times
  if (effect.kind === 'extraDamage') return onTheFoe * average(diceOf(effect.dice))
  return onTheFoe * (effect.kind === 'extraAttack' ? -OTHER : OTHER)
}

/** What a row is worth to the attacker, in hit points beyond a plain hit or miss. */
function gainFrom(effects: readonly Effect[], dice: Dice): number {
  const rule = combined(effects.filter((effect) => effect.kind === 'damage'))
  const weapon = average(dice)
  const rolled = { dice, weapon, faces: [], bonuses: [], called: false, multipliers: [] }
  const more = rule ? Math.max(0, damageUnder(rule, rolled) - weapon) : 0
  return effects.reduce((sum, effect) => sum + worthOf(effect, dice), more)
}

/** The row within reach that a player would choose. Of two that are as good, the nearer. */
function shifted(blow: Blow, reading: ChartReading): ChartReading | null {
  const { chart, shift } = reading
  if (!shift) return null
  const dice = weaponDice(blow)
  let [best, most] = [reading, gainFrom(reading.effects, dice)]
  for (let step = 1; step <= shift.limit; step++) {
    for (const chosen of [step, -step]) {
      const other = readChart(chart, reading.number + chosen)
      const gain = gainFrom(other.effects, dice)
      if (gain > most) [best, most] = [{ ...other, shift: { ...shift, chosen } }, gain]
    }
  }
  return best
}

/** At the table a chart shift waits for the player. Here there is nobody to ask. */
export function takingShifts(scene: Scene): Scene {
  return withSteps(scene, { reread: shifted })
}
