import type { Combatant } from '@shared/fights'
import type { AttackProfile } from '@shared/profile'
import { hasState } from '../../core/health'
import { attackInHand } from '../../core/sheet/attacks'
import { characterOf, type Scene } from '../scene'
import { isStanding } from '../standing'

/** The weapon that a combatant holds, if it is one that can be dropped. */
export function weaponInHand(scene: Scene, holder: Combatant): AttackProfile | null {
  const held = attackInHand(scene.profileOf(holder).attacks, holder.health, holder.wielding)
  return held.weaponKind ? held : null
}

/** A suit counts as armour while it has damage points. Hide that a creature grew is not a suit. */
export function wearsArmour(scene: Scene, wearer: Combatant): boolean {
  const { source } = wearer
  const suit = source.kind === 'monster' ? source.statBlock.armour : characterOf(scene, wearer)?.armour
  return Boolean(suit) && (scene.profileOf(wearer).armour?.damagePoints?.left ?? 1) > 0
}

export function carriesShield(scene: Scene, bearer: Combatant): boolean {
  return scene.profileOf(bearer).shield !== null
}

/** The mount under a rider, while it is on its feet. */
export function mountOf(scene: Scene, { mountId }: Combatant): Combatant | undefined {
  return scene.combatants.find((other) => other.id === mountId && isStanding(scene, other))
}

/** A rider and a mount charge together, whichever of them declared it. */
export function isCharging(scene: Scene, rider: Combatant): boolean {
  return [rider, mountOf(scene, rider)].some((one) => one && hasState(one.health, 'charging'))
}
