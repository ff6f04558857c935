import { type Combatant, FRESH_TALLY, type RoundTally } from '@shared/fight/fights'
import type { Scene } from './scene'

/** A combatant that may be altered. Its health and its lists are values: they are replaced, and never altered. */
export function copyOf(combatant: Combatant): Combatant {
  return { ...combatant, tally: { ...combatant.tally, counters: { ...combatant.tally.counters } } }
}

export function freshTally(): RoundTally {
  return { ...FRESH_TALLY, counters: {} }
}

/** The scene that an action alters. The one that it is made from stays as it is. */
export function draftOf(scene: Scene): Scene {
  const { fight, combatants } = scene
  const turns = fight.turns.map((turn) => ({ ...turn }))
  // Once optimised, `map` gives another kind of array, and in mid-simulation most of the rules are compiled again.
  return { ...scene, fight: { ...fight, turns }, combatants: Array.from(combatants, copyOf) }
}

/** Whatever an action left alone is shared with its draft, so this seldom looks far. */
export function alike(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false
  const keys = Object.keys(one) as never[]
  return keys.length === Object.keys(other).length && keys.every((key) => alike(one[key], other[key]))
}

/** What a draft has come to. Its fight, and each combatant, is the very one that was loaded unless it has changed. */
export function finished(loaded: Scene, draft: Scene): Scene {
  const kept = <Value>(before: Value | undefined, after: Value) =>
    before && alike(before, after) ? before : after
  return {
    ...draft,
    fight: kept(loaded.fight, draft.fight),
    combatants: draft.combatants.map((combatant, index) => kept(loaded.combatants[index], combatant))
  }
}
