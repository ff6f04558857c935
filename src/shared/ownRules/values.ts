import { ABILITY_NAMES } from '../game/basics'

/** What a formula may ask of someone, by the name that is typed for it. */
export const PERSONAL_VALUES = {
  /** The highest class level, or hit dice. */
  level: 'level',
  hp: 'hit points',
  maxHp: 'maximum hit points',
  ac: 'AC',
  thac0: 'THAC0',
  ...ABILITY_NAMES,
  strBonus: 'Strength damage bonus',
  dexBonus: 'Dexterity reaction bonus',
  conBonus: 'Constitution bonus',
  wisBonus: 'Wisdom save bonus',
  chaBonus: 'Charisma reaction bonus',
  systemShock: 'system shock chance',
  hitDie: 'hit die size',
  xp: 'XP',
  xpToNext: 'XP to next level',
  gold: 'gold',
  /** These are of the weapon in play, or else of the one in hand. */
  speed: 'weapon speed',
  weaponPlus: 'weapon plus',
  weaponMost: 'weapon maximum',
  /** 8 for 1d8 + 1, and for 2d4. */
  weaponDie: 'weapon die size',
  ammunition: 'ammunition left',
  weaponSlots: 'weapon slots',
  /** Each mention rolls them. */
  weaponDice: 'weapon dice',
  secondWeaponDice: 'second weapon dice',
  shieldPlus: 'shield plus',
  armourPlus: 'armour plus',
  /** The points of AC that the suit gives, without magic. */
  armourPoints: 'armour points',
  attacksMade: 'attacks this round',
  /** Those on its side in the fight or the party, itself included, standing or not. */
  sideSize: 'number on the side',
  foesStanding: 'foes standing'
} as const
export type PersonalValue = keyof typeof PERSONAL_VALUES

/** What a formula may ask of the moment. Each moment lists those that it knows. */
export const MOMENT_VALUES = {
  /** The number in play, as the rules before have left it. */
  number: 'total',
  /** The dice in play, without bonuses. Naming it rolls them. */
  roll: 'roll',
  most: 'dice maximum',
  natural: 'natural roll',
  needed: 'number needed',
  margin: 'margin',
  /** Blows that the attack under way has set off so far. */
  followUps: 'extra attacks made',
  /** What fighting with two weapons takes off this attack. */
  twoWeaponPenalty: 'points lost to two weapons',
  round: 'round number',
  /** What initiative already has in it for the weapon, spell or item. It is 0 where speed does not count. */
  speedAdded: 'speed added',
  spellLevel: 'spell level',
  newLevel: 'new level',
  /** Out of reach where the race has none. */
  levelLimit: 'level limit',
  /** As the table and the rules before have left them. */
  trainingDays: 'training days',
  trainingFee: 'training fee',
  /** These two are of the ability that was picked. */
  score: 'chosen score',
  racialAdjustment: 'racial adjustment'
} as const
export type MomentValue = keyof typeof MOMENT_VALUES
