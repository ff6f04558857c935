import { DAMAGE_TYPES, ENERGIES, SAVE_NAMES, SAVES } from '../game/basics'
import { capitalised } from '../words'
import type { Circumstance } from './circumstances'
import type { COMPARISONS, Gear, Role, RuleCondition, Standing } from './conditions'
import type { DICE_CHANGES, GROUPS, NUMBER_CHANGES, RuleEffect, THINGS_IN_PLAY } from './effects'
import { type MomentName, MOMENTS, type Verdict } from './moments'
import type { RuleCounter } from './ownRules'

/** A table of words for every one of `keys`. */
export const wordsFor = <Key extends string, Words>(keys: readonly Key[], words: (key: Key) => Words) =>
  Object.fromEntries(keys.map((key) => [key, words(key)])) as Record<Key, Words>

/** The same, for the circumstance that goes with each saving throw. */
export const wordsForSaves = <Words>(words: (save: (typeof SAVES)[number]) => Words) =>
  Object.fromEntries(SAVES.map((save) => [`${save}Save`, words(save)])) as Record<
    `${(typeof SAVES)[number]}Save`,
    Words
  >

/** "the attacker", "that one" */
export function roleLabel(role: Role, when: MomentName): string {
  return role === 'each' ? 'that one' : `the ${MOMENTS[when][role] ?? 'other one'}`
}

export const CIRCUMSTANCE_LABELS: Record<Circumstance, string> = {
  hit: 'A hit',
  miss: 'A miss',
  critical: 'A critical hit',
  fumble: 'A fumble',
  passed: 'Passed',
  failed: 'Failed',
  deadly: 'A failure kills',
  melee: 'In melee',
  missile: 'With a missile',
  thrown: 'With a thrown weapon',
  fired: 'With a bow, crossbow or sling',
  shortRange: 'At short range',
  longRange: 'At long range',
  offHand: 'With the off hand',
  backstab: 'A backstab',
  fromBehind: 'From behind',
  calledShot: 'A called shot',
  firstAttack: 'The round’s first attack',
  draining: 'An attack that drains levels',
  ...wordsFor(DAMAGE_TYPES, capitalised),
  byWeapon: 'From a weapon',
  byMagic: 'From magic',
  byPotion: 'From a potion',
  byTrap: 'From a trap',
  byFall: 'From a fall',
  byBleeding: 'From bleeding',
  byRest: 'From rest',
  byRegeneration: 'From regeneration',
  byHouseRule: 'From a house rule',
  ...wordsFor(ENERGIES, capitalised),
  ...wordsForSaves((save) => `Against ${SAVE_NAMES[save].toLowerCase()}`),
  attackRoll: 'An attack roll',
  damageRoll: 'A damage roll',
  saveRoll: 'A saving throw',
  checkRoll: 'A check',
  initiativeRoll: 'An initiative roll',
  hitDieRoll: 'A hit point roll',
  healingRoll: 'A healing roll',
  moraleRoll: 'A morale roll',
  reactionRoll: 'A reaction roll',
  wanderingRoll: 'A wandering monster roll',
  chartRoll: 'A roll on a chart',
  otherRoll: 'Some other roll',
  primeChosen: 'The chosen ability is a prime requisite',
  unlikePrimeChosen: 'The chosen ability is mental and the prime physical, or the reverse'
}

/** Each follows "is". */
export const STANDING_LABELS: Record<Standing, string> = {
  character: 'a character',
  playerCharacter: 'a player character',
  monster: 'a monster',
  party: 'on the party’s side',
  foes: 'on the foes’ side',
  singleClass: 'single-class',
  caster: 'a spellcaster',
  specialist: 'specialised in the weapon',
  small: 'small',
  medium: 'man-sized',
  large: 'large',
  standing: 'still standing',
  dead: 'dead',
  mounted: 'mounted',
  inFight: 'in a fight',
  resting: 'resting'
}

/** Each follows "has". */
export const GEAR_LABELS: Record<Gear, string> = {
  shield: 'a shield',
  helm: 'a helm',
  armour: 'armour',
  metalArmour: 'metal armour',
  weapon: 'a weapon',
  twoHanded: 'a two-handed weapon',
  twoWeapons: 'two weapons'
}

export const COMPARISON_LABELS: Record<(typeof COMPARISONS)[number], string> = {
  '<': 'is less than',
  '<=': 'is at most',
  '=': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is more than'
}

export const VERDICT_LABELS: Record<Verdict, string> = {
  hit: 'The attack hits',
  miss: 'The attack misses',
  critical: 'The hit is a critical',
  ordinary: 'The hit is an ordinary one',
  pass: 'The save succeeds',
  fail: 'The save fails',
  averted: 'The failure’s usual result does not follow',
  lost: 'The spell is lost'
}

export const NUMBER_CHANGE_LABELS: Record<(typeof NUMBER_CHANGES)[number], string> = {
  add: 'Add',
  subtract: 'Subtract',
  multiply: 'Multiply by',
  divide: 'Divide by',
  set: 'Set to',
  atLeast: 'Make at least',
  atMost: 'Make at most'
}

