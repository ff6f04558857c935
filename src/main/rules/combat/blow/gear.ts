import type { Combatant } from '@shared/fights'
import type { AttackProfile } from '@shared/profile'
import { hasState } from '../../core/health'
import { characterOf, type Scene } from '../scene'

/** The weapon that a combatant holds, if it is one that can be dropped. */
export function weaponInHand(scene: Scene, holder: Combatant): AttackProfile | null {
  const { weaponMishaps } = holder.health
  const attacks = scene
    .profileOf(holder)
    .attacks.filter(({ itemId }) => !weaponMishaps.some(({ attackId }) => attackId === itemId))
  const held =
    attacks.find(({ id }) => id === holder.wielding) ??
    attacks.find(({ hand }) => hand === 'main') ??
    attacks[0]
  return held?.weaponKind ? held : null
}

/** A suit counts as armour while it has damage points. Hide that a creature grew is not a suit. */
export function wearsArmour(scene: Scene, wearer: Combatant): boolean {
  const { source } = wearer
  const suit = source.kind === 'monster' ? source.statBlock.armour : characterOf(scene, wearer)?.armour
  return Boolean(suit) && (scene.profileOf(wearer).armour?.damagePoints?.left ?? 1) > 0
}

export function carriesShield(scene: Scene, bearer: Combatant): boolean {
  return scene.profileOf(bearer).shield !== null && !hasState(bearer.health, 'noShield')
}

export function hasWard({ health }: Combatant): boolean {
  return health.conditions.some(({ wardPoints, waiting }) => wardPoints !== null && !waiting)
}
