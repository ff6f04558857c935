import { DAMAGE_TYPES, ENERGIES, type Save } from '../game/basics'
import { ROLL_PURPOSES } from '../dice/questions'
import type { Circumstance } from './circumstances'
import { CIRCUMSTANCE_LABELS, wordsFor, wordsForSaves } from './labels'

/** How a circumstance is said, on its own and as part of what someone does. */
export interface CircumstanceWords {
  /** With "is" or "is not" between them. */
  clause: [subject: string, complement: string]
  /** Before "damage". */
  sort?: string
  /** After a verb. */
  manner?: string
}

export const SAVE_WORDS: Record<Save, string> = {
  death: 'death',
  wand: 'wands',
  petrification: 'petrification',
  breath: 'breath weapon',
  spell: 'spells'
}

const attackIs = (what: string, more?: Partial<CircumstanceWords>): CircumstanceWords => ({
  clause: ['the attack', what],
  ...more
})
const made = (manner: string, sort?: string) => attackIs(`made ${manner}`, { manner, sort })
const from = (source: string): CircumstanceWords => ({ clause: ['it', source], manner: source })
const against = (what: string): CircumstanceWords => ({
  clause: ['the save', `against ${what}`],
  manner: `against ${what}`
})

export const CIRCUMSTANCE_WORDS: Record<Circumstance, CircumstanceWords> = {
  hit: attackIs('a hit'),
  miss: attackIs('a miss'),
  critical: { clause: ['the hit', 'a critical'], sort: 'critical', manner: 'with a critical hit' },
  fumble: attackIs('a fumble'),
  passed: { clause: ['the save', 'passed'] },
  failed: { clause: ['the save', 'failed'] },
  deadly: { clause: ['the save', 'one whose failure kills'], manner: 'whose failure kills' },
  melee: made('in melee', 'melee'),
  missile: made('with a missile', 'missile'),
  thrown: made('with a thrown weapon'),
  fired: made('with a bow, crossbow or sling'),
  shortRange: made('at short range'),
  longRange: made('at long range'),
  offHand: made('with the off hand', 'off-hand'),
  backstab: attackIs('a backstab', { sort: 'backstab', manner: 'with a backstab' }),
  fromBehind: made('from behind'),
  calledShot: attackIs('a called shot', { manner: 'with a called shot' }),
  firstAttack: attackIs('the round’s first', { manner: 'with the round’s first attack' }),
  draining: attackIs('one that drains levels', { manner: 'with a draining blow' }),
  ...wordsFor(DAMAGE_TYPES, (type) => made(`with a ${type} weapon`, type)),
  byWeapon: from('from a weapon'),
  byMagic: from('from magic'),
  byPotion: from('from a potion'),
  byTrap: from('from a trap'),
  byFall: from('from a fall'),
  byBleeding: from('from bleeding'),
  byRest: from('from rest'),
  byRegeneration: from('from regeneration'),
  byHouseRule: from('from a house rule'),
  ...wordsFor(ENERGIES, (energy) => ({ ...from(`from ${energy}`), sort: energy })),
  ...wordsForSaves((save) => against(SAVE_WORDS[save])),
  ...wordsFor(ROLL_PURPOSES, (purpose): CircumstanceWords => ({
    clause: ['it', CIRCUMSTANCE_LABELS[purpose].toLowerCase()]
  })),
  primeChosen: { clause: ['that ability', 'a prime requisite'] },
  unlikePrimeChosen: {
    clause: ['that ability', 'of the other sort (mental or physical) from the prime requisite']
  }
}
