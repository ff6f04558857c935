import type { Part } from '@shared/game/explained'
import type { Combatant } from '@shared/fight/fights'
import { type Blow, firstMargin, keyOf, withhold } from '../combat/blow/blow'
import { multiplied } from '../combat/blow/damage'
import type { BlowSteps } from '../combat/blow/steps'
import { choice } from '../combat/fields'
import { isCharging, mountOf } from '../scene/gear'
import { passes } from '../dice/ask'
import { MOST_ROLLS_ON } from '../dice/notation'
import { hasState } from '../core/health'
import { defend } from './defend'
import {
  armourLosesOne,
  criticalsMultiplyBonuses,
  defense,
  escalatingCriticals,
  siz,
  weaponDice
} from './switches'
import { feint } from './feint'
import { berserkAc } from './berserk'

export const LEAST_NATURAL = 18
export const LEAST_MARGIN = 5

/** ×2 to begin with. Each further roll must hit by one more than the last, and a natural 1 never hits. */
function multiplier(blow: Blow): number {
  let times = 2
  for (; times < 2 + MOST_ROLLS_ON; times++) {
    const margin = LEAST_MARGIN + times - 1
    const value = Math.max(2, blow.against - blow.bonus + margin)
    const escalates = passes(blow.play.ask, 20, {
      key: keyOf(blow, `escalate${times + 1}`),
      label: `Roll for ×${times + 1}`,
      note: `A critical, ×${times} so far. Needs ${value} to hit by ${margin}`,
      rollerId: blow.attacker.id,
      verdicts: ['Made it', 'Short'],
      threshold: { passes: 'atLeast', value }
    })
    if (!escalates) break
  }
  return times
}

/** Only Siz gives a mount a damage bonus of its own, and a final stat block has none. */
function mountsWeight({ play: { scene } }: Blow, rider: Combatant): Part[] {
  const mount = mountOf(scene, rider)
  if (!mount || !isCharging(scene, rider) || !scene.rules.on(siz)) return []
  if (mount.source.kind === 'monster' && mount.source.statBlock.final) return []
  return [{ label: `${mount.name}, charging`, value: scene.profileOf(mount).might.damage, source: 'Grenier' }]
}

export const blow: BlowSteps = {
  manoeuvres: [feint],

  fields({ rules }) {
    if (!rules.on(defense)) return []
    return [
      choice(
        'defence',
        'Target’s defence',
        [
          ['standing', 'As usual'],
          ['parry', 'Parry'],
          ['dodge', 'Dodge'],
          ['none', 'None']
        ],
        { key: 'd' }
      )
    ]
  },

  defend(blow) {
    const skill = blow.targetProfile.defense
    return skill && blow.rules.on(defense) ? defend(blow, skill) : null
  },

  unguarded(blow) {
    if (hasState(blow.target.health, 'berserk')) blow.ac = berserkAc(blow.ac)
  },

  /** Strength and race help to break through a parry, so they are no help against a dodge. A penalty stays. */
  toHit({ answer, toHit }) {
    if (answer?.name !== 'dodge') return
    for (const tag of ['strength', 'race'] as const)
      withhold(toHit, tag, 'no help against a dodge', ({ value }) => value > 0)
  },

  critical: {
    part: escalatingCriticals,
    readBy: 'dice',
    read(blow) {
      if ((blow.natural ?? 0) < LEAST_NATURAL || (firstMargin(blow) ?? 0) < LEAST_MARGIN) return null
      const damage = multiplied(multiplier(blow), blow.rules.on(criticalsMultiplyBonuses))
      return { source: 'Grenier', slot: 'escalate', damage }
    }
  },

  /** With no weight to put in its place, the book's doubling stands. */
  lanceCharge(blow) {
    if (!blow.rules.on(weaponDice)) return null
    const own = mountsWeight(blow, blow.attacker)
    return own.length > 0 ? [...own, ...mountsWeight(blow, blow.target)] : null
  },

  armourWear({ rules, play }, wearer, absorbed) {
    if (!rules.on(defense)) return null
    const { armour } = play.scene.profileOf(wearer)
    if (armour?.ward) return absorbed
    const left = armour?.damagePoints?.left ?? 0
    return Math.min(left, rules.on(armourLosesOne) ? 1 : Math.max(1, absorbed))
  }
}
