import { trialSchema } from '@shared/odds/odds'
import { readyMadeRules } from '../src/main/builtins/readyMadeRules'
import { simulate } from '../src/main/rules/odds/simulate'
import { perSecond, sampleFight } from './simulation'
import { inTurn, median, toThreeFigures } from './timing'

/** Each of them fires in the sample's ambush, as the smoke test checks. */
export const TEN_RULES = [
  'exploding-damage',
  'maximum-plus-a-roll',
  'cleave',
  'fumbles-wear-weapons',
  'helm-stops-a-critical',
  'notches',
  'slow-two-handers',
  'speed-die',
  'bleeding-out',
  'injuries-at-zero'
]

const PLAN = { warmUp: 6, turns: 21, fights: 300 }
export const OWN_RULES_SKIPPED = { ownRulesCost: null }

export function fightWithTenRules() {
  const rules = readyMadeRules().filter(({ key }) => TEN_RULES.includes(key))
  if (rules.length !== TEN_RULES.length) throw new Error('One of the ten ready-made rules is missing.')
  return sampleFight(rules)
}

/** Processor time for each attack of a simulated fight, with ten rules on ÷ with none. The two take turns. */
export function measureOwnRules(_folder: string, { warmUp, turns, fights } = PLAN) {
  const { tactics } = trialSchema.parse({ fightId: 1 })
  const [withTen, withNone] = [fightWithTenRules(), sampleFight()]
  const rates = Array.from({ length: warmUp + turns }, () => new Map<unknown, number>())
  for (const [scene, seed] of inTurn([withTen, withNone], rates.length))
    rates[seed]?.set(
      scene,
      perSecond(() => simulate(scene, { seed, tactics }, fights).attacks)
    )
  const costs = rates.slice(warmUp).map((rate) => (rate.get(withNone) ?? NaN) / (rate.get(withTen) ?? NaN))
  return { ownRulesCost: toThreeFigures(median(costs)) }
}
