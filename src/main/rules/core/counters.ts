import type { Combatant } from '@shared/fight/fights'
import type { Counts, Health } from '@shared/effects/health'
import { numeral } from '@shared/words'
import type { Explained } from '@shared/game/explained'
import type { Profile } from '@shared/profile/profile'
import type { OwnCounter, Rules } from '../author'
import { healthWith } from './health'

/** A number that an author keeps for each creature. The core stores it, starts it again from 0, and knows no more. */
export interface Counter {
  /** Its key where it is stored, so it never changes. */
  id: string
  name: string
  /** "rest" ends with a night's sleep, "day" at midnight, and "session" as the next game session begins. */
  lasts: 'round' | 'fight' | 'rest' | 'day' | 'session' | 'ever'
  /** It counts what has been spent of this, as in "spends 4 luck" and "Regains 4 luck". */
  spends?: string
  /** It belongs to one of the DM's own rules. What is stored is the difference from where it starts. */
  own?: OwnCounter
}

/** Something that a condition or a wound can make of its bearer, and that only its author's steps act on. */
export interface Status {
  /** What is stored. It is also what is shown, unless `shared/authors` has other words for it. */
  id: string
  /** It is no hindrance, and is not shown as one. */
  helps?: boolean
}

export const LAYING_ON_HANDS: Counter = {
  id: 'handsLaidOn',
  name: 'Laying on of hands',
  lasts: 'day',
  spends: 'laying on of hands'
}
export const TURNING_ATTEMPTS: Counter = {
  id: 'turningAttempts',
  name: 'Turning',
  lasts: 'fight',
  spends: 'attempt at turning'
}
export const POWER_USED: Counter = { id: 'powerUsed', name: 'Class power', lasts: 'round' }

export function countsLasting(combatant: Combatant, lasts: Counter['lasts']): Counts {
  return (lasts === 'round' ? combatant.tally : lasts === 'fight' ? combatant : combatant.health).counters
}

export function countOf(combatant: Combatant, { id, lasts }: Counter): number {
  return countsLasting(combatant, lasts)[id] ?? 0
}

export function forWeapon(counter: Counter, weaponKind: string): Counter {
  const kind = weaponKind.slice(0, 36)
  return { ...counter, id: `${counter.id}:${kind}`, name: `${counter.name} (${kind})` }
}

/** Those that have a count here. One that is kept by weapon comes once for each kind. */
export function countersIn(counters: readonly Counter[], counts: Counts): Counter[] {
  return counters.flatMap((counter) => {
    if (counter.own?.of !== 'weapon') return counts[counter.id] ? counter : []
    const kinds = Object.keys(counts).filter((id) => counts[id] && id.startsWith(`${counter.id}:`))
    return kinds.map((id) => forWeapon(counter, id.slice(counter.id.length + 1)))
  })
}

/** A count of 0 is not stored. */
export function withCount(counts: Counts, id: string, value: number): Counts {
  if (value === 0) {
    const { [id]: was, ...others } = counts
    return others
  }
  // A computed key in a literal is slow.
  const next = { ...counts }
  next[id] = value
  return next
}

/** For bookkeeping. What the DM should see and may strike out is a `count` change. */
export function setCount(combatant: Combatant, { id, lasts }: Counter, value: number): void {
  const { tally, counters, health } = combatant
  if (lasts === 'round') tally.counters[id] = value
  else if (lasts === 'fight') combatant.counters = withCount(counters, id, value)
  else combatant.health = healthWith(health, { counters: withCount(health.counters, id, value) })
}

export function addToCount(combatant: Combatant, { counter, by }: { counter: Counter; by: number }): void {
  setCount(combatant, counter, countOf(combatant, counter) + by)
}

export function countersLasting({ authors }: Rules, ...lasts: Counter['lasts'][]): Counter[] {
  return [LAYING_ON_HANDS, ...authors.flatMap(({ counters = [] }) => counters)].filter((counter) =>
    lasts.includes(counter.lasts)
  )
}

/** "Luck 2", or "4 luck spent", for each of the authors' that is not 0. */
export function countsInWords(counters: readonly Counter[], counts: Counts): string[] {
  return counters.flatMap(({ id, name, spends, own }) => {
    const count = !own && counts[id]
    return !count ? [] : spends ? `${count} ${spends} spent` : `${name} ${numeral(count)}`
  })
}

/** A store that is spent and comes back, such as a caster's points. */
export interface Pool {
  /** It counts what has been spent. */
  counter: Counter
  /** Its key among a character's overrides. */
  key: string
  total: Explained
}

export function poolsOf(
  { authors }: Pick<Rules, 'authors'>,
  profile: Profile,
  { counters }: Health
): (Pool & { left: number })[] {
  return authors
    .flatMap(({ show }) => show?.pools?.(profile) ?? [])
    .map((pool) => ({ ...pool, left: Math.max(0, pool.total.total - (counters[pool.counter.id] ?? 0)) }))
}
