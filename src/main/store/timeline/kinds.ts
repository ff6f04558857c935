import { z } from 'zod'
import { idSchema, SIDES } from '@shared/basics'
import { gameSessionSchema } from '@shared/gameSessions'
import { factsSchema, type Who } from '@shared/history'
import { totalsSchema } from '@shared/statistics'
import { collection } from '../collection'

export const gameSessions = collection('game session', gameSessionSchema, (session) => session.number)

/** The latest correction of an entry. It is a record so that undo restores the one before. */
export const corrections = collection(
  'correction',
  z.object({ id: idSchema, correctsId: idSchema, entryId: idSchema, facts: factsSchema.nullable() }),
  (correction) => correction.correctsId
)

const subjectSchema = z.object({ side: z.enum(SIDES), characterId: idSchema.nullable() })
/** Whom statistics are kept for: each character, and all the other creatures of a side together. */
export type Subject = z.infer<typeof subjectSchema>

export function subjectOf({ side, characterId }: Who): Subject {
  return { side: side ?? (characterId ? 'party' : 'foes'), characterId: characterId ?? null }
}

export function subjectKey({ side, characterId }: Subject): string {
  return `${side}${characterId ?? ''}`
}

export const tallies = collection(
  'tally',
  subjectSchema.extend({ id: idSchema, totals: totalsSchema }),
  subjectKey
)
