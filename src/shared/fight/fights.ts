import { z } from 'zod'
import { idSchema, nameSchema, notesSchema, ROLLERS, SIDES, LONGEST_LIST } from '../game/basics'
import { countsSchema, healthSchema } from '../effects/health'
import { statBlockSchema } from '../bestiary/monsters'

export const MAX_COMBATANTS = 200

/** The choices that go with an action or a declaration, by field name. */
export const choicesSchema = z.record(
  z.string().max(60),
  z.union([z.string().max(2000), z.number(), z.boolean()])
)
export type Choices = z.infer<typeof choicesSchema>

/** What a combatant has used and won this round. */
const roundTallySchema = z.object({
  /** The id of each attack made, in order. */
  attacksMade: z.array(z.string()).max(LONGEST_LIST).default([]),
  /** The to-hit bonus of each extra attack won and not yet made. */
  extraAttacks: z.array(z.int()).max(LONGEST_LIST).default([]),

  shieldBlows: z.int().default(0),

  inMelee: z.boolean().default(false),
  hurt: z.boolean().default(false),
  cast: z.boolean().default(false),
  tookOpportunity: z.boolean().default(false),
  /** A stun or the like took its turn and then ended. The round's attacks went with the turn. */
  lostTurn: z.boolean().default(false),
  /** The authors' counters that last a round. */
  counters: countsSchema
})
export type RoundTally = z.infer<typeof roundTallySchema>
export const FRESH_TALLY = roundTallySchema.parse({})

const characterSource = z.object({ kind: z.literal('character'), characterId: idSchema })
/** `hpRolled` is this one's hit dice. */
const monsterSource = z.object({ kind: z.literal('monster'), hpRolled: z.int().min(1) })

export const combatantSchema = z.object({
  id: idSchema,
  fightId: idSchema,
  name: nameSchema,
  side: z.enum(SIDES),
  source: z.discriminatedUnion('kind', [
    characterSource,
    monsterSource.extend({ statBlock: statBlockSchema })
  ]),
  /** In play, a character's own health together with what lasts only for this fight. Only the latter is stored here. */
  health: healthSchema.prefault({}),
  rolledBy: z.enum(ROLLERS).default('app'),
  hidden: z.boolean().default(false),
  left: z.enum(['fled', 'surrendered']).nullable().default(null),
  /** The round in which it fell or left. */
  outIn: z.int().nullable().default(null),
  /** The attack in hand; null for the sheet's main one. */
  wielding: z.string().nullable().default(null),
  mountId: idSchema.nullable().default(null),
  /** Its standing answers to the authors' `orders`, by field name. */
  orders: choicesSchema.default({}),
  /** What it means to do this round, kept for the next. */
  declared: z.object({ kind: z.string(), choices: choicesSchema }).default({ kind: 'attack', choices: {} }),
  lastTargetId: idSchema.nullable().default(null),
  /** The id of the ammunition that it shot last. */
  lastShot: z.string().max(40).optional(),
  /** Rounds begun in this fight, which decide when a 3/2 rate gives two. */
  roundsFought: z.int().default(0),
  /** The authors' counters that last the fight. */
  counters: countsSchema,
  tally: roundTallySchema.prefault({})
})
export type Combatant = z.infer<typeof combatantSchema>

/** A stat block is stored once for a fight, apart from the state that each blow changes. */
export const storedCombatantSchema = combatantSchema.extend({
  source: z.discriminatedUnion('kind', [characterSource, monsterSource.extend({ statBlockId: idSchema })])
})
export type StoredCombatant = z.infer<typeof storedCombatantSchema>

const turnSchema = z.object({
  combatantId: idSchema,
  /** Turns run by phase, then by initiative, lowest first. */
  phase: z.int(),
  initiative: z.int(),
  /** The name of its phase, where phases have names. */
  heading: z.string().default(''),
  /** "later" holds a further attack, "extra" one won from a chart, and "closing" is the round's last chance. */
  kind: z.enum(['main', 'early', 'later', 'extra', 'closing']).default('main'),
  done: z.boolean().default(false)
})
export type Turn = z.infer<typeof turnSchema>
/** The heading of those who come in the middle of a round, and have rolled no initiative. */
export const JOINING = 'Joining'

export const fightSchema = z.object({
  id: idSchema,
  name: nameSchema,
  notes: notesSchema.default(''),
  status: z.enum(['prepared', 'running', 'paused', 'ended']).default('prepared'),
  round: z.int().min(0).default(0),
  /** Who was caught unawares in the encounter that led to it. */
  surprise: z.enum([...SIDES, 'both']).optional(),
  /** The round's order. Empty while declarations are open. The first not done is the present turn. */
  turns: z.array(turnSchema).max(LONGEST_LIST).default([]),
  /** Whose turn has begun this round: a condition that they take now is first counted in the next. */
  begun: z.array(idSchema).max(LONGEST_LIST).default([]),
  /** The party's counters that last the fight, and those that last a round. */
  counters: countsSchema.unwrap().optional(),
  roundCounters: countsSchema.unwrap().optional(),
  /** What the foes were worth who were overcome and then removed. */
  xpRemoved: z.int().min(0).default(0),
  /** How much of the foes' worth has been awarded. */
  xpGiven: z.int().min(0).default(0),
  xpAwarded: z.boolean().default(false),
  /** The latest award came before its end, so more may be due. */
  awardedEarly: z.boolean().default(false),
  /** How many of each of its foes' arms have been taken, and of their treasure letters rolled. */
  looted: z.record(z.string().max(1000), z.int().min(0)).default({})
})

export const isRewarded = ({ xpAwarded, awardedEarly }: Fight): boolean => xpAwarded && !awardedEarly
export type Fight = z.infer<typeof fightSchema>
