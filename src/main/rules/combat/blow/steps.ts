import type { Place } from '@shared/game/basics'
import type { Chart } from '@shared/charts/charts'
import type { Part } from '@shared/game/explained'
import type { Field } from '@shared/fight/fightActions'
import type { Combatant } from '@shared/fight/fights'
import type { RuleSwitch } from '@shared/houseRules/houseRules'
import type { Rules } from '../../author'
import type { ChartReading } from '../../charts/reading'
import type { Scene } from '../../scene/scene'
import type { Dice } from '../../dice/notation'
import type { Blow, Critical } from './blow'
import type { Manoeuvre } from './manoeuvre'
import type { RolledDamage } from './damage'

/**
 * The steps of one blow, in the order in which they run. A step that returns null leaves the matter to the
 * next author, and then to the book.
 */
export interface BlowSteps {
  manoeuvres?: readonly Manoeuvre[]
  /** Further choices to go with an attack. */
  fields?(scene: Scene, actor: Combatant): Field[]
  /** The places that a shot may be called at. */
  calledShots?(rules: Rules): { place: Place; penalty: number }[]

  /** The target's answer to the blow, as the parts of its AC. */
  defend?(blow: Blow): Part[] | null
  /** Adds to `blow.ac`. */
  armourClass?(blow: Blow): void
  /** Takes from `blow.ac` what does not guard the target, once every author has added to it. */
  unguarded?(blow: Blow): void
  range?(blow: Blow, range: MissileRange): Part | null
  /** Adds to `blow.toHit`, or takes from it. */
  toHit?(blow: Blow): void

  /** The whole die after a natural 20, which is then no longer sure to hit. */
  rollOn?(blow: Blow): number | null
  /** Hit or miss is known. It may still be changed in `blow.hit`, or rolled again with `rollToHit`. */
  judged?(blow: Blow): void
  /** The number that a fumble chart is read at. */
  fumbleTotal?(blow: Blow): Part[] | null
  fumbleChart?(blow: Blow): Chart | null

  locate?(blow: Blow): Place | null
  critical?: {
    part: RuleSwitch & { preset: boolean }
    /** Which of the DM's charts stand in for it. */
    readBy: Chart['readBy']
    read(blow: Blow): Critical | null
  }
  /** May move any chart's reading to another row. */
  reread?(blow: Blow, reading: ChartReading): ChartReading | null

  /** The dice that will be rolled for damage, given those of the book or the last author. */
  damageDice?(dice: Dice, blow: Blow): Dice
  /** Damage is rolled, and no critical has yet been worked out. It may alter `rolled`. */
  damageRolled?(rolled: RolledDamage, blow: Blow): void
  /** What a charge with a lance adds to damage, in place of doubling it. */
  lanceCharge?(blow: Blow): Part[] | null
  /** The damage points that absorbing a blow costs the wearer's armour. */
  armourWear?(blow: Blow, wearer: Combatant, absorbed: number): number | null
  /** The blow has been applied. Any attack made from here counts toward the first one's limit. */
  ended?(blow: Blow): void
}

export type MissileRange = 'pointBlank' | 'short' | 'medium' | 'long'
