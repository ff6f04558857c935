import { z } from 'zod'
import { type Calendar, type CalendarDate, MOST } from './calendar'
import { newEventSchema } from './events'

export const calendarDateSchema = z.object({
  year: z.int().min(-MOST.year).max(MOST.year),
  month: z.int().min(0).max(MOST.months),
  day: z.int().min(1)
})

/** It has dates in place of days, since the DM has yet to say which date today is. */
export const importedEventSchema = newEventSchema
  .pick({ title: true, notes: true, repeats: true, every: true })
  .extend({ date: calendarDateSchema, until: calendarDateSchema.nullable() })
export type ImportedEvent = z.infer<typeof importedEventSchema>

export interface ImportedCalendar {
  /** The program that wrote the file. */
  tool: string
  calendar: Calendar
  today: CalendarDate | null
  events: ImportedEvent[]
  /** What the file holds that was dropped or changed, a sentence each. */
  leftOut: string[]
}
