import type { Combatant } from '@shared/fight/fights'
import type { AttackProfile } from '@shared/profile/profile'
import { allowanceOf, weaponsOfRound } from '../../combat/round/allowance'
import type { RoundSteps } from '../../combat/round/steps'
import type { Play, Scene } from '../../scene/scene'
import { Firing, numberOf } from '../firing'
import { type Moment, RuleFault } from '../moment'
import { runRules } from '../running'
import { isWielded } from './blows'
import type { Moments } from './steps'

const MOST_ATTACKS = 50
const NONE_WAITING: readonly Firing[] = []

function nothingHappens(): never {
  throw new RuleFault('nothing can happen at that moment')
}

const lookingAt = (scene: Scene): Play => ({
  scene,
  read: false,
  chain: null,
  ask: nothingHappens,
  record: nothingHappens,
  object: nothingHappens
})

function counting(play: Play, key: string, self: Combatant, attack: AttackProfile, base: number): Moment {
  const { scene } = play
  return {
    name: 'attacksARound',
    play,
    key,
    self,
    other: null,
    weapon: { holderId: self.id, attack },
    base,
    shares: [],
    tellsShares: true,
    secret: self.hidden,
    is: (is) => isWielded(scene, self, attack, is),
    value: (name) => (name === 'round' ? scene.fight.round : null)
  }
}

/** Screens count attacks as they draw, and leave no trace. So the rules are played aloud once, at the round's first attack. */
export const attacksARoundMoment: Moments = (own) => {
  const parts = own.at.attacksARound
  if (parts.length === 0) return {}
  const round: RoundSteps = {
    allowance(allowance, scene, actor, attack) {
      const moment = counting(lookingAt(scene), '', actor, attack, allowance.count)
      for (const ready of parts) {
        const had = moment.shares.length
        const firing = new Firing(ready, moment, NONE_WAITING, null)
        try {
          if (ready.holds(firing)) ready.carryOut(firing)
        } catch (failure) {
          if (!(failure instanceof RuleFault)) throw failure
          moment.shares.length = had
        }
      }
      if (moment.shares.length === 0) return allowance
      return { count: Math.max(0, Math.min(MOST_ATTACKS, numberOf(moment))), modifiers: allowance.modifiers }
    },

    beforeAttack(play, key, attacker) {
      if (attacker.tally.attacksMade.length > 0 || !(play.read || own.listener)) return
      const { scene } = play
      const others = scene.rules.authors.filter((author) => author.round?.allowance !== round.allowance)
      for (const [at, attack] of weaponsOfRound(scene, attacker).entries()) {
        const { count } = allowanceOf(scene, attacker, attack, others)
        runRules(own, counting(play, `${key}-attacks${at}`, attacker, attack, count))
      }
    }
  }
  return { round }
}
