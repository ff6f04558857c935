import { z } from 'zod'
import { idSchema, nameSchema, notesSchema } from '../game/basics'
import { anyDaySchema } from '../history/gameSessions'

export const MOST_EVENTS = 5000
export const MOST_EVERY = 100_000
export const REPEATS = ['never', 'days', 'weeks', 'months', 'years'] as const

export const eventSchema = z.object({
  id: idSchema,
  title: nameSchema,
  notes: notesSchema.default(''),
  /** The players may know of it. */
  known: z.boolean().default(false),
  /** When it first falls. */
  day: anyDaySchema,
  repeats: z.enum(REPEATS).default('never'),
  every: z.int().min(1).max(MOST_EVERY).default(1),
  /** The last day on which it may fall. */
  until: anyDaySchema.nullable().default(null),
  /** What repeats by months or years keeps to its date, even if the DM later corrects today's. */
  keepsTo: z
    .object({ month: nameSchema, day: z.int().min(1) })
    .nullable()
    .default(null)
})
export type CalendarEvent = z.infer<typeof eventSchema>

export const newEventSchema = eventSchema.omit({ id: true, keepsTo: true })
export type NewEvent = z.infer<typeof newEventSchema>
