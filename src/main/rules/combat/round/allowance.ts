import type { Part } from '@shared/game/explained'
import type { Combatant } from '@shared/fight/fights'
import type { AttackProfile } from '@shared/profile/profile'
import { secondWeapon, weaponInHand } from '../../scene/gear'
import type { Scene } from '../../scene/scene'
import { whyUnableToAttack } from '../../scene/standing'
import { isMislaid } from '../../core/health'
import { attacksThisRound, ONCE } from './pace'
import type { Allowance, RoundSteps } from './steps'

export const TWO_WEAPON_PENALTY = { main: -2, off: -4 }
const HANDS = { main: 'Two weapons', off: 'Off-hand weapon' }

export const isForTwoWeapons = ({ label }: Part): boolean => label === HANDS.main || label === HANDS.off

function twoWeaponParts(scene: Scene, actor: Combatant, hand: 'main' | 'off'): Part[] {
  const { reaction, ambidextrous } = scene.profileOf(actor)
  const value = Math.min(0, TWO_WEAPON_PENALTY[hand] + reaction)
  return ambidextrous || value === 0 ? [] : [{ label: HANDS[hand], value }]
}

function byTheBook(scene: Scene, actor: Combatant, attack: AttackProfile): Allowance {
  const { rate } = attack
  if (rate.num === 0 && scene.profileOf(actor).routine)
    return { count: attacksThisRound({ num: attack.blowsInstead, den: 1 }, actor), modifiers: [] }
  const second = secondWeapon(scene, actor)
  if (second?.id === attack.id)
    return { count: attacksThisRound(ONCE, actor), modifiers: twoWeaponParts(scene, actor, 'off') }
  const count = attacksThisRound(rate, actor)
  return { count, modifiers: second && attack.reach === 'melee' ? twoWeaponParts(scene, actor, 'main') : [] }
}

export function allowanceOf(
  scene: Scene,
  actor: Combatant,
  attack: AttackProfile,
  authors = scene.rules.authors
): Allowance {
  let allowance = byTheBook(scene, actor, attack)
  for (const { round } of authors)
    allowance = round?.allowance?.(allowance, scene, actor, attack) ?? allowance
  return allowance
}

/** The attacks already made that count against this weapon's allowance. */
function used(scene: Scene, actor: Combatant, attack: AttackProfile): number {
  const { attacksMade, lostTurn } = actor.tally
  if (lostTurn) return Infinity
  if (attacksMade.length === 0) return 0
  let own = 0
  for (const id of attacksMade) if (id === attack.id) own++
  if (own === attacksMade.length) return own
  const { routine, attacks } = scene.profileOf(actor)
  if (routine) {
    // An alternative takes the place of the whole routine.
    const alternative = (id: string) => attacks.find((other) => other.id === id)?.rate.num === 0
    return attacksMade.some((id) => id !== attack.id && (alternative(id) || alternative(attack.id)))
      ? Infinity
      : own
  }
  const second = secondWeapon(scene, actor)
  return second?.id === attack.id ? own : attacksMade.filter((id) => id !== second?.id).length
}

/** A turn before initiative holds one attack. The rest wait for the actor's own. */
export function isEarly({ fight: { turns } }: Scene, { id }: Combatant): boolean {
  // Such turns come first, which spares most rounds the search.
  if (turns[0]?.kind !== 'early') return false
  const present = turns.find(({ done }) => !done)
  return present?.kind === 'early' && present.combatantId === id
}

export function attacksLeftWith(
  scene: Scene,
  actor: Combatant,
  attack: AttackProfile,
  { count } = allowanceOf(scene, actor, attack)
): number {
  return Math.max(0, (isEarly(scene, actor) ? Math.min(1, count) : count) - used(scene, actor, attack))
}

/** The weapons of its round: the one in hand and a second, or a monster's whole routine. */
export function weaponsOfRound(scene: Scene, actor: Combatant): AttackProfile[] {
  const inHand = weaponInHand(scene, actor)
  const { routine, attacks } = scene.profileOf(actor)
  if (routine && inHand.rate.num > 0)
    return attacks.filter((one) => one.rate.num > 0 && !isMislaid(one, actor.health))
  const second = secondWeapon(scene, actor)
  return second ? [inHand, second] : [inHand]
}

/** The attacks still to come this round, in order, less any won from a chart. */
export function attacksToCome(scene: Scene, actor: Combatant): AttackProfile[] {
  const toCome: AttackProfile[] = []
  if (whyUnableToAttack(scene, actor)) return toCome
  for (const attack of weaponsOfRound(scene, actor)) {
    for (let left = attacksLeftWith(scene, actor, attack); left > 0; left--) toCome.push(attack)
  }
  return toCome
}

export function closingChanceOf(scene: Scene, actor: Combatant): RoundSteps['closing'] {
  if (actor.tally.lostTurn) return undefined
  for (const { round } of scene.rules.authors)
    if (round?.closing?.isOpenTo(scene, actor)) return round.closing
  return undefined
}
