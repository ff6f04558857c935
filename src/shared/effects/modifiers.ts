import { z } from 'zod'
import { ABILITIES, ABILITY_NAMES, adjustmentSchema, DAMAGE_TYPES, SAVE_NAMES, SAVES } from '../game/basics'
import { listed, numeral, signed } from '../words'
import { declared } from '../authors'

export const STATS = [
  'toHit',
  'damage',
  'ac',
  'toBeHit',
  'saves',
  'checks',
  'initiative',
  'morale',
  'thiefSkills',
  'turning',
  'maxHp',
  'movementPercent',
  ...ABILITIES
] as const
export type Stat = (typeof STATS)[number]

export const STAT_NAMES: Record<Stat, string> = {
  toHit: 'to hit',
  damage: 'damage',
  ac: 'AC',
  toBeHit: 'to be hit',
  saves: 'on saves',
  checks: 'on checks',
  initiative: 'initiative',
  morale: 'morale',
  thiefSkills: '% on thief skills',
  turning: 'on turning undead',
  maxHp: 'hit points',
  movementPercent: '% movement',
  ...ABILITY_NAMES
}

/** What a condition or a wound does that no number can say. */
export const STATE_NAMES = {
  stunned: 'stunned',
  prone: 'prone',
  helpless: 'helpless',
  surprised: 'surprised',
  asleep: 'wakes when hurt',
  slowed: 'half as many attacks',
  hasted: 'twice as many attacks',
  uselessLimb: 'a limb is useless',
  invisible: 'invisible',
  unattacked: 'not yet attacked',
  noAttacks: 'cannot attack',
  noActions: 'cannot act',
  noDexBonus: 'no Dexterity bonus',
  noShield: 'cannot use a shield',
  brokenShield: 'shield is broken',
  losesInitiative: 'loses initiative',
  actsLast: 'acts last',
  mustFumble: 'next attack is a natural 1',
  charging: 'charging',
  survivesAtZero: 'does not die or bleed at 0 hp or below',
  deathsDoor: 'at 0 hp or below, loses 1 a round until bound and dies at −10',
  awakeAtZero: 'stays conscious at 0 hp or below',
  ...declared.statuses,
  armorSpell: 'magically armoured'
} as const
/** One of those above, or a status that an author declares. */
export type State = keyof typeof STATE_NAMES | (string & {})
export const STATES: State[] = Object.keys(STATE_NAMES)
const stateSchema = z.string().min(1).max(100)
export const statesSchema = z.array(stateSchema).max(50).default([])

export function stateName(state: State): string {
  return Object.hasOwn(STATE_NAMES, state) ? STATE_NAMES[state as keyof typeof STATE_NAMES] : state
}

const someName = z.string().trim().min(1).max(200)

/** Every part that is given must hold. */
const whenSchema = z.strictObject({
  /** Against whom: words of the other's kind or race, such as "giant", any of which will do. */
  foes: z.array(someName).min(1).max(30).optional(),
  unliving: z.literal(true).optional(),
  /** With what: the weapon of the blow, whoever strikes it, or else the one in hand. */
  weapon: someName.optional(),
  reach: z.enum(['melee', 'missile']).optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
  /** When: on one kind of save, while the bearer has a status, or while it is at half its hit points or less. */
  save: z.enum(SAVES).optional(),
  status: stateSchema.optional(),
  badlyHurt: z.literal(true).optional()
})
export type When = z.infer<typeof whenSchema>

/** These are counted anew for each roll, so they can depend on it. */
export const ROLLED: readonly Stat[] = [
  'toHit',
  'damage',
  'ac',
  'toBeHit',
  'saves',
  'checks',
  'initiative',
  'morale',
  'thiefSkills',
  'turning'
]

export const SETTABLE: readonly Stat[] = ['ac', ...ABILITIES]

/** The value is added, so a minus improves AC and initiative and a plus improves the rest. */
const modifierSchema = z
  .object({
    stat: z.enum(STATS),
    value: adjustmentSchema,
    /** The value takes the place of the bearer's own score, or of its armour's AC where it is better. */
    sets: z.boolean().optional(),
    /** For Strength that is set to 18. 100 is 18/00. */
    percentile: z.int().min(1).max(100).optional(),
    when: whenSchema.optional()
  })
  .refine(
    ({ stat, sets, when }) => !sets || (SETTABLE.includes(stat) && !when),
    'Only an ability or AC can be set, and not for one occasion.'
  )
  .refine(({ stat, sets, value }) => !sets || stat === 'ac' || value >= 1, 'An ability is set to 1 or more.')
  .refine(
    ({ stat, when }) => !when || ROLLED.includes(stat),
    'Abilities, hit points and movement cannot change with the occasion.'
  )
export type Modifier = z.infer<typeof modifierSchema>
/** An item, a wound or a condition. */
export interface ModifierSource {
  name: string
  modifiers: Modifier[]
  /** They count only in blows with the weapon of this id. */
  onlyWith?: string
}
export const modifiersSchema = z.array(modifierSchema).max(30).default([])

function describeWhen(
  { foes, unliving, weapon, reach, damageType, save, status, badlyHurt }: When,
  stat: Stat
) {
  const struck = stat === 'ac' || stat === 'toBeHit'
  const arms = [damageType, reach, weapon?.toLowerCase() ?? ((damageType || reach) && 'weapons')].filter(
    Boolean
  )
  return [
    (foes || unliving) &&
      `${struck ? 'facing' : 'against'} ${foes ? `${unliving ? 'unliving ' : ''}${listed(foes, 'or')}` : 'the unliving'}`,
    arms.length > 0 && `${struck ? 'against' : 'with'} ${arms.join(' ')}`,
    save && `against ${SAVE_NAMES[save].toLowerCase()}`,
    status && `while ${stateName(status)}`,
    badlyHurt && 'while badly hurt'
  ].filter(Boolean)
}

/** "18/00" */
export const scoreWords = (score: number, percentile?: number | null): string =>
  score === 18 && percentile ? `18/${String(percentile % 100).padStart(2, '0')}` : numeral(score)

/** "+1 to hit", "−5% on thief skills" */
export const withStatName = (bonus: string, stat: Stat): string =>
  `${bonus}${STAT_NAMES[stat].startsWith('%') ? '' : ' '}${STAT_NAMES[stat]}`

export function describeModifier({ stat, value, sets, percentile, when }: Modifier): string {
  if (sets) return `${STAT_NAMES[stat]} ${scoreWords(value, stat === 'str' ? percentile : null)}`
  const change = withStatName(signed(value), stat)
  return [change, ...(when ? describeWhen(when, stat) : [])].join(' ')
}

/** What a wound or condition does, a phrase each. A state that only says when a modifier counts is not told twice. */
export function describeAffliction({
  modifiers,
  states
}: {
  modifiers: Modifier[]
  states: State[]
}): string[] {
  const own = states.filter((state) => !modifiers.some(({ when }) => when?.status === state))
  return [...modifiers.map(describeModifier), ...own.map(stateName)]
}
