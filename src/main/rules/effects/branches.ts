import type { BranchingEffect, Effect } from '@shared/effects/effects'
import type { Combatant } from '@shared/fight/fights'
import {
  abilityCheck,
  CHANCE_VERDICTS,
  type Check,
  rollCheck,
  savingThrow,
  systemShock
} from '../scene/checks'
import { keyFor, type Resolving, subject, weaponOf } from './resolving'
import { hasTrait } from './traits'

const HARMFUL = new Set<Effect['kind']>([
  'damage',
  'extraDamage',
  'weaponDice',
  'strike',
  'dropToZero',
  'death',
  'rollOn'
])

function canHarm(effect: Effect): boolean {
  if ('failed' in effect) return effect.passed.some(canHarm) || effect.failed.some(canHarm)
  return HARMFUL.has(effect.kind)
}

function rolledFor(
  work: Resolving,
  effect: Exclude<BranchingEffect, { kind: 'has' }>,
  who: Combatant
): Check {
  const { play } = work
  const key = keyFor(work, effect.kind === 'check' ? effect.ability : effect.kind)
  const aside = !canHarm(effect)
  if (effect.kind === 'chance') {
    const { chance, outOf } = effect
    const title = `${outOf === 100 ? `${chance}%` : `${chance} in ${outOf}`} chance`
    const parts = [{ label: 'Chance', value: chance }]
    return rollCheck(play, who, {
      key,
      aside,
      title,
      sides: outOf,
      passes: 'atMost',
      parts,
      verdicts: CHANCE_VERDICTS
    })
  }
  const order = { key, adjust: effect.adjust, aside }
  if (effect.kind === 'shock') return systemShock(play, who, order)
  if (effect.kind === 'check') return abilityCheck(play, who, effect.ability, order)
  return savingThrow(play, who, effect.against, {
    ...order,
    peril: effect.poison ? 'poison' : undefined,
    fails: effect.failed,
    foe: subject(work, effect.who === 'self' ? 'foe' : 'self')
  })
}

export function branchTaken(work: Resolving, effect: BranchingEffect): readonly Effect[] {
  const who = subject(work, effect.who)
  if (effect.kind === 'has') {
    const has =
      effect.trait === 'weapon'
        ? weaponOf(work, effect.who) !== null
        : hasTrait(work.play.scene, who, effect.trait)
    return has ? effect.passed : effect.failed
  }
  const check = rolledFor(work, effect, who)
  work.checks.push(check)
  return check.passed ? effect.passed : check.averted ? [] : effect.failed
}
