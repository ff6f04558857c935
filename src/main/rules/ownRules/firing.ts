import type { Ability } from '@shared/game/basics'
import type { Combatant } from '@shared/fight/fights'
import type { Role } from '@shared/ownRules/conditions'
import { whatDiceDecide, whatDiceGive } from '@shared/ownRules/asking'
import type { RuleEffect } from '@shared/ownRules/effects'
import type { RuleCounter } from '@shared/ownRules/ownRules'
import { COPPERS } from '@shared/treasure/coins'
import { MOMENT_VALUES, type PersonalValue } from '@shared/ownRules/values'
import type { ChartReading } from '../charts/reading'
import { type Counter, countOf } from '../core/counters'
import { sumOf } from '../core/explain'
import { rollDice } from '../dice/ask'
import type { Dice } from '../dice/notation'
import type { Change } from '../scene/change'
import type { Check } from '../scene/checks'
import { weaponInHand } from '../scene/gear'
import { roundedDown } from './amounts'
import type { ReadyPart } from './compile'
import { type ReadyCounter, startFor } from './counts'
import type { Person } from './facts'
import { type Moment, RuleFault } from './moment'
import type { TraceStep } from './trace'
import type { Character } from '@shared/party/characters'
import { partyCountOf } from '../scene/partyCounts'
import { characterOf } from '../scene/scene'
import { alteredCharacter, isSheetChange } from '../scene/sheetChanges'

/** No amount in a campaign comes near it. */
export const LARGEST_AMOUNT = 9_999_999
/** A key is stored with at most 200 characters, and rules that set one another off lengthen it. */
const LONGEST_KEY = 120

export function shortened(key: string, longest = LONGEST_KEY): string {
  if (key.length <= longest) return key
  let hash = 0
  for (const letter of key) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0
  return `own-${hash.toString(36)}`
}

/** A formula's value for an effect, which cannot do without it. */
export function asKnown(formula: string, value: number): number {
  if (Math.abs(value) <= LARGEST_AMOUNT) return value
  throw new RuleFault(
    Number.isNaN(value)
      ? `“${formula}” needs something that is not known here, such as the ${MOMENT_VALUES.natural} of a called hit, or an attacker where there is none`
      : `“${formula}” comes to more than 9,999,999`
  )
}

/** The number in play, as the rules have left it. */
export const numberOf = ({ base = 0, dice, shares }: Moment): number =>
  base + (dice?.total() ?? 0) + sumOf(shares)

/** How far a change will move one of its target's values. */
export function shiftIn(value: PersonalValue, change: Change): number {
  if (change.kind === 'heal' || change.kind === 'damage')
    return value !== 'hp' ? 0 : change.kind === 'heal' ? change.amount : -change.amount
  if (change.kind === 'coins') return value === 'gold' ? change.by / COPPERS.gp : 0
  if (change.kind === 'xp') return value === 'xp' ? change.by : 0
  return change.kind === 'ability' && change.ability === value ? change.by : 0
}

/** What a firing leaves to be recorded, once the happening that it came in is over. */
export interface Results {
  changes: Change[]
  /** Those of hidden counters, which nobody is asked about. */
  bookkeeping: Change[]
  checks: Check[]
  readings: ChartReading[]
  /** What no change tells: "The critical is an ordinary hit". */
  told: string[]
  /** The dice whose totals no change shows: "rolled 5". Only for a reader. */
  rolled?: string[]
  /** What puts the changes right, just before they are recorded. */
  beforehand: (() => void)[]
  /** What follows, such as an attack or time passing. */
  afterwards: (() => void)[]
}

function sumOver(results: Results | null, amountOf: (change: Change) => number): number {
  if (!results) return 0
  let sum = 0
  for (const change of results.changes) sum += amountOf(change)
  for (const change of results.bookkeeping) sum += amountOf(change)
  return sum
}

/** It is a class, and works out nothing until asked, as the simulator makes one for nearly every condition. */
class InMoment implements Person {
  readonly scene

  constructor(
    readonly one: Combatant,
    private readonly moment: Moment
  ) {
    this.scene = moment.play.scene
  }

  weapon() {
    const { weapon } = this.moment
    return weapon?.holderId === this.one.id ? weapon.attack : weaponInHand(this.scene, this.one)
  }

  get resting(): boolean {
    return this.moment.is?.('byRest') ?? false
  }
}

/** One part of a rule at one moment. It answers the part's formulas and conditions, and gathers what it does. */
export class Firing {
  /** Something was done, and not only offered. */
  fired = false
  stepsTaken = 0
  /** The one that is being carried out. */
  effect: RuleEffect | null = null
  /** Whom a "for each" has come to, and the ability that was picked. */
  each: Combatant | null = null
  ability: {
    name: Ability
    score: number
    racialAdjustment: number
    prime: boolean
    unlikePrime: boolean
  } | null = null
  /** Null for the many parts that only change the number in play. */
  gathered: Results | null = null
  private remembered: Map<string, number> | null = null
  private met: Person | null = null
  private asked: string[] | null = null

  constructor(
    readonly ready: ReadyPart,
    readonly moment: Moment,
    /** Earlier firings whose results are not yet recorded, and count all the same. */
    private readonly waiting: readonly Firing[],
    readonly steps: TraceStep[] | null
  ) {}

