import type { Choices, Combatant } from '@shared/fight/fights'
import type { RuleEffectOf } from '@shared/ownRules/effects'
import { resolveAttack } from '../../combat/attack'
import { spendShot } from '../../combat/blow/ammunition'
import type { Blow, Granted } from '../../combat/blow/blow'
import { noteAttackOn } from '../../combat/blow/firstAttack'
import { unlessZero } from '../../core/explain'
import { isMislaid } from '../../core/health'
import { MOST_SET_OFF } from '../../scene/chain'
import { weaponInHand } from '../../scene/gear'
import { isFight } from '../../scene/scene'
import { isStanding } from '../../scene/standing'
import { asNewCause } from '../atWork'
import { shortened } from '../firing'
import { RuleFault } from '../moment'
import type { Carrier } from './carrier'

/** Leaves room for the keys of its stray blows, and of the rules that answer them. */
const LONGEST_KEY = 80
const OF_THE_WEAPON = /^(range|damageType|burns|\w+Ammunition)$/
const SPENT_BY_ONE_BLOW = /^(backstab|calledShot)$/

/** A further blow is struck as the one before it was, as far as that still holds. */
function choicesAfter({ order, target }: Blow, victim: Combatant): Choices {
  const holds = (name: string) =>
    victim === target ? !SPENT_BY_ONE_BLOW.test(name) : OF_THE_WEAPON.test(name)
  return Object.fromEntries(Object.entries(order.choices).filter(([name]) => holds(name)))
}

/** Where there is no die to keep, one is thrown. */
function rollOf(roll: RuleEffectOf<'attack'>['roll'], blow: Blow | undefined): Granted['roll'] {
  if (roll !== 'same') return roll
  return !blow || blow.natural === null ? 'new' : { natural: blow.natural, rolledOn: blow.rolledOn }
}

const isThere = ({ health, left }: Combatant) => !health.dead && left !== 'fled'

/** It is struck at once, or as soon as the blow under way is over. */
export const grantAttack: Carrier<'attack'> = (effect, firing) => {
  const { play, blow } = firing.moment
  const { scene } = play
  const [attacker, target] = [firing.who(effect.who), firing.who(effect.on)]
  if (!isFight(scene) || !attacker || !target || !isThere(target)) return false
  const by = firing.ready.rule.name
  const toHit = unlessZero(by, firing.amount(effect.toHit))
  const damage = unlessZero(by, firing.amount(effect.damage))
  const { afterwards } = firing.results
  const key = shortened(`${firing.key}>${afterwards.length + 1}`, LONGEST_KEY)
  // One who is already down may be given a last blow, but one who falls while it waits loses it.
  const stood = isStanding(scene, attacker) && firing.moment.name !== 'dropped'

  const strike = () => {
    if (!isThere(target) || (stood && !isStanding(scene, attacker))) return
    const held =
      blow?.attacker === attacker && scene.profileOf(attacker).attacks.find(({ id }) => id === blow.attack.id)
    const earlier = held && !isMislaid(held, attacker.health) ? blow : undefined
    const attack = earlier?.attack ?? weaponInHand(scene, attacker)
    const choices = earlier ? choicesAfter(earlier, target) : {}
    // A shot that missed, and now hits with no roll, is the same shot.
    const sameShot = earlier && !earlier.hit && effect.roll === 'none'
    if (attack.reach === 'melee') attacker.tally.inMelee = target.tally.inMelee = true
    resolveAttack(play, {
      key,
      attackerId: attacker.id,
      targetId: target.id,
      attackId: attack.id,
      manoeuvre: 'strike',
      modifiers: earlier?.order.modifiers ?? [],
      choices,
      onPaper: play.chain?.onPaper,
      spent: sameShot ? undefined : spendShot(play, attacker, attack, choices),
      granted: { by, roll: rollOf(effect.roll, blow), toHit, damage }
    })
    noteAttackOn(target)
  }

  afterwards.push(() => {
    const { chain } = play
    if (!chain) return asNewCause(play, strike)
    if (chain.waiting.length >= chain.blows)
      throw new RuleFault(`one attack sets off at most ${MOST_SET_OFF.blows} blows`)
    chain.waiting = [() => asNewCause(play, strike), ...chain.waiting]
  })
  return true
}
