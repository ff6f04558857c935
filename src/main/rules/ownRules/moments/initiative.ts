import type { Combatant } from '@shared/fight/fights'
import type { Circumstance } from '@shared/ownRules/circumstances'
import type { RuleEffect } from '@shared/ownRules/effects'
import type { MomentValue } from '@shared/ownRules/values'
import type { InitiativeAsked, InitiativeRoll } from '../../combat/round/steps'
import { sumOf } from '../../core/explain'
import { thrown } from '../../dice/ask'
import { type Dice, totalOf } from '../../dice/notation'
import { weaponInHand } from '../../scene/gear'
import type { Play } from '../../scene/scene'
import type { OwnRules } from '../compile'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import type { Moment } from '../moment'
import { runRules } from '../running'
import { isWielded } from './blows'
import type { Moments } from './steps'

const D10: Dice = { sides: [10], plus: 0 }

type Order = { goes: 'first' | 'last'; rule: string } | null

/** It is a class so that the simulator makes no closures for it. */
class InitiativeMoment implements Moment {
  readonly name = 'initiative'
  readonly key
  readonly other = null
  readonly base
  readonly dice = new DiceInPlay(D10, this)
  readonly shares: Moment['shares'] = []
  readonly secret
  readonly weapon
  order: Order = null
  private kept: Order = null

  constructor(
    readonly play: Play,
    readonly self: Combatant,
    private readonly asked: InitiativeAsked
  ) {
    this.key = asked.key
    this.base = sumOf(asked.modifiers) + asked.speed
    this.secret = self.hidden
    this.weapon = { holderId: self.id, attack: weaponInHand(play.scene, self) }
  }

  /** Dice that a rule has swapped in are its own, even where sides roll as one. */
  throwFirst(dice: Dice): Thrown {
    const { play, self, key, asked } = this
    if (dice === D10) {
      const face = asked.d10()
      return { faces: [face], total: face }
    }
    // Asked directly: `askFaces` is slow for a die that everyone throws in every round.
    const { sides, worth } = thrown(dice)
    const { faces = [] } = play.ask({
      kind: 'roll',
      key: `${key}/initiative`,
      label: `${self.name}: initiative`,
      note: 'Low goes first',
      sides,
      worth,
      rollerId: self.id,
      purpose: 'initiativeRoll'
    })
    return { faces, total: totalOf(dice, faces) }
  }

  is(circumstance: Circumstance): boolean {
    const { asked, play, self, weapon } = this
    return asked.timing.kind === 'weapon' && isWielded(play.scene, self, weapon.attack, circumstance)
  }

  value(name: MomentValue): number | null {
    return name === 'round' ? this.play.scene.fight.round : name === 'speedAdded' ? this.asked.speed : null
  }

  carryOut(effect: RuleEffect, { rule }: { rule: string }): undefined {
    if (effect.kind === 'turn') this.order = { goes: effect.goes, rule }
  }

  partEnded(_rule: string, kept: boolean): void {
    if (kept) this.kept = this.order
    else this.order = this.kept
  }
}

function initiativeRoll(own: OwnRules, play: Play, actor: Combatant, asked: InitiativeAsked): InitiativeRoll {
  const moment = new InitiativeMoment(play, actor, asked)
  runRules(own, moment, own.at.initiative)
  const { dice, shares, order } = moment
  const parts = play.read ? dice.parts() : [{ label: '', value: dice.total() }]
  // `concat` is slow here.
  for (const part of asked.modifiers) parts.push(part)
  for (const part of shares) parts.push(part)
  if (order) parts.push({ label: `${order.rule}: goes ${order.goes}`, value: 0 })
  return { parts, goes: order?.goes }
}

export const initiativeMoment: Moments = (own) =>
  own.at.initiative.length === 0
    ? {}
    : { throws: { initiativeRoll: (play, actor, asked) => initiativeRoll(own, play, actor, asked) } }
