import { z } from 'zod'
import { idSchema, nameSchema, notesSchema } from '../game/basics'
import type { Fight } from '../fight/fights'
import {
  dateSchema,
  daySchema,
  type GameSession,
  gameSessionSchema,
  type PastedJournal
} from '../history/gameSessions'
import { type Page, pagingSchema, type TimelineEntry } from '../history/history'
import type { Calendar } from './calendar'
import { anyDaySchema, eventSchema, REPEATS } from './events'
import { type DaysProposal, passingDaysSchema } from './passingDays'
import { action, noInput, query } from '../commandSpec'

export interface PartyMember {
  id: number
  name: string
  caption: string
  hp: number
  maxHp: number
  dead: boolean
  /** Levels due, slots unspent and training under way. */
  advancement: string[]
  /** A level or an attribute roll waits. */
  levelDue: boolean
  /** Open wounds, spent magic and damaged gear. */
  hurts: string[]
}

export interface Overview {
  name: string
  day: number
  /** The real date. */
  today: string
  gameSession: GameSession | null
  nextNumber: number
  /** Where play stopped, latest first. */
  latest: TimelineEntry[]
  /** Fights that are not over, then the last that ended without experience. */
  fights: Pick<Fight, 'id' | 'name' | 'status' | 'round' | 'xpAwarded'>[]
  party: PartyMember[]
}

const newSessionSchema = gameSessionSchema.omit({ id: true, backDated: true, entryId: true })

export const calendarCommands = {
  'calendar.overview': query<Overview>()(noInput),
  'calendar.set': action()(z.object({ name: nameSchema.optional(), day: daySchema.optional() })),
  /** Null where the campaign only counts days, or none is open. */
  'calendar.get': query<Calendar | null>()(noInput),
  'calendar.editEvent': action()(
    z
      .object({
        title: nameSchema,
        notes: notesSchema,
        known: z.boolean(),
        day: anyDaySchema,
        repeats: z.enum(REPEATS),
        every: eventSchema.shape.every.unwrap(),
        until: anyDaySchema.nullable()
      })
      .partial()
      .extend({ id: idSchema })
  ),
  'calendar.sessions': query<Page<GameSession>>()(pagingSchema.pick({ limit: true, after: true })),
  'calendar.session': query<GameSession | null>()(z.object({ id: idSchema })),
  /** Ends the game session in progress, if there is one. Both answer with the new session's id. */
  'calendar.startSession': action<number>()(newSessionSchema.partial({ number: true, date: true })),
  'calendar.addJournal': action<number>()(newSessionSchema),
  /** Headings with no number are counted from `firstNumber`. */
  'calendar.readJournals': query<PastedJournal[]>()(
    z.object({ text: z.string(), firstNumber: z.int().min(0).default(1) })
  ),
  'calendar.addJournals': action()(z.object({ journals: z.array(newSessionSchema).min(1).max(10_000) })),
  'calendar.endSession': action()(noInput),
  'calendar.editSession': action()(
    z
      .object({
        number: gameSessionSchema.shape.number,
        title: gameSessionSchema.shape.title.unwrap(),
        date: dateSchema,
        day: daySchema.nullable(),
        attendance: gameSessionSchema.shape.attendance.unwrap(),
        notes: notesSchema
      })
      .partial()
      .extend({ id: idSchema })
  ),
  'calendar.removeJournal': action()(z.object({ id: idSchema })),
  'calendar.proposeDays': query<DaysProposal>()(passingDaysSchema),
  /** Given the fingerprint of a proposal's outcome, it does that or nothing. */
  'calendar.passDays': action()(passingDaysSchema.extend({ previewed: z.string().max(20).optional() }))
}
