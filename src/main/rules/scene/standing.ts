import type { Combatant } from '@shared/fight/fights'
import type { Health } from '@shared/effects/health'
import { hasState } from '../core/health'
import { deathsDoor } from '../core/switches'
import type { Scene } from './scene'
import { countOf, POWER_USED } from '../core/counters'

export const DEAD_AT = -10

/** One who lingers lives on below 0 hit points, at death's door or by regenerating. */
export function isFatal(health: Health, hp: number, lingers: boolean): boolean {
  const deadAt = lingers || hasState(health, 'deathsDoor') ? DEAD_AT : 0
  return hp <= deadAt && !isKnockedOut(health, hp) && !hasState(health, 'survivesAtZero')
}

/** A knockout leaves exactly 0 hit points, and kills nobody. */
export function isKnockedOut({ bound }: Health, hp: number): boolean {
  return bound && hp === 0
}

const DISABLING = ['stunned', 'helpless', 'surprised'] as const

export function hpOf(scene: Scene, combatant: Combatant): number {
  return scene.hpOf(combatant)
}

export function isUnconscious(scene: Scene, combatant: Combatant): boolean {
  return hpOf(scene, combatant) <= 0 && !hasState(combatant.health, 'awakeAtZero')
}

/** At 0 hit points or below, and not fighting on. One who is awake there but helpless is down all the same. */
export function isDown(health: Health, hp: number): boolean {
  return hp <= 0 && (!hasState(health, 'awakeAtZero') || hasState(health, 'helpless'))
}

/** Alive, not down and still on the field. */
export function isStanding(scene: Scene, combatant: Combatant): boolean {
  const { health, left } = combatant
  return !health.dead && left === null && !isDown(health, hpOf(scene, combatant))
}

/** Monsters die at 0 hit points, and so do characters without this rule, unless a condition grants it. */
export function hasDeathsDoor(scene: Scene, combatant: Combatant): boolean {
  return (
    (combatant.source.kind === 'character' && scene.rules.on(deathsDoor)) ||
    hasState(combatant.health, 'deathsDoor')
  )
}

/** Whether it lives on below 0 hit points. */
export function lingers(scene: Scene, combatant: Combatant): boolean {
  return hasDeathsDoor(scene, combatant) || scene.vitalsOf(combatant).regeneration > 0
}

/** Whether so many hit points would be the death of it. */
export function diesAt(scene: Scene, combatant: Combatant, hp: number): boolean {
  return hp <= 0 && isFatal(combatant.health, hp, lingers(scene, combatant))
}

/** Why it can do nothing at all just now, or null. */
export function whyHelpless(scene: Scene, combatant: Combatant): string | null {
  const { name, health, left } = combatant
  if (health.dead) return `${name} is dead.`
  if (left) return `${name} has ${left}.`
  if (isUnconscious(scene, combatant)) return `${name} is unconscious.`
  if (health.conditions.length + health.wounds.length === 0) return null
  for (const state of DISABLING) if (hasState(health, state)) return `${name} is ${state}.`
  return hasState(health, 'noActions') ? `${name} cannot act just now.` : null
}

export function whyUnableToAttack(scene: Scene, combatant: Combatant): string | null {
  const helpless = whyHelpless(scene, combatant)
  if (helpless) return helpless
  if (hasState(combatant.health, 'noAttacks')) return `${combatant.name} cannot attack just now.`
  for (const { round } of scene.rules.authors) {
    const why = round?.whyUnableToAttack?.(combatant)
    if (why) return why
  }
  if (!combatant.tally.cast) return null
  return `${combatant.name} has ${countOf(combatant, POWER_USED) > 0 ? 'used a power' : 'cast a spell'} this round.`
}

export function standingFoes(scene: Scene, of: Combatant): Combatant[] {
  return scene.combatants.filter((other) => other.side !== of.side && isStanding(scene, other))
}
