import type { Combatant } from '@shared/fight/fights'
import type { RollPurpose, RollQuestion } from '@shared/dice/questions'
import type { Part } from '@shared/game/explained'
import type { Circumstance } from '@shared/ownRules/circumstances'
import { swapsDice } from '@shared/ownRules/pieces'
import { type Ask, type Reply, thrown } from '../../dice/ask'
import { type Dice, formatDice, highest, lowest, totalOf } from '../../dice/notation'
import type { Play } from '../../scene/scene'
import { atWork } from '../atWork'
import { type OwnRules, type ReadyPart } from '../compile'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import { numberOf, shortened } from '../firing'
import type { Moment } from '../moment'
import { recordFirings, runRules } from '../running'
import type { Moments } from './steps'

/** A sheet stores no larger hit die. */
const HIGHEST_HIT_DIE = 100

class AnyRoll implements Moment {
  readonly name = 'anyRoll'
  readonly key: string
  readonly self: Combatant | null
  readonly other: Combatant | null
  readonly secret: boolean | undefined
  readonly asks: Moment['asks']
  readonly tellsLater: boolean
  readonly shares: Part[] = []
  readonly dice: DiceInPlay
  readonly usual: Dice
  readonly purpose: RollPurpose
  /** What the table gave for the first throw. */
  answer: Reply | null = null

  constructor(
    readonly play: Play,
    private readonly question: RollQuestion,
    private readonly ask: Ask
  ) {
    const { key, sides, worth, rollerId, targetId, secret, upkeep, damage, purpose } = question
    const find = (wanted?: number | null) => play.scene.combatants.find(({ id }) => id === wanted) ?? null
    this.key = key
    // A trap's dice are thrown by its victim, and are not the victim's own.
    this.self = rollerId === targetId && purpose !== 'saveRoll' ? null : find(rollerId)
    this.other = find(targetId)
    this.secret = secret
    this.tellsLater = play.read
    this.asks = { upkeep, damage }
    this.purpose = purpose ?? (damage ? 'damageRoll' : 'otherRoll')
    this.usual = { sides: worth ? sides.map((die, at) => die * Math.sign(worth[at] ?? 1)) : sides, plus: 0 }
    this.dice = new DiceInPlay(this.usual, this)
  }

  throwFirst(dice: Dice): Thrown {
    const { question, play } = this
    // Exact odds would try one face for all those that pass, which a rule may tell apart.
    const usual = play.read ? question : { ...question, threshold: undefined }
    // Other dice have a key of their own, so that the usual ones are still there if the offer is taken back.
    const swapped = () => ({
      ...usual,
      worth: undefined,
      ...thrown(dice),
      key: `${shortened(question.key)}/instead`,
      label: `${question.label} (${this.dice.swappedBy})`,
      threshold: undefined,
      mayCall: undefined
    })
    const { faces = [], total, passed } = (this.answer = this.ask(dice === this.usual ? usual : swapped()))
    return { faces, total: passed === undefined ? (total ?? totalOf(dice, faces)) : NaN }
  }

  is(circumstance: Circumstance): boolean {
    return circumstance === this.purpose
  }

  /** Without the roller's name, which whoever tells of it has given already. */
  get label(): string {
    const label = this.question.label.replace(/^Damage\b/, 'damage')
    return this.self ? label.replace(`${this.self.name}: `, '').replace(`${this.self.name}’s `, '') : label
  }

  about(): string {
    const total = this.dice.first ? numberOf(this) : NaN
    return Number.isNaN(total) ? this.label : `${this.label}, ${total}`
  }
}

/** The engine reads as many faces as it asked for, so whatever else the roll has come to goes on the last. */
function asUsualFaces({ usual, dice }: AnyRoll, total: number): number[] {
  const faces = dice.faces.length === usual.sides.length ? [...dice.faces] : usual.sides.map(() => 0)
  const last = faces.length - 1
  return faces.with(
    last,
    (faces[last] ?? 0) + (total - totalOf(usual, faces)) * Math.sign(usual.sides[last] ?? 1)
  )
}

function replyOf(moment: AnyRoll): Reply {
  const { dice, shares, usual, purpose, play } = moment
  const rolled = numberOf(moment)
  if (moment.answer && (Number.isNaN(rolled) || (!dice.changed() && shares.length === 0)))
    return moment.answer
  // A chart has no rows beyond its dice.
  const [least, most] =
    purpose === 'chartRoll'
      ? [lowest(usual), highest(usual)]
      : purpose === 'hitDieRoll'
        ? [1, HIGHEST_HIT_DIE]
        : [Math.min(0, lowest(usual)), Infinity]
  const total = Math.max(least, Math.min(most, rolled))
  if (moment.answer?.total !== undefined && dice.faces.length === 0) return { total }
  const limit = total === rolled ? [] : [{ label: 'Kept within its range', value: total - rolled }]
  const parts = play.read ? [...dice.parts(), ...shares, ...limit] : []
  return {
    faces: asUsualFaces(moment, total),
    ruled: { faces: dice.faces, shown: dice.shown(), total, parts }
  }
}

/** `before` is null where the dice were not yet thrown, and NaN where the table only called the result. */
function toldOf(
  { dice, label }: AnyRoll,
  was: Dice,
  before: number | null,
  after: number | null
): string | null {
  const first = dice.thrown().total
  if (before === null && dice.swappedBy !== null) {
    const instead = was === dice.firstDice ? 'the maximum' : formatDice(dice.firstDice)
    return `${label}, ${instead} in place of ${formatDice(was)}, for ${after ?? first}`
  }
  const from = before ?? first
  if (after === null || Number.isNaN(after)) return null
  if (after === from) return dice.changed() ? `${label} stays at ${after}` : null
  return `${label}, ${Number.isNaN(from) ? 'as called,' : from} becomes ${after}`
}

/** Not every roll has a sum to show a rule's share in. What this gives tells it, once the dice are thrown. */
function playPart(own: OwnRules, moment: AnyRoll, ready: ReadyPart): (() => void) | undefined {
  const { dice, play } = moment
  const { waiting } = atWork(play)
  const [was, before, fired] = [dice.dice, dice.first && numberOf(moment), waiting.length]
  runRules(own, moment, [ready])
  const firing = waiting.length > fired ? waiting.at(-1) : undefined
  if (!firing || !play.read) return undefined
  const after = dice.first && numberOf(moment)
  return () => {
    const told = toldOf(moment, was, before, after)
    if (told) firing.results.told.unshift(told)
  }
}

export const anyRoll: Moments = (own) => {
  if (own.at.anyRoll.length === 0) return {}
  const parts = own.at.anyRoll.map((ready) => ({ ready, swaps: swapsDice(ready.part) }))
  /** What a rule throws to change a roll is part of that roll. */
  const busy = new WeakSet<Play>()

  function roll(question: RollQuestion, ask: Ask, play: Play): Reply | null {
    if (busy.has(play) || question.sides.length === 0) return null
    const moment = new AnyRoll(play, question, ask)
    busy.add(play)
    try {
      const tellings = parts.flatMap(({ ready, swaps }) => {
        if (ready.rule.key === question.ofRule) return []
        if (!swaps) moment.dice.thrown()
        return playPart(own, moment, ready) ?? []
      })
      const reply = replyOf(moment)
      for (const tell of tellings) tell()
      return reply
    } finally {
      busy.delete(play)
    }
  }
  return { life: { roll, actionEnds: recordFirings } }
}
