import { z } from 'zod'
import { nameSchema } from '../game/basics'
import { folded } from '../words'
import { leapRuleSchema } from './leapYears'

export const MOST = { months: 100, daysInMonth: 1000, leaps: 8, weekdays: 100, moons: 20, year: 1_000_000 }
/** Further from year 1 than any date that can be typed. */
const FARTHEST_COUNT = 1e12

export const MONTH_KINDS = ['month', 'festival', 'festivalInWeek'] as const

const monthSchema = z.object({
  name: nameSchema,
  /** Another name that it answers to. */
  alias: z.string().trim().max(200).default(''),
  /** A plain festival's days have no weekday, and the week waits for them. */
  kind: z.enum(MONTH_KINDS).default('month'),
  /** In a common year. With none, it comes only in leap years. */
  days: z.int().min(0).max(MOST.daysInMonth),
  /** Each adds its days to the month's end, in the years of its rule. */
  leaps: z
    .array(z.object({ days: z.int().min(-MOST.daysInMonth).max(MOST.daysInMonth), years: leapRuleSchema }))
    .max(MOST.leaps)
    .default([]),
  /** The weekday on which it always begins, if it has one of its own. */
  startsOn: z.int().min(0).max(MOST.weekdays).nullable().default(null)
})
export type Month = z.infer<typeof monthSchema>

const moonSchema = z.object({
  name: nameSchema,
  /** Days from one new moon to the next. */
  cycle: z.number().min(1).max(1_000_000),
  /** It is new this many days after the first day of year 1. */
  shift: z.number().min(-FARTHEST_COUNT).max(FARTHEST_COUNT).default(0)
})
export type Moon = z.infer<typeof moonSchema>

export const fewestDays = ({ days, leaps }: Month): number =>
  leaps.reduce((sum, leap) => sum + Math.min(0, leap.days), days)

/** A way to write the clock's days. Nothing else that is stored depends on it. */
export const calendarSchema = z
  .object({
    name: nameSchema,
    /** Written after a year: "DR". */
    era: z.string().trim().max(60).default(''),
    /** Without one, year −1 is followed by year 1. */
    hasYearZero: z.boolean().default(false),
    /** In the year's order, festivals among them. */
    months: z.array(monthSchema).min(1, 'A calendar needs a month').max(MOST.months),
    weekdays: z.array(nameSchema).max(MOST.weekdays).default([]),
    /** The weekday on which year 1 begins. */
    firstWeekday: z.int().min(0).max(MOST.weekdays).default(0),
    /** Every month begins on the week's first day. */
    weekRestarts: z.boolean().default(false),
    moons: z.array(moonSchema).max(MOST.moons).default([]),
    /** The campaign's day 0 is this many days after the first day of year 1. */
    dayZero: z.int().min(-FARTHEST_COUNT).max(FARTHEST_COUNT).default(-1)
  })
  .superRefine(({ months }, context) => {
    const fault = (message: string) => context.addIssue({ code: 'custom', path: ['months'], message })
    const seen = new Set<string>()
    for (const month of months) {
      const { name, days, leaps } = month
      if (seen.has(folded(name))) fault(`Two months are named ${name}, so a date could mean either`)
      if (days === 0 && leaps.length === 0) fault(`${name} needs a day, or a leap rule`)
      if (fewestDays(month) < 0) fault(`${name} loses more days in a leap year than it has`)
      seen.add(folded(name))
    }
    if (!months.some((month) => fewestDays(month) > 0)) fault('One month must come every year')
  })
export type Calendar = z.infer<typeof calendarSchema>

export const campaignCalendarSchema = z.object({ calendar: calendarSchema.nullable().default(null) })

/** The year is as written, the month is its place in `months` from 0, and the day counts from 1. */
export interface CalendarDate {
  year: number
  month: number
  day: number
}

/** "Thaw (The Melting)" is named Thaw, and answers to either. */
export function nameAndAlias(written: string): Pick<Month, 'name' | 'alias'> {
  const [, name = written, alias = ''] = /^([^(]*[^(\s])\s*\(([^()]+)\)$/.exec(written.trim()) ?? []
  return { name: name.trim(), alias: alias.trim() }
}
