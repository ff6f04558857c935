import { z } from 'zod'
import { idSchema } from '../game/basics'

export const MOST_SESSIONS_RECAPPED = 50
export const LONGEST_RECAP = 100_000
export const recapTextSchema = z.string().max(LONGEST_RECAP, 'A recap holds at most 100,000 characters')

/** A run of game sessions, by the ids of its ends. One alone is both. */
export const runSchema = z.object({ firstId: idSchema, lastId: idSchema })
export type Run = z.infer<typeof runSchema>

/** A recap that the DM has edited or put to use. Until then it is drafted afresh whenever it is read. */
export const recapSchema = runSchema.extend({ id: idSchema, text: recapTextSchema.default('') })
export type Recap = z.infer<typeof recapSchema>

/** The record that a run's field is saved to, whether or not it has been kept yet. */
export const runKey = ({ firstId, lastId }: Run) => `${firstId}-${lastId}`

export const RECAP_TITLE = 'Previously…'
