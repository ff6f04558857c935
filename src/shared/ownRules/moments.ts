import { ROLL_PURPOSES } from '../dice/questions'
import { ENERGIES } from '../game/basics'
import { type Circumstance, DELIVERY, SAVED_AGAINST, SOURCES } from './circumstances'
import type { MomentValue } from './values'

export const VERDICTS = ['hit', 'miss', 'critical', 'ordinary', 'pass', 'fail', 'averted', 'lost'] as const
export type Verdict = (typeof VERDICTS)[number]

/** The effects that mean something only at the moments that list them. */
export type MomentEffectKind = 'verdict' | 'turn' | 'training' | 'share' | 'modify'

/** What a rule can see and change at one moment. The pick-lists, the sentence and the checks all follow from it. */
export interface MomentKind {
  group: 'Fights' | 'Harm and healing' | 'Time' | 'Advancement' | 'Any time'
  /** Follows "When someone". */
  does: string
  /** What the Workshop says that it does not reach, where a DM might think that it did. */
  leavesOut?: string
  /** What to call the one whom it is about, and the other, where there is one. */
  self: string
  other?: string
  /** The number in play, if a rule may change one. */
  number?: string
  /** That number has dice in it. */
  dice?: true
  /** Besides those that go with `number` and `dice`. */
  values?: readonly MomentValue[]
  circumstances?: readonly Circumstance[]
  effects?: readonly MomentEffectKind[]
  verdicts?: readonly Verdict[]
  /** Screens work its number out as they draw, so it can have no dice, choices or lasting effects. */
  onlyRead?: true
}

const BLOW = { group: 'Fights', self: 'attacker', other: 'target' } as const
const HEALED_BY = ['byMagic', 'byPotion', 'byRest', 'byRegeneration', 'byHouseRule'] as const
const HURT_BY = SOURCES.filter((source) => source !== 'byRest' && source !== 'byRegeneration')
const HARM = ['critical', ...DELIVERY, ...HURT_BY, ...ENERGIES] as const
const HURT = { group: 'Harm and healing', self: 'victim', other: 'attacker', circumstances: HARM } as const
const TIME = { group: 'Time', self: 'creature' } as const
const GROWTH = { group: 'Advancement', self: 'character' } as const

