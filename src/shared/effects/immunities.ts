import { z } from 'zod'
import { DAMAGE_TYPES, ENERGIES, LONGEST_LIST } from '../game/basics'

export const SILVER_HARMS = ['none', 'half', 'full'] as const

export const immunitiesSchema = z.object({
  /** Hurt only by weapons of this plus or better. */
  weaponPlus: z.int().min(0).max(5).default(0),
  /** What a silver weapon does that lacks that plus. */
  silver: z.enum(SILVER_HARMS).default('none'),
  halfFrom: z
    .array(z.enum([...DAMAGE_TYPES, ...ENERGIES]))
    .max(LONGEST_LIST)
    .default([]),
  noneFrom: z
    .array(z.enum([...DAMAGE_TYPES, ...ENERGIES]))
    .max(LONGEST_LIST)
    .default([]),
  criticals: z.boolean().default(false),
  /** Undead and constructs neither bleed nor are stunned. */
  unliving: z.boolean().default(false)
})
export type Immunities = z.infer<typeof immunitiesSchema>
