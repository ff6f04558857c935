import { z } from 'zod'
import { idSchema, notesSchema } from '../game/basics'

export const MAX_SESSION_NUMBER = 99_999
export const LAST_DAY = 10_000_000
export const daySchema = z.int().min(0).max(LAST_DAY)
export const FARTHEST_DAY = 1_000_000_000
/** Unlike the clock, an event or an old journal may lie before the campaign's day 0. */
export const anyDaySchema = z.int().min(-FARTHEST_DAY).max(FARTHEST_DAY)
export const dateSchema = z.iso
  .date('Write the date as 2019-03-24')
  .refine((date) => date >= '1900' && date < '3000', 'The year must be between 1900 and 2999')

export const gameSessionSchema = z.object({
  id: idSchema,
  number: z.int().min(0).max(MAX_SESSION_NUMBER),
  title: z.string().trim().max(200).default(''),
  /** The real date on which it was played. */
  date: dateSchema,
  /** The day in the game world on which it began, if known. */
  day: anyDaySchema.max(LAST_DAY).nullable().default(null),
  attendance: z.array(idSchema).max(200).default([]),
  notes: notesSchema.default(''),
  /** An old journal, which its date places in the timeline. */
  backDated: z.boolean().default(false),
  /** The entry that stands for it in the timeline. */
  entryId: idSchema.nullable().default(null)
})
export type GameSession = z.infer<typeof gameSessionSchema>

/** One of several journals in a paste. Its date is empty if the paste has none. */
export type PastedJournal = Pick<GameSession, 'number' | 'title' | 'date' | 'notes'>

export function sessionName({ number, title }: Pick<GameSession, 'number' | 'title'>): string {
  return `Game session ${number}${title && `: ${title}`}`
}

/** The date on the wall where the DM sits, as 2019-03-24. */
export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

/** "24 March 2019" */
export function longDate(date: string): string {
  return LONG_DATE.format(new Date(date))
}

/** Noon where the DM sits, so that the moment shows as the same date. */
export const noonOf = (date: string): string => new Date(`${date}T12:00`).toISOString()
