import type { Combatant } from '@shared/fight/fights'
import type { Play } from '../scene/scene'
import type { Blow } from './blow/blow'
import type { RolledDamage } from './blow/damage'
import type { InitiativeAsked, InitiativeRoll } from './round/steps'

/** For an author who throws a fight's dice in its own way. They stand apart, so that it costs the other steps nothing. */
export interface ThrowSteps {
  /** Its own roll for initiative, in place of the book's. */
  initiativeRoll?(play: Play, actor: Combatant, asking: InitiativeAsked): InitiativeRoll | null
  /** The blow is about to be rolled. This may ask, and may settle it as `unrolled`. */
  aboutToRoll?(blow: Blow): void
  /** Rolls and judges the blow in place of `rollToHit`, and says whether it did. It is also told of one that is `unrolled`. */
  roll?(blow: Blow): boolean
  /** Throws the damage in place of the book, with `throwDamage`, and fills in the rest of `rolled`. */
  rollDamage?(rolled: RolledDamage, blow: Blow): boolean
}
