import { z } from 'zod'
import { idSchema, notesSchema } from '../game/basics'
import { MAX_SESSION_NUMBER } from '../history/gameSessions'

export const MOST_SESSIONS_RECAPPED = 50

/** A run of game sessions, by the ids of its ends. One alone is both. */
export const runSchema = z.object({ firstId: idSchema, lastId: idSchema })
export type Run = z.infer<typeof runSchema>

/** A recap that the DM has edited or put to use. Until then it is drafted afresh whenever it is read. */
export const recapSchema = runSchema.extend({ id: idSchema, text: notesSchema.default('') })
export type Recap = z.infer<typeof recapSchema>

/** The record that a run's field is saved to, whether or not it has been kept yet. */
export const runKey = ({ firstId, lastId }: Run) => `${firstId}-${lastId}`

export const RECAP_TITLE = 'Previously…'

export const sessionNumberSchema = z.int().min(0).max(MAX_SESSION_NUMBER)
