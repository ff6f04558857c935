import { z } from 'zod'
import { idSchema, nameSchema, notesSchema } from '../game/basics'

export const MOST_EVENTS = 5000
export const REPEATS = ['never', 'days', 'weeks', 'months', 'years'] as const

/** Unlike the clock, an event may lie before the campaign's day 0. */
export const anyDaySchema = z.int().min(-1_000_000_000).max(1_000_000_000)

export const eventSchema = z.object({
  id: idSchema,
  title: nameSchema,
  notes: notesSchema.default(''),
  /** The players may know of it. */
  known: z.boolean().default(false),
  /** When it first falls. */
  day: anyDaySchema,
  repeats: z.enum(REPEATS).default('never'),
  every: z.int().min(1).max(100_000).default(1),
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
