import { ROLL_PURPOSES } from '../dice/questions'
import { DAMAGE_TYPES, ENERGIES, SAVES } from '../game/basics'

/** How a blow is delivered. "missile" is thrown or fired. */
export const DELIVERY = [
  'melee',
  'missile',
  'thrown',
  'fired',
  'shortRange',
  'longRange',
  'offHand',
  'backstab',
  'fromBehind',
  'calledShot',
  'firstAttack',
  'draining',
  ...DAMAGE_TYPES
] as const

/** Where damage, healing or a saving throw comes from. */
export const SOURCES = [
  'byWeapon',
  'byMagic',
  'byTrap',
  'byFall',
  'byBleeding',
  'byRest',
  'byRegeneration',
  'byHouseRule'
] as const

export const SAVED_AGAINST = SAVES.map((save) => `${save}Save` as const)

/** What may be true of the roll in play and of its source. Each moment lists those that it knows. */
export const CIRCUMSTANCES = [
  'hit',
  'miss',
  'critical',
  'fumble',
  'passed',
  'failed',
  'deadly',
  ...DELIVERY,
  ...SOURCES,
  'byPotion',
  ...ENERGIES,
  ...SAVED_AGAINST,
  ...ROLL_PURPOSES,
  'primeChosen',
  'unlikePrimeChosen'
] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]