export const DICE_CHANGE_LABELS: Record<(typeof DICE_CHANGES)[number], string> = {
  replace: 'Roll other dice instead',
  add: 'Add more dice',
  keepBest: 'Roll extra dice and keep the best',
  keepWorst: 'Roll extra dice and keep the worst',
  explode: 'On a maximum, roll again and add',
  explodeEach: 'On each die’s maximum, roll it again and add',
  reroll: 'Roll again',
  rerollBetter: 'Roll twice and keep the higher',
  rerollWorse: 'Roll twice and keep the lower',
  rerollLow: 'Roll low dice again',
  maximise: 'Take the maximum'
}

export const THING_LABELS: Record<(typeof THINGS_IN_PLAY)[number], string> = {
  weapon: 'the weapon',
  shield: 'the shield',
  helm: 'the helm',
  armour: 'the armour',
  ammunition: 'ammunition',
  named: 'a thing by its name'
}

export const GROUP_LABELS: Record<(typeof GROUPS)[number], string> = {
  side: 'their own side',
  allies: 'their allies',
  foes: 'their foes',
  party: 'the party'
}

export const COUNTER_OWNER_LABELS: Record<RuleCounter['of'], string> = {
  creature: 'Each creature',
  weapon: 'Each creature and kind of weapon',
  party: 'The party'
}

/** Each follows "It starts again". */
export const COUNTER_RESET_LABELS: Record<RuleCounter['lasts'], string> = {
  round: 'each round',
  fight: 'each fight',
  rest: 'after a night’s rest',
  day: 'each day',
  session: 'each game session',
  ever: 'never'
}

export const CONDITION_LABELS: Record<RuleCondition['kind'], string> = {
  class: 'Class',
  race: 'Race or kind of monster',
  is: 'Who or what they are',
  gear: 'Gear',
  weapon: 'Weapon',
  carries: 'Carries a thing',
  status: 'Condition',
  circumstance: 'The roll or its source',
  compare: 'Compare two amounts',
  all: 'All of these',
  any: 'Any of these'
}

export const EFFECT_LABELS: Record<RuleEffect['kind'], { label: string; hint: string }> = {
  number: { label: 'Change the number', hint: 'Add to the number in play, multiply it, set it or limit it.' },
  dice: { label: 'Change the dice', hint: 'Replace, add, keep the best, explode, reroll or maximise.' },
  verdict: { label: 'Decide the outcome', hint: 'Say how it turns out, whatever the dice show.' },
  turn: { label: 'Act first or last', hint: 'Set the place in the round, whatever the initiative.' },
  training: { label: 'Set the training', hint: 'The days and the fee for this level.' },
  share: { label: 'Set the share of XP', hint: 'A full share, half or none.' },
  modify: { label: 'Give a bonus or penalty', hint: 'It is on the sheet while the requirements are met.' },
  hitPoints: { label: 'Change hit points', hint: 'Heal, hurt, or set them to a number.' },
  ability: { label: 'Change an ability', hint: 'For good. Use a condition for a change that passes.' },
  xp: { label: 'Change XP', hint: 'Give or take experience points.' },
  coins: { label: 'Change coins', hint: 'Give or take gold pieces.' },
  counter: { label: 'Change a counter', hint: 'Add to one of this rule’s counters, spend it or set it.' },
  remember: { label: 'Remember an amount', hint: 'Work it out once, and name it in later amounts.' },
  status: { label: 'Give a condition', hint: 'A named state with bonuses or penalties, for a time.' },
  endStatus: { label: 'End a condition', hint: 'Remove a condition by its name.' },
  row: { label: 'Do what a chart row can', hint: 'Stun, bleed, wound, disarm, kill and the rest.' },
  chart: { label: 'Roll on a chart', hint: 'Roll on one of the campaign’s charts and play the row.' },
  attack: { label: 'Make an extra attack', hint: 'At once, with a new roll, the same roll or none.' },
  thing: { label: 'Break, use or gain a thing', hint: 'A weapon, shield, helm, armour or anything carried.' },
  time: { label: 'Pass time', hint: 'Move the clock on.' },
  note: { label: 'Show a note', hint: 'Words for the review and the history.' },
  askNumber: { label: 'Ask for a number', hint: 'One that only the DM knows, to name in later amounts.' },
  if: { label: 'If… otherwise…', hint: 'Go one of two ways, by requirements.' },
  save: { label: 'Saving throw', hint: 'One thing on a success, and another on a failure.' },
  check: { label: 'Ability check', hint: 'One thing on a success, and another on a failure.' },
  chance: { label: 'Chance', hint: 'So many in 6, in 20 or in 100.' },
  offer: { label: 'Offer', hint: 'The table may take it with one key. Left alone, it is declined.' },
  question: { label: 'Ask the DM', hint: 'Yes or no, for what only the DM can know.' },
  choice: { label: 'Choose one of several', hint: 'Each option has effects of its own.' },
  each: {
    label: 'For each, or one of',
    hint: 'Allies, foes or the party: all, one at random or one chosen.'
  },
  pickAbility: { label: 'Pick an ability', hint: 'Chosen or at random, for the effects within to use.' }
}
