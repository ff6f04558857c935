import { z } from 'zod'

/** Whom a document is for. The players' edition holds no secret. */
export const editionSchema = z.enum(['dm', 'players']).default('dm')
export type Edition = z.infer<typeof editionSchema>
