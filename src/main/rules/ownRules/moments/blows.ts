import { withBranches } from '@shared/effects/effects'
import type { Circumstance } from '@shared/ownRules/circumstances'
import type { MomentName } from '@shared/ownRules/moments'
import type { MomentValue } from '@shared/ownRules/values'
import type { AttackProfile } from '@shared/profile/profile'
import type { Combatant } from '@shared/fight/fights'
import { type Blow, needed } from '../../combat/blow/blow'
import { isFumbled } from '../../combat/blow/roll'
import { isForTwoWeapons } from '../../combat/round/allowance'
import { sumOf } from '../../core/explain'
import { secondWeapon } from '../../scene/gear'
import type { Scene } from '../../scene/scene'
import type { DiceInPlay } from '../diceInPlay'
import type { Moment } from '../moment'

/** What a weapon tells of a blow before there is one. */
export function isWielded(scene: Scene, holder: Combatant, attack: AttackProfile, is: Circumstance): boolean {
  if (is === 'offHand') return attack.hand === 'off' && secondWeapon(scene, holder)?.id === attack.id
  return is === 'missile' ? attack.reach !== 'melee' : is === attack.reach
}

/** Answers the circumstances of `DELIVERY`, and those of the blow's result so far. Any other is false. */
export function isDelivered(blow: Blow, is: Circumstance): boolean {
  const { attack, attacker, order } = blow
  switch (is) {
    case 'hit':
    case 'miss':
      return blow.hit === (is === 'hit')
    case 'critical':
      return blow.result === 'critical'
    case 'fumble':
      return isFumbled(blow)
    case 'shortRange':
      return attack.reach !== 'melee' && order.choices.range !== 'medium' && order.choices.range !== 'long'
    case 'longRange':
      return attack.reach !== 'melee' && order.choices.range === 'long'
    case 'backstab':
      return blow.backstab
    case 'fromBehind':
      return blow.behind
    case 'calledShot':
      return blow.calledShot !== null
    case 'draining':
      return withBranches(attack.onHit).some(({ kind }) => kind === 'drain')
    case 'firstAttack':
      // An attack is counted before it is rolled.
      return !blow.stray && !order.granted && attacker.tally.attacksMade.length <= 1
    default:
      return is === blow.damageType || isWielded(blow.play.scene, attacker, attack, is)
  }
}

export function valueOfBlow(blow: Blow, name: MomentValue): number | null {
  const { play } = blow
  if (name === 'natural' || name === 'margin') return blow[name]
  if (name === 'needed') return blow.unrolled ? null : needed(blow)
  if (name === 'followUps') return play.chain?.followUps ?? 0
  if (name === 'twoWeaponPenalty') return 0 - sumOf(blow.toHit.filter(isForTwoWeapons))
  return name === 'round' ? play.scene.fight.round : null
}

/** A moment of a blow, as its attacker sees it. It is a class so that the simulator makes no closures for it. */
export abstract class BlowMoment implements Moment {
  readonly play
  readonly key
  readonly self
  readonly other
  readonly weapon
  readonly shares: Moment['shares'] = []
  readonly keepsDice = true
  base = 0
  dice: DiceInPlay | undefined

  constructor(
    readonly name: MomentName,
    readonly blow: Blow
  ) {
    this.play = blow.play
    this.key = blow.order.key
    this.self = blow.attacker
    this.other = blow.target
    this.weapon = { holderId: blow.attacker.id, attack: blow.attack }
  }

  is(circumstance: Circumstance): boolean {
    return isDelivered(this.blow, circumstance)
  }

  value(name: MomentValue): number | null {
    return valueOfBlow(this.blow, name)
  }
}
