import { z } from 'zod'
import type { Place } from '../game/basics'
import type { Working } from '../game/explained'
import type { Reading } from './history'
import type { Tone } from '../tone'

export interface ReadingView extends Reading {
  /** The rows that a chart shift can reach, each with its answer to the choice `questionKey`. */
  shift?: { questionKey: string; chosen: number; rows: { choice: number; row: string; text: string }[] }
}

/** One thing that happened, in words and sums. */
export interface Report {
  /** "Ragna attacks Bandit captain" */
  title: string
  /** "Long sword · needs 8" */
  subtitle?: string
  /** "Critical hit, margin 19" */
  verdict?: { text: string; tone: Tone }
  /** What follows the dice: "+ 2 = 29 against 10". */
  arithmetic?: string
  /** The history's sentence: "Ragna hits Bandit captain for 14." */
  summary: string
  badge?: string
  footnote?: string
  naturalD20?: number
  /** The character's weapon that struck. */
  weaponId?: string
  place?: Place
  workings?: Working[]
  readings?: ReadingView[]
}

/** The DM's changes to what the rules proposed, by outcome key. */
export const reviewSchema = z.record(
  z.string().max(200),
  z.object({ skip: z.boolean().optional(), amount: z.int().min(0).max(99_999).optional() })
)
export type Review = z.infer<typeof reviewSchema>

/** One line under "Will happen". */
export interface OutcomeView {
  key: string
  text: string
  skipped: boolean
  /** The number that the DM may adjust, and its unit. */
  amount?: { value: number; unit: string }
}

export interface HappeningView extends Report {
  key: string
  secret?: boolean
  /** One of the DM's own rules did it, and its title is the rule's name. */
  ofRule?: boolean
  /** The keys of the questions asked for it. */
  questionKeys: string[]
  outcomes: OutcomeView[]
}
