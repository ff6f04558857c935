import type { DamageType, Place } from '@shared/game/basics'
import type { Binding, Chart } from '@shared/charts/charts'
import type { EffectOf } from '@shared/effects/effects'
import type { Part } from '@shared/game/explained'
import type { Choices, Combatant } from '@shared/fight/fights'
import type { AttackResult, Reading } from '@shared/history/history'
import type { AttackProfile, Profile } from '@shared/profile/profile'
import type { Rules } from '../../author'
import type { ChartReading } from '../../charts/reading'
import type { Change } from '../../scene/change'
import type { Check } from '../../scene/checks'
import type { Happening, Play } from '../../scene/scene'
import { partsWhen } from '../../scene/occasion'
import type { BlowSteps } from './steps'
import type { Manoeuvre } from './manoeuvre'
import type { Thing } from '@shared/treasure/things'

export interface AttackOrder {
  /** The key of the happening. Every question's key begins with it and a slash. */
  key: string
  attackerId: number
  targetId: number
  attackId: string
  /** "strike", or the kind of an author's manoeuvre. */
  manoeuvre: string
  /** To-hit modifiers that come from the round: a second weapon, extra shots, a won attack's bonus. */
  modifiers: readonly Part[]
  /** The answers to `blowFields`. */
  choices: Choices
  /** The fight is run on paper, so nobody else is here for a stray blow to be rolled against. */
  onPaper?: boolean
  /** The arrow that it costs. */
  spent?: Change
  granted?: Granted
}

/** A blow that a rule gives, outside the round's count. */
export interface Granted {
  /** The rule's name. */
  by: string
  /** It has a d20 of its own, hits without one, or keeps that of an earlier blow. */
  roll: 'new' | 'none' | { natural: number; rolledOn: number | null }
  toHit: readonly Part[]
  damage: readonly Part[]
}

/** A change to the weapon's damage. */
export type DamageRule = Omit<EffectOf<'damage'>, 'kind'> & { bonusesToo?: boolean }

/** What one system, or one of the DM's charts, makes of a hit. */
export interface Critical {
  /** A short name for the sums. */
  source: string
  /** Tells its questions from those of the blow's other criticals. */
  slot: string
  reading?: ChartReading
  damage?: DamageRule
  /** Its effects come on top of the others, where like effects would not add. */
  adds?: boolean
}

export interface BoundChart {
  chart: Chart
  binding: Binding
}

/** One blow as it is worked out. Each step reads what the earlier ones wrote. */
export interface Blow {
  play: Play
  rules: Rules
  steps: readonly BlowSteps[]
  order: AttackOrder
  manoeuvre: Manoeuvre
  attacker: Combatant
  target: Combatant
  attackerProfile: Profile
  targetProfile: Profile
  attack: AttackProfile
  ammunition: Thing | null
  /** Set when a fumble sent the weapon this way, with how many fumbles led here. */
  stray: { strike: EffectOf<'strike'>; depth: number } | null
  damageType: DamageType | null
  calledShot: Place | 'other' | null
  backstab: boolean
  behind: boolean

  /** "AC", or the name of what stands in for it. */
  acName: string
  ac: Part[]
  /** What the target does about the blow, in an author's words: `name` as a noun and `doing` as a verb. */
  answer: { name: string; doing: string } | null
  toHit: Part[]
  /** All that is added to the die: `toHit`, and any further dice among `dieParts`. */
  bonus: number
  /** THAC0 less AC. */
  against: number
  leastMargin: number
  /** A natural 20 that is not rolled on hits, whatever its margin. */
  twentyHits: boolean
  cannotMiss: boolean
  /** No die is thrown, and `hit` is settled without one. */
  unrolled: boolean
  /** The rule that made it a hit or a miss, whatever the die. */
  ruledBy: string | null

  /** Null when the table called the result, or no roll was needed. */
  natural: number | null
  /** The natural die was decreed, not rolled. */
  forced: boolean
  /** The d20 with its open-ended rerolls. */
  die: number
  /** What those rerolls came to with the 20, once they have been made. */
  rolledOn: number | null
  /** The first throw and what rules made of it, where any did. */
  dieParts: Part[] | null
  margin: number | null
  hit: boolean

  place: Place | null
  ownCharts: readonly BoundChart[]
  criticals: Critical[]
  readings: ChartReading[]
  checks: Check[]
  /** Results that were considered and left out. */
  setAside: Reading[]
  damageParts: Part[]
  damage: number
  absorbed: number
  /** What house rules took off the damage as it landed. Only for a reader. */
  stopped?: Part[]
  result: AttackResult
  /** What came of a manoeuvre that does no damage, in a few words. */
  outcome: string | null
  changes: Change[]
}

/** The blow that a happening tells of. Its damage and criticals are worked out by then. */
export const blowOf = ({ blow }: Happening): Blow | undefined => blow as Blow | undefined

/** Parts are shared with the profile, so one that stops counting is replaced and never altered. */
export function withhold(
  parts: Part[],
  tag: Part['tag'],
  reason: string,
  onlyIf?: (part: Part) => boolean
): void {
  parts.forEach((part, index) => {
    if (part.tag === tag && !part.unused && (onlyIf?.(part) ?? true))
      parts[index] = { ...part, unused: reason }
  })
}

/** The margin of the first die alone, which is all that a system without open-ended dice sees. */
export function firstMargin({ natural, bonus, against }: Blow): number | null {
  return natural === null ? null : natural + bonus - against
}

/** The least roll that hits, before the rules for a natural 1 and 20. */
export function needed({ against, bonus, leastMargin }: Blow): number {
  return against - bonus + leastMargin
}

export function keyOf(blow: Blow, name: string): string {
  return `${blow.order.key}/${name}`
}

export function chartNamed(blow: Blow, key: string): Chart | undefined {
  return blow.play.scene.library.chart(key)
}

/** The answer of the first author who has one. */
export function firstAnswer<Answer>(
  blow: Blow,
  step: (steps: BlowSteps) => Answer | null | undefined
): Answer | null {
  for (const steps of blow.steps) {
    const answer = step(steps)
    if (answer !== null && answer !== undefined) return answer
  }
  return null
}

/** The target's modifiers whose `when` this blow meets. */
export function partsForTarget(blow: Blow, stat: 'ac' | 'toBeHit'): Part[] {
  const { play, target, attacker, attack, damageType, targetProfile } = blow
  return partsWhen(play.scene, targetProfile.modifiers, stat, {
    bearer: target,
    foe: attacker,
    attack,
    damageType
  })
}
