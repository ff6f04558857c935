import type { Field } from '@shared/fight/fightActions'
import type { Combatant } from '@shared/fight/fights'
import type { Part } from '@shared/game/explained'
import { signed } from '@shared/words'
import { auraBearers, feelsAura, powersOf } from '../../scene/powers'
import type { Scene } from '../../scene/scene'
import { toggle } from '../fields'
import type { Blow } from './blow'

/** Auras do not add up. */
function strongest(scene: Scene, bearers: readonly Combatant[]): Part | null {
  const [bearer] = bearers.toSorted((a, b) => powersOf(scene, b).aura - powersOf(scene, a).aura)
  return bearer ? { label: `${bearer.name}’s aura`, value: -powersOf(scene, bearer).aura } : null
}

/** There is no map. One who strikes the bearer in melee is surely within 10 feet, and the DM ticks any other. */
export function auraPart({ play: { scene }, attacker, target, attack, order }: Blow): Part | null {
  const ticked = order.choices.inAura === true
  if (!ticked && (attack.reach !== 'melee' || powersOf(scene, target).aura === 0)) return null
  const bearers = auraBearers(scene)
  if (bearers.length === 0 || !feelsAura(scene, attacker)) return null
  return strongest(
    scene,
    bearers.filter(({ id }) => (ticked ? id !== attacker.id : id === target.id))
  )
}

export function auraField(scene: Scene, actor: Combatant): Field[] {
  const bearers = auraBearers(scene)
  const aura =
    bearers.length > 0 &&
    feelsAura(scene, actor) &&
    strongest(
      scene,
      bearers.filter(({ id }) => id !== actor.id)
    )
  return aura ? [toggle('inAura', `In ${aura.label} ${signed(aura.value)}`)] : []
}
