import type { Combatant } from '@shared/fight/fights'
import type { Save } from '@shared/game/basics'
import type { Condition } from '@shared/effects/health'
import type { RollQuestion } from '@shared/dice/questions'
import type { Effect } from '@shared/effects/effects'
import type { Peril } from '../core/sheet/saves'
import type { Ask, Reply } from '../dice/ask'
import type { Happening, Play } from './scene'
import type { Check, Throw } from './checks'
import type { Change } from './change'
import type { GrowingSteps } from './growing'

export interface Saving {
  /** Begins the key of any further question. */
  key: string
  saver: Combatant
  against: Save
  peril?: Peril
  foe?: Combatant
  /** What a failure brings, where that is known. */
  fails?: readonly Effect[]
}

/** A stretch of time. A round is a minute. */
export interface Span {
  minutes: number
  /**
   * "round" is one of a fight, and "minutes" are played through with wounds bleeding. Over a "lull" and over "days"
   * nobody bleeds, and days hold a night's sleep.
   */
  as: 'round' | 'minutes' | 'lull' | 'days'
  /** Whether a creature rests or sleeps through the minute that ends at `clock`. */
  isResting?(creature: Combatant, clock: number): boolean
  /** The clock as each night's sleep ends, in order. */
  mornings?: readonly number[]
  /** Called after each of its stretches, before the authors are told. */
  afterStretch?(): void
}

/** Durations are about to count down: as a turn ends, as a round ends, or by a minute between fights. */
export type Count =
  | { at: 'turn'; turnOf: number; counts(condition: Condition, bearer: Combatant): boolean }
  | { at: 'round'; counts(condition: Condition): boolean }
  | { at: 'minute'; span: Span }

/** The moments of a creature's life that an author may act at, in a fight or out of one. */
export interface LifeSteps extends GrowingSteps {
  /** Any roll. It may answer in its own way, by putting the question, or others, to `ask`. */
  roll?(question: RollQuestion, ask: Ask, play: Play): Reply | null
  /** The action is over, and its last roll may have had no happening after it. */
  actionEnds?(play: Play): void
  /** Makes a saving throw in its own way. `order` is the throw as the book has it. */
  save?(play: Play, saving: Saving, order: Throw): Check
  /**
   * Damage, healing, a drain or any other change is about to be proposed. It may alter what `happening.changes` do to
   * those `touched`. One that only keeps the round's counts, as most misses do, comes neither here nor to `taken`.
   */
  revise?(play: Play, happening: Happening, touched: readonly Combatant[]): void
  /** Natural healing is proposed a night at a time, so that `revise` meets it. */
  healsNightly?: boolean
  /** The changes that the DM let stand are applied, and not yet told. Nothing may be recorded here, or in the next two. */
  taken?(play: Play, happening: Happening, changes: readonly Change[]): void
  /** They took it to 0 hit points or less, or killed it. It is dead here only if something else than the loss killed it. */
  dropping?(play: Play, victim: Combatant, happening: Happening, changes: readonly Change[]): void
  /** True keeps any loss of hit points from killing the fallen one, until every `happened` is over. */
  spares?(play: Play, victim: Combatant): boolean
  /** A happening is over. `changes` are those that the DM let stand. */
  happened?(play: Play, happening: Happening, changes: readonly Change[]): void
  /** The happening took it to 0 hit points or less, or killed it, and nothing has raised it again. */
  dropped?(play: Play, victim: Combatant, happening: Happening, changes: readonly Change[]): void
  /** As an action begins, and after whatever may have changed someone's conditions with no happening. */
  looksOver?(play: Play): void
  /** The minutes until it has next to act. A long span is cut into stretches there. */
  nextStop?(play: Play, span: Span): number
  /** A condition that is given here is left out of this count. */
  counting?(play: Play, count: Count): void
  /** Each round, and every other stretch of time. `play.scene.clock` stands at its end. */
  timePasses?(play: Play, span: Span): void
  /** Midnight has passed, and the day's counters have started again. */
  dayBegins?(play: Play, span: Span): void
  /** For those who begin their first round of the fight. */
  fightBegins?(play: Play, comers: readonly Combatant[]): void
  /** Declarations have begun, and initiative is still to be rolled. */
  roundBegins?(play: Play, present: readonly Combatant[]): void
  /** The fight's own counters and conditions are still there to be read. */
  fightEnds?(play: Play): void
  sessionBegins?(play: Play, attending: readonly Combatant[]): void
}

export function lookOver(play: Play): void {
  for (const steps of play.scene.rules.life) steps.looksOver?.(play)
}

export function endAction(play: Play): void {
  for (const steps of play.scene.rules.life) steps.actionEnds?.(play)
}
