import type { Part } from '@shared/game/explained'
import type { Circumstance } from '@shared/ownRules/circumstances'
import type { RuleEffect } from '@shared/ownRules/effects'
import type { MomentValue } from '@shared/ownRules/values'
import type { Blow } from '../../combat/blow/blow'
import { askAttackRoll, asNatural, D20, forcedFace, judge } from '../../combat/blow/roll'
import type { ThrowSteps } from '../../combat/throwSteps'
import { sumOf, unlessZero } from '../../core/explain'
import type { Reply } from '../../dice/ask'
import { type Dice, totalOf } from '../../dice/notation'
import type { OwnRules, ReadyPart } from '../compile'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import { runRules } from '../running'
import { BlowMoment, isDelivered } from './blows'
import type { Moments } from './steps'

/** A rule's word that the blow hits or misses. It was given of the `natural` roll, and goes if that does. */
interface Ruling {
  hit: boolean
  by: string
  natural: number | null
}

class RuledMoment extends BlowMoment {
  ruling: Ruling | null = null
  private kept: Ruling | null = null

  carryOut(effect: RuleEffect, { rule }: { rule: string }): undefined {
    if (effect.kind === 'verdict')
      this.ruling = { hit: effect.is === 'hit', by: rule, natural: this.value('natural') }
  }

  partEnded(_rule: string, kept: boolean): void {
    if (kept) this.kept = this.ruling
    else this.ruling = this.kept
  }
}

function aboutToRoll(own: OwnRules, blow: Blow): void {
  const moment = new RuledMoment('attack', blow)
  moment.base = blow.bonus
  runRules(own, moment)
  const { shares, ruling } = moment
  if (shares.length > 0) {
    blow.toHit.push(...shares)
    blow.bonus += sumOf(shares)
  }
  if (!ruling) return
  blow.unrolled = true
  blow.hit = ruling.hit
  blow.ruledBy = ruling.by
}

/** The die is thrown, and the blow judged, only when a rule asks how it went. Until then its dice may be swapped. */
class TheRoll extends RuledMoment {
  private readonly bonus: number
  private readonly forced: number | null
  /** What stands where there is no die. */
  private called: boolean

  constructor(
    blow: Blow,
    /** The table's answer, where it was asked for before any rule was. */
    private readonly reply: Reply | null
  ) {
    super('hitKnown', blow)
    this.bonus = blow.bonus
    this.called = blow.hit
    this.forced = blow.unrolled ? null : forcedFace(blow)
    this.base = blow.unrolled ? NaN : blow.bonus + (this.forced ?? 0)
    if (!blow.unrolled && this.forced === null) this.dice = new DiceInPlay(D20, this)
  }

  throwFirst(dice: Dice): Thrown {
    const { passed, faces = [], ruled } = this.reply ?? askAttackRoll(this.blow, dice)
    if (ruled) return { faces: [ruled.shown], total: ruled.total, parts: ruled.parts }
    if (passed === undefined) return { faces, total: totalOf(dice, faces) }
    this.called = passed
    return { faces: [], total: NaN }
  }

  /** Brings the blow up to date with what the rules have done so far. */
  judge(): void {
    const { blow, dice } = this
    const shown = dice ? dice.shown() : (this.forced ?? NaN)
    if (Number.isNaN(shown)) {
      blow.hit = this.called
      blow.natural = blow.margin = null
    } else {
      const natural = asNatural(shown)
      blow.bonus = this.bonus + sumOf(this.shares) + (dice?.total() ?? shown) - natural
      judge(blow, natural)
    }
    if (this.ruling?.natural === blow.natural) blow.hit = this.ruling.hit
  }

  override is(circumstance: Circumstance): boolean {
    if (circumstance === 'hit' || circumstance === 'miss' || circumstance === 'fumble') this.judge()
    return super.is(circumstance)
  }

  override value(name: MomentValue): number | null {
    if (name === 'roll' || name === 'most') return name === 'most' ? 20 : this.forced
    if (name === 'natural' || name === 'margin') this.judge()
    if (name !== 'needed' || this.blow.unrolled) return super.value(name)
    return this.blow.against + this.blow.leastMargin - this.bonus - sumOf(this.shares)
  }
}

function dieParts(blow: Blow, dice: DiceInPlay): Part[] {
  const rolledOn = blow.die - (blow.natural ?? 0)
  return [...dice.parts(), ...unlessZero('Open-ended', rolledOn)]
}

function roll(own: OwnRules, blow: Blow, reply: Reply | null = null): true {
  const moment = new TheRoll(blow, reply)
  runRules(own, moment, own.at.hitKnown)
  moment.judge()
  const { dice, shares, ruling } = moment
  if (ruling?.natural === blow.natural) blow.ruledBy = ruling.by
  if (blow.natural === null) return true
  blow.forced = !dice || dice.turned || dice.dice.sides.length !== 1 || dice.dice.sides[0] !== 20
  if (shares.length > 0) blow.toHit.push(...shares)
  if (blow.play.read && dice?.changed()) blow.dieParts = dieParts(blow, dice)
  return true
}

const VERDICTS: readonly Circumstance[] = ['hit', 'miss', 'fumble']

/** How a blow must go for any of these parts to act. Null if one of them looks at something else first. */
function verdictsAwaited(parts: readonly ReadyPart[]): Circumstance[] | null {
  const firsts = parts.flatMap(
    ({
      part: {
        conditions: [first]
      }
    }) => (first?.kind === 'circumstance' && !first.not && VERDICTS.includes(first.is) ? first.is : [])
  )
  return firsts.length === parts.length ? firsts : null
}

/** Most rolls are no fumble, and need no moment. */
function rollAwaiting(own: OwnRules, blow: Blow, verdicts: readonly Circumstance[]): true {
  if (blow.unrolled || forcedFace(blow) !== null) return roll(own, blow)
  const reply = askAttackRoll(blow, D20)
  const face = reply.ruled || reply.passed !== undefined ? undefined : reply.faces?.[0]
  if (face === undefined) return roll(own, blow, reply)
  judge(blow, face)
  for (const verdict of verdicts) if (isDelivered(blow, verdict)) return roll(own, blow, reply)
  return true
}

/** A manoeuvre that is worth its margin strikes nobody, so it is no attack to these rules. */
export const attackMoments: Moments = (own) => {
  const throws: ThrowSteps = {}
  if (own.at.attack.length > 0)
    throws.aboutToRoll = (struck) => void (struck.manoeuvre.byMargin || aboutToRoll(own, struck))
  const verdicts = own.listener ? null : verdictsAwaited(own.at.hitKnown)
  if (own.at.hitKnown.length > 0)
    throws.roll = (struck) =>
      !struck.manoeuvre.byMargin && (verdicts ? rollAwaiting(own, struck, verdicts) : roll(own, struck))
  return { throws }
}
