import { z } from 'zod'
import { idSchema, nameSchema } from './basics'

export const CAMPAIGN_EXTENSION = '.critbook'

/** Where the campaign stands. */
export const presentSchema = z.object({
  name: nameSchema.default('Campaign'),
  day: z.int().min(0).max(10_000_000).default(1),
  gameSession: z.object({ id: idSchema, number: z.int() }).nullable().default(null),
  /** The fight on the fight screen. */
  fightId: idSchema.nullable().default(null)
})
export type Present = z.infer<typeof presentSchema>
