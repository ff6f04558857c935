import { z } from 'zod'
import { ROLLERS, type Side } from '../game/basics'

/** What a roll is for. */
export const ROLL_PURPOSES = [
  'attackRoll',
  'damageRoll',
  'saveRoll',
  'checkRoll',
  'initiativeRoll',
  'hitDieRoll',
  'healingRoll',
  'moraleRoll',
  'reactionRoll',
  'wanderingRoll',
  'chartRoll',
  'otherRoll'
] as const
export type RollPurpose = (typeof ROLL_PURPOSES)[number]

interface QuestionBase {
  /** Stable within one action, so that changing one answer keeps the others. */
  key: string
  label: string
  /** What the DM should know before answering: "Needs 8", "A critical hit". */
  note?: string
}

export interface RollQuestion extends QuestionBase {
  kind: 'roll'
  /** The sides of each die: [8, 4] for 1d8 + 1d4. */
  sides: readonly number[]
  /** The combatant whose dice these are, or null for the DM's own. */
  rollerId: number | null
  /** Left out, it is for damage where `damage` says so, and otherwise for something else. */
  purpose?: RollPurpose
  /** The combatant whom it is made against. */
  targetId?: number
  /** Set when only pass or fail matters, so that exact odds branch two ways. */
  threshold?: { passes: 'atLeast' | 'atMost'; value: number }
  /** The table may call a total, or a hit or miss, in place of the faces. */
  mayCall?: 'total' | 'verdict'
  /** The DM's own rules may yet change it, so a called total must leave their share out. */
  beforeOwnRules?: boolean
  /** The words for a called verdict, such as "Hit" and "Miss". */
  verdicts?: readonly [string, string]
  /** What each die's face is multiplied by, where the dice are not simply added: −1, or 10 for the tens of a d66. */
  worth?: readonly number[]
  /** A weapon's or a spell's damage, which a DM may leave to the app. */
  damage?: boolean
  /** It falls due as time passes, when there is no review to ask in, so the app rolls it. */
  upkeep?: boolean
  /** It is made behind the screen, so the app rolls it unless the DM types it afresh. */
  secret?: boolean
  /** A further d20 that is added to the one before it. */
  openEnded?: boolean
  /** Cannot change damage, chart row or death, so exact odds need not enumerate it. */
  aside?: boolean
  /** The key of the DM's own rule that asks for it. */
  ofRule?: string
}

/** A choice never stops the screen: it takes its preset until the DM changes it. */
export interface ChoiceQuestion extends QuestionBase {
  kind: 'choice'
  options: readonly { value: number; label: string }[]
  preset: number
  /** Any whole number from 0 to this may be given, in place of an option. */
  upTo?: number
  /** One of the DM's own rules puts it. An offer's first option declines it; a question is for the DM alone. */
  houseRule?: {
    key: string
    name: string
    sort: 'offer' | 'onRequest' | 'question'
    whose: string | null
    side: Side | null
  }
}

export type Question = RollQuestion | ChoiceQuestion

const answerSchema = z.object({
  faces: z.array(z.int()).max(1000).optional(),
  total: z.int().min(0).max(99_999).optional(),
  passed: z.boolean().optional(),
  choice: z.int().optional(),
  by: z.enum(ROLLERS).optional()
})
export type Answer = z.infer<typeof answerSchema>

/** In a request, "roll" asks the app to roll that question. */
export const answersSchema = z.record(z.string().max(200), z.union([answerSchema, z.literal('roll')]))
export type Answers = z.infer<typeof answersSchema>

export interface Asked {
  question: Question
  answer: Answer
}

/** How far a rule got with the answers so far. Sending `answers` back replays it without rerolling. */
export interface Questioning {
  answers: Record<string, Answer>
  asked: Asked[]
  pending: RollQuestion | null
}