  get results(): Results {
    return (this.gathered ??= {
      changes: [],
      bookkeeping: [],
      checks: [],
      readings: [],
      told: [],
      beforehand: [],
      afterwards: []
    })
  }

  /** That of its happening. */
  get key(): string {
    // With a slash, its questions would be taken for those of the happening that it came in.
    const { key, play } = this.moment
    return shortened(`${play.read ? key.replaceAll('/', '.') : key}~${this.ready.key}`)
  }

  /** For a question. One about the moment's own dice is kept with the moment's happening. */
  keyFor(name: string, of: 'rule' | 'moment' = 'rule'): string {
    const asked = (this.asked ??= [])
    let earlier = 0
    for (const each of asked) if (each === name) earlier++
    asked.push(name)
    const start = of === 'rule' ? `${this.key}/` : `${shortened(this.moment.key)}/${this.ready.key}.`
    return `${start}${name}${earlier ? earlier + 1 : ''}`
  }

  /** What every die of a rule is asked with. */
  rollDetails(name: string, label: string, of: 'rule' | 'moment' = 'rule') {
    const { self, secret, play, namesRoller, asks } = this.moment
    const { rule } = this.ready
    const key = this.keyFor(name, of)
    const title = namesRoller && self ? `${rule.name} (${self.name})` : rule.name
    return {
      key,
      label: play.read && label ? `${title}: ${label}` : title,
      rollerId: self?.id ?? null,
      secret,
      upkeep: asks?.upkeep,
      damage: asks?.damage,
      purpose: of === 'moment' && this.moment.name === 'hitDie' ? ('hitDieRoll' as const) : undefined,
      ofRule: rule.key
    }
  }

  remember(name: string, value: number): void {
    ;(this.remembered ??= new Map()).set(name, value)
  }

  who(role: Role): Combatant | null {
    return role === 'self' ? this.moment.self : role === 'other' ? this.moment.other : this.each
  }

  person(one: Combatant): Person {
    return this.met?.one === one ? this.met : (this.met = new InMoment(one, this.moment))
  }

  get hasPending(): boolean {
    return this.gathered !== null || this.waiting.length > 0
  }

  /** The sum over what is proposed and not yet recorded. */
  pending(amountOf: (change: Change) => number): number {
    let sum = 0
    for (const { gathered } of this.waiting) sum += sumOver(gathered, amountOf)
    return sum + sumOver(this.gathered, amountOf)
  }

  /** A character as it will be once what is proposed is recorded, so that nothing is spent twice. */
  sheetOf(one: Combatant): Character | undefined {
    const { scene } = this.moment.play
    let character = characterOf(scene, one)
    this.pending((change) => {
      if (character && change.targetId === one.id && isSheetChange(change))
        character = alteredCharacter(scene, character, change)?.after ?? character
      return 0
    })
    return character
  }

  /** Whose count it is. For the party's anyone will do, even at a moment that is about nobody. */
  holderOf(counter: RuleCounter, role: Role): Combatant | null {
    if (counter.of !== 'party') return this.who(role)
    return this.moment.self ?? this.moment.play.scene.combatants[0] ?? null
  }

  coreOf(counter: ReadyCounter, one: Combatant): Counter {
    return counter.coreFor(counter.of === 'weapon' ? this.person(one).weapon().weaponKind : null)
  }

  countOf(counter: ReadyCounter, one: Combatant): number {
    const { scene } = this.moment.play
    const core = this.coreOf(counter, one)
    const stored = counter.of === 'party' ? partyCountOf(scene, core) : countOf(one, core)
    return startFor(counter, scene, one) + stored + (this.hasPending ? this.pendingCount(core, one) : 0)
  }

  private pendingCount({ id }: Counter, one: Combatant): number {
    return this.pending((change) =>
      (change.kind === 'partyCount' || (change.kind === 'count' && change.targetId === one.id)) &&
      change.counter.id === id
        ? change.by
        : 0
    )
  }

  throwDice(dice: Dice, label = '', note?: string): number {
    const { play, keepsDice } = this.moment
    if (this.ready.onlyRead) throw new RuleFault('no dice are rolled at that moment')
    const details = this.rollDetails('dice', label, keepsDice ? 'moment' : 'rule')
    return rollDice(play.ask, dice, note ? { ...details, note } : details)
  }

  roll(sides: readonly number[]): number {
    const { effect, moment, ready } = this
    const dice = { sides, plus: 0 }
    if (!moment.play.read) return this.throwDice(dice)
    const label = effect ? whatDiceGive(effect, ready.rule) : ''
    const tested = effect ?? ready.part
    const decides = 'conditions' in tested
    const note = decides ? whatDiceDecide(tested.conditions, ready.rule, ready.part) : undefined
    const total = this.throwDice(dice, label, note)
    if (sides.length > 0 && (decides || effect?.kind === 'remember'))
      (this.results.rolled ??= []).push(`rolled ${total}${label && ` for ${label}`}`)
    return total
  }

  recall(name: string): number {
    return this.remembered?.get(name) ?? NaN
  }

  known(formula: string): number {
    return asKnown(formula, this.ready.amount(formula)(this))
  }

  amount(formula: string): number {
    return roundedDown(this.known(formula))
  }
}
