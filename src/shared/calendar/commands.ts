import { z } from 'zod'
import { idSchema, nameSchema, notesSchema } from '../game/basics'
import type { Fight } from '../fight/fights'
import {
  anyDaySchema,
  dateSchema,
  daySchema,
  type GameSession,
  gameSessionSchema,
  type PastedJournal
} from '../history/gameSessions'
import { type Page, pagingSchema, type TimelineEntry } from '../history/history'
import { MINUTES_A_DAY } from '../campaign/clock'
import { type Agenda, type Due, LONGEST_AGENDA } from './agenda'
import { type Calendar, calendarSchema } from './calendar'
import { type CalendarEvent, eventSchema, MOST_EVENTS, newEventSchema, REPEATS } from './events'
import { type ImportedCalendar, importedEventSchema } from './imported'
import { type DaysProposal, passingDaysSchema } from './passingDays'
import { action, jobId, noInput, query } from '../commandSpec'
import { answersSchema, type Questioning } from '../dice/questions'
import { type HappeningView, reviewSchema } from '../history/happenings'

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
  minute: number
  /** The page that the party is at. */
  place: { id: number; title: string } | null
  /** Events and festivals, from today on. */
  comingNext: Due[]
  /** How many debts are past their day. */
  overdue: number
  /** How many have no day, and so are never due. */
  undated: number
  /** The real date. */
  today: string
  gameSession: GameSession | null
  /** It was started more than a day ago, so the players are sitting down to the next. */
  leftOpen: boolean
  /** The latest that is not in progress, or the one that was left open. */
  lastSession: Pick<GameSession, 'id' | 'number' | 'title'> | null
  nextNumber: number
  /** Where play stopped, latest first. */
  latest: TimelineEntry[]
  /** Fights that are not over, then the last that ended without experience. */
  fights: Pick<Fight, 'id' | 'name' | 'status' | 'round' | 'xpAwarded'>[]
  party: PartyMember[]
  /** Which are done. Null once there is a game session, or a fight has begun. */
  firstSteps: Record<'party' | 'rules' | 'world' | 'fight', boolean> | null
}

const newSessionSchema = gameSessionSchema.omit({ id: true, backDated: true, entryId: true })

const openingSchema = z.object({
  attendance: gameSessionSchema.shape.attendance,
  answers: answersSchema.default({}),
  review: reviewSchema.default({})
})
export type SessionOpening = z.infer<typeof openingSchema>

/** What the DM's own rules would do as a game session begins. It `asks` if the table has a say in it. */
export interface SessionProposal extends Questioning {
  happenings: HappeningView[]
  asks: boolean
}

export const calendarCommands = {
  'calendar.overview': query<Overview>()(noInput),
  'calendar.set': action()(
    z.object({
      name: nameSchema.optional(),
      day: daySchema.optional(),
      minute: z
        .int()
        .min(0)
        .max(MINUTES_A_DAY - 1)
        .optional()
    })
  ),
  /** Null where the campaign only counts days, or none is open. */
  'calendar.get': query<Calendar | null>()(noInput),
  /** No stored day moves. Null goes back to counting days. */
  'calendar.save': action()(
    z.object({
      calendar: calendarSchema.nullable(),
      /** The calendar that a draft began from. If another has been saved since, this one is refused. */
      basedOn: calendarSchema.nullable().optional(),
      events: z.array(importedEventSchema).max(MOST_EVENTS).default([])
    })
  ),
  /** What saving this calendar would move, a sentence each. */
  'calendar.whatMoves': query<string[]>()(z.object({ calendar: calendarSchema.nullable() })),
  'calendar.readImport': query<[ImportedCalendar, ...ImportedCalendar[]]>()(
    z.object({ job: jobId.default(''), base64: z.string() })
  ),
  'calendar.agenda': query<Agenda>()(
    z.object({ from: anyDaySchema, days: z.int().min(1).max(LONGEST_AGENDA) })
  ),
  'calendar.event': query<CalendarEvent | null>()(z.object({ id: idSchema })),
  'calendar.addEvent': action<number>()(newEventSchema),
  'calendar.removeEvent': action()(z.object({ id: idSchema })),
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
  'calendar.proposeSession': query<SessionProposal>()(openingSchema),
  'calendar.startSession': action<number>()(
    newSessionSchema
      .partial({ number: true, date: true })
      .extend(openingSchema.omit({ attendance: true }).shape)
  ),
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
        day: gameSessionSchema.shape.day.unwrap(),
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
