import type { Part } from '@shared/game/explained'
import { type Field, withPresets } from '@shared/fight/fightActions'
import type { Combatant, Turn } from '@shared/fight/fights'
import type { AttackProfile } from '@shared/profile/profile'
import type { CombatantDetail } from '@shared/fight/fightViews'
import type { Rules } from '../../author'
import type { ActionRule, DeclarationRule, Timing } from '../actionRule'
import type { Play, Scene } from '../../scene/scene'

/** How often a weapon may be used this round, and what that costs its next attack. */
export interface Allowance {
  count: number
  modifiers: Part[]
}

/** One combatant's place in the round, and how it came by it. */
export interface Placing {
  turns: Turn[]
  parts: Part[]
  totalLabel(): string
}

/** What the book would make one combatant's initiative of. */
export interface InitiativeAsked {
  /** A question's key must begin with this. */
  key: string
  /** Throws its d10, or gives that of its side. */
  d10(): number
  modifiers: readonly Part[]
  timing: Timing
  /** What will be added afterwards for the time that its action takes. */
  speed: number
}

export interface InitiativeRoll {
  /** The die and every modifier, without the speed. */
  parts: Part[]
  /** Its turn stands outside the order, whatever it rolled. */
  goes?: 'first' | 'last'
}

/** What an author may add to the running of a round. Each step gets what the book or the last author made. */
export interface RoundSteps {
  actions?: readonly ActionRule[]
  declarations?: readonly DeclarationRule[]
  /** Choices that stand until the DM changes them, kept in `actor.orders`. */
  orders?(scene: Scene, actor: Combatant): (Field & { kind: 'choice' })[]
  /** Choices about how to attack, asked with the declaration and again with the attack. */
  attackFields?(scene: Scene, actor: Combatant): Field[]
  /** Gives a combatant what it has to spend in the round, once its declaration has begun. */
  ready?(scene: Scene, actor: Combatant): void
  allowance?(allowance: Allowance, scene: Scene, actor: Combatant, attack: AttackProfile): Allowance
  place?(placing: Placing, scene: Scene, actor: Combatant, opening: { roll: Part[]; timing: Timing }): Placing
  /** What comes between an attack being declared and rolled. */
  beforeAttack?(play: Play, key: string, attacker: Combatant, target: Combatant, attack: AttackProfile): void
  /** A last chance to attack, once everyone has had a turn. */
  closing?: {
    heading: string
    /** What the fight screen says of one who has it. */
    hint: string
    isOpenTo(scene: Scene, actor: Combatant): boolean
  }
  whyUnableToAttack?(actor: Combatant): string | null
  /** Whether one of the book's declarations is closed to it, since the author has something in its place. */
  replaces?(kind: string, scene: Scene, actor: Combatant): boolean
  /** The names of the phases, from phase 0, where they have names. */
  phaseNames?(rules: Rules): readonly string[] | null
}

export function roundSteps({ rules }: Scene): RoundSteps[] {
  return rules.authors.map(({ round }) => round).filter((round) => round !== undefined)
}

export function standingOrders(scene: Scene, actor: Combatant): CombatantDetail['orders'] {
  const fields = roundSteps(scene).flatMap((steps) => steps.orders?.(scene, actor) ?? [])
  return { fields, choices: withPresets(fields, actor.orders) }
}