const kinds = {
  fightBegins: { group: 'Fights', does: 'begins a fight', self: 'combatant' },
  initiative: {
    group: 'Fights',
    does: 'rolls initiative',
    self: 'combatant',
    number: 'initiative',
    dice: true,
    values: ['round', 'speedAdded'],
    circumstances: ['melee', 'missile', 'thrown', 'fired'],
    effects: ['turn']
  },
  roundBegins: { group: 'Fights', does: 'begins a round', self: 'combatant', values: ['round'] },
  attacksARound: {
    group: 'Fights',
    does: 'counts attacks for the round',
    self: 'attacker',
    number: 'number of attacks',
    onlyRead: true,
    values: ['round'],
    circumstances: ['melee', 'missile', 'thrown', 'fired', 'offHand']
  },
  attack: {
    ...BLOW,
    does: 'is about to attack',
    number: 'bonus to hit',
    values: ['round', 'followUps', 'twoWeaponPenalty'],
    circumstances: DELIVERY,
    effects: ['verdict'],
    verdicts: ['hit', 'miss']
  },
  hitKnown: {
    ...BLOW,
    does: 'has rolled to hit',
    number: 'attack roll',
    dice: true,
    values: ['natural', 'needed', 'margin', 'round', 'followUps'],
    circumstances: ['hit', 'miss', 'fumble', ...DELIVERY],
    effects: ['verdict'],
    verdicts: ['hit', 'miss']
  },
  damage: {
    ...BLOW,
    does: 'rolls damage',
    number: 'damage',
    dice: true,
    values: ['natural', 'needed', 'margin', 'round', 'followUps'],
    circumstances: ['critical', ...DELIVERY],
    effects: ['verdict'],
    verdicts: ['critical', 'ordinary']
  },
  dropsFoe: {
    ...BLOW,
    does: 'drops someone to 0 hit points',
    values: ['number', 'natural', 'followUps'],
    circumstances: HARM
  },
  /** From memory or spell points, and not from an item or by nature. */
  casts: {
    group: 'Fights',
    does: 'casts a spell',
    self: 'caster',
    other: 'target',
    number: 'caster level',
    values: ['spellLevel'],
    circumstances: ENERGIES,
    effects: ['verdict'],
    verdicts: ['lost']
  },
  eachRound: { group: 'Fights', does: 'ends a round', self: 'creature', values: ['round'] },
  fightEnds: { group: 'Fights', does: 'ends a fight', self: 'combatant', values: ['round'] },

  takingDamage: { ...HURT, does: 'is about to take damage', number: 'damage', values: ['natural'] },
  /** Its number can be read, and no longer changed. */
  tookDamage: { ...HURT, does: 'has taken damage', values: ['number', 'natural'] },
  dropped: { ...HURT, does: 'drops to 0 hit points', values: ['number', 'natural'] },
  save: {
    group: 'Harm and healing',
    does: 'makes a saving throw',
    self: 'saver',
    other: 'attacker',
    number: 'saving throw',
    dice: true,
    values: ['natural', 'needed', 'margin'],
    circumstances: ['passed', 'failed', 'poison', 'deadly', ...SAVED_AGAINST],
    effects: ['verdict'],
    verdicts: ['pass', 'fail', 'averted']
  },
  drain: {
    ...HURT,
    does: 'is about to lose levels',
    number: 'levels drained',
    circumstances: ['critical', 'byWeapon', 'byMagic', 'byTrap', 'byHouseRule']
  },
  healed: {
    group: 'Harm and healing',
    does: 'is about to be healed',
    self: 'patient',
    other: 'healer',
    number: 'healing',
    values: ['most'],
    circumstances: HEALED_BY
  },

  /** A part names the status. */
  statusEnds: { ...TIME, does: 'loses a condition' },
  eachHour: { ...TIME, does: 'passes an hour' },
  rest: { ...TIME, does: 'finishes a night’s rest' },
  newDay: { ...TIME, does: 'begins a new day' },
  sessionBegins: { ...TIME, self: 'character', does: 'begins a game session' },

  xpAwarded: { ...GROWTH, does: 'is awarded XP', number: 'XP', effects: ['share'] },
  training: {
    ...GROWTH,
    does: 'trains for a level',
    values: ['newLevel', 'levelLimit', 'trainingDays', 'trainingFee'],
    effects: ['training']
  },
  hitDie: { ...GROWTH, does: 'rolls a hit die', number: 'hit die', dice: true, values: ['newLevel'] },
  newLevel: { ...GROWTH, does: 'gains a level', values: ['newLevel', 'levelLimit'] },

  /** A part names the button. */
  button: { group: 'Any time', does: 'uses a button', self: 'user', other: 'target' },
  /** A roll of the DM's own has no roller. */
  anyRoll: {
    group: 'Any time',
    does: 'makes any roll',
    leavesOut:
      'It does not reach ability scores, attribute rolls, treasure and other coins, monsters’ numbers and hit points, the dice that set up an encounter (chart, surprise, distance, reaction), or loose dice and charts rolled outside an action.',
    self: 'roller',
    other: 'target',
    number: 'roll',
    dice: true,
    circumstances: ROLL_PURPOSES
  },
  /** Not a happening: it changes the sheet for as long as its conditions hold. */
  always: { group: 'Any time', does: 'at all times', self: 'creature', effects: ['modify'] }
} as const satisfies Record<string, MomentKind>

export type MomentName = keyof typeof kinds
export const MOMENTS: Record<MomentName, MomentKind> = kinds
export const MOMENT_NAMES = Object.keys(kinds) as [MomentName, ...MomentName[]]
