import type { Combatant } from '@shared/fight/fights'
import type { Part } from '@shared/game/explained'
import type { CharacterClass } from '@shared/lists/lists'
import type { Circumstance } from '@shared/ownRules/circumstances'
import type { RuleEffectOf } from '@shared/ownRules/effects'
import type { MomentEffectKind, MomentName } from '@shared/ownRules/moments'
import type { MomentValue } from '@shared/ownRules/values'
import type { AttackProfile } from '@shared/profile/profile'
import type { Blow } from '../combat/blow/blow'
import type { Play } from '../scene/scene'
import type { DiceInPlay } from './diceInPlay'
import type { RollQuestion } from '@shared/dice/questions'

/** One of `MOMENTS` as it happens: what the rules may see, and what they leave for the engine to read. */
export interface Moment {
  /** Hit points that the sheet of `self` counts already, though they are not yet rolled. */
  unrolledHitPoints?(): number
  name: MomentName
  play: Play
  /** Unique to this time that it comes in the action. Questions about its dice begin with it and a slash. */
  key: string
  self: Combatant | null
  other: Combatant | null
  /** The button that was used, or the status that ends. */
  named?: string
  /** It comes to several at once, so each die says whose it is. */
  namesRoller?: boolean
  /** The parts' conditions have been looked at already. */
  settled?: boolean
  /** The weapon in play, and who holds it. */
  weapon?: { holderId: number; attack: AttackProfile }
  /** The blow that it comes in or from. */
  blow?: Blow
  /** The class whose level it is about. */
  class?: CharacterClass
  /** The number in play is `base`, the dice's total, and `shares`. */
  base?: number
  dice?: DiceInPlay
  /** What each rule has added to the number, by its name. */
  shares: Part[]
  /** No sum will show the shares, so each gets a line of the history. */
  tellsShares?: boolean
  /** `key` is that of a happening, which shows the dice of the rules' formulas among its own. */
  keepsDice?: boolean
  /** The moment itself adds to what each firing tells, once it is over. */
  tellsLater?: boolean
  /** The players are not told of what the rules do. */
  secret?: boolean
  /** The rules' dice are rolled by the app whenever the moment's own are. */
  asks?: Pick<RollQuestion, 'upkeep' | 'damage'>
  /** Tells an offer from the same one at another time in the action. */
  about?(): string
  is?(circumstance: Circumstance): boolean
  value?(name: MomentValue): number | null | undefined
  /** Carries out an effect that belongs to this moment. What it gives is told in the history. */
  carryOut?(
    effect: RuleEffectOf<MomentEffectKind>,
    by: { rule: string; amount(formula: string): number }
  ): string | undefined
  /** A part that may call the blow a critical is about to act. */
  criticalMayCome?(): void
  /** A part has fired, or has been stopped on the way and is not `kept`. */
  partEnded?(rule: string, kept: boolean): void
}

/** What keeps a rule from going on. It finishes the sentence "… was stopped: ". */
export class RuleFault extends Error {}

/** What `make` gives. A fault that it meets is raised only when that is called. */
export function onceNeeded<Made extends (by: never) => unknown>(make: () => Made): Made | (() => never) {
  try {
    return make()
  } catch (failure) {
    if (!(failure instanceof RuleFault)) throw failure
    return () => {
      throw failure
    }
  }
}
