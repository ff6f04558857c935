import type { Character } from '@shared/party/characters'
import type { Regimen } from '@shared/calendar/passingDays'
import type { Need } from '@shared/calendar/supplies'
import type { Profile } from '@shared/profile/profile'
import type { Ask } from '../../dice/ask'
import type { Rules } from '../../author'

/** Days of forced march. One who is `spent` has failed a check. */
export interface Weariness {
  days: number
  spent: boolean
}

/** How the time went for one character. */
export interface Living {
  /** The days that heal: those with food, water and no forced march. */
  healingDays: number
  /** Days in bed just before these, which count toward a whole week. */
  bedDays: number
  /** What the last day lacked. Null where no day's meals fell due. */
  wants: readonly Need[] | null
  forced: Weariness
  /** Nobody trains or gets over a forced march there. */
  onTheRoad: boolean
}

/** One character's days, as each rule of rest sees them. */
export interface Stay extends Living {
  rules: Rules
  /** Each holds a night's sleep. A part of a day has none. */
  days: number
  minutes: number
  regimen: Regimen
  profile: Profile
  /** A warrior gets more from a high Constitution. */
  warrior: boolean
  /** Who in the party could mend armour in the field. */
  armourer: Pick<Character, 'id' | 'name'> | null
  ask: Ask
}

/** One thing that the days would do, unless the DM strikes it out. */
export interface Mending {
  key: string
  amount?: { value: number; unit: string }
  text(amount: number): string
  apply(character: Character, amount: number): Character
  /** Why the rules would not allow it. */
  overrules?: string
}

export function withHealth(character: Character, values: Partial<Character['health']>): Character {
  return { ...character, health: { ...character.health, ...values } }
}
