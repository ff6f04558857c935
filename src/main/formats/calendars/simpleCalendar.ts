import { z } from 'zod'
import { same } from '@shared/alike'
import { type LeapRule, modulo } from '@shared/calendar/leapYears'
import type { Found, FoundEvent } from './assemble'
import { flag, list, name, number, optional, prose, whole } from './fields'
import { clause } from './timespans'

/** Its days count from 0. */
const dateSchema = z
  .object({ year: whole, month: whole, day: whole })
  .transform((date) => ({ ...date, day: date.day + 1 }))

const calendarSchema = z.object({
  id: optional(z.string()),
  name,
  currentDate: optional(dateSchema),
  leapYear: optional(z.object({ rule: z.string(), customMod: optional(whole) })),
  months: list(
    z.object({
      name,
      numberOfDays: whole,
      numberOfLeapYearDays: optional(whole),
      numericRepresentationOffset: optional(whole),
      intercalary: flag,
      intercalaryInclude: flag,
      startingWeekday: optional(whole)
    })
  ),
  weekdays: list(z.object({ name })),
  year: optional(
    z.object({
      prefix: name,
      postfix: name,
      firstWeekday: optional(whole),
      yearZero: optional(whole),
      yearNames: list(z.unknown())
    })
  ),
  moons: list(
    z.object({
      name,
      cycleLength: number,
      cycleDayAdjust: optional(number),
      firstNewMoon: optional(
        z.object({ year: whole, month: whole, day: whole, yearReset: optional(z.string()) })
      )
    })
  ),
  seasons: list(z.unknown()),
  time: optional(z.object({ hoursInDay: whole, minutesInHour: whole }))
})

const noteDataSchema = z.object({
  startDate: dateSchema,
  endDate: optional(dateSchema),
  repeats: optional(whole)
})
const noteSchema = z.object({
  name,
  content: prose,
  pages: list(z.object({ text: optional(z.object({ content: prose })) })),
  /** Under the module's name, which its forks change. */
  flags: optional(z.record(z.string(), optional(z.object({ noteData: noteDataSchema }))))
})
const REPEATS = ['never', 'weeks', 'months', 'years'] as const

/** An export keeps notes by calendar, and a preset in one list. */
function eventsOf(notes: unknown, id = ''): FoundEvent[] {
  const own = Array.isArray(notes) ? notes : optional(z.record(z.string(), z.unknown())).parse(notes)?.[id]
  return list(noteSchema)
    .parse(own)
    .map(({ name, content, pages, flags = {} }) => {
      const data = Object.values(flags).find(Boolean)?.noteData
      return {
        title: name,
        notes: content || pages.flatMap(({ text }) => text?.content || []).join('\n\n'),
        when: data ? { ...data.startDate, repeats: REPEATS[data.repeats ?? 0] } : null,
        lasts: same(data?.endDate, data?.startDate) ? undefined : data?.endDate
      }
    })
}

function leapYearsOf({ rule, customMod = 0 }: { rule?: string; customMod?: number } = {}): LeapRule | null {
  if (rule === 'gregorian') return [clause(4), clause(100, 0, true), clause(400)]
  return rule === 'custom' && customMod > 0 ? [clause(customMod)] : null
}

export function readSimpleCalendar(json: unknown, notes: unknown): Found {
  const { year, time, weekdays, ...file } = calendarSchema.parse(json)
  const leftOut: string[] = []
  const years = leapYearsOf(file.leapYear)
  const months = file.months.map((month, place): Found['months'][number] => {
    const { name, numberOfDays: days, numberOfLeapYearDays: leapDays = days, startingWeekday } = month
    if (month.numericRepresentationOffset)
      leftOut.push(`The numbering of days in ${name}: here they start at 1.`)
    return {
      name,
      place,
      kind: month.intercalary ? (month.intercalaryInclude ? 'festivalInWeek' : 'festival') : 'month',
      days,
      leaps: years && leapDays !== days ? [{ days: leapDays - days, years }] : [],
      startsOn: startingWeekday === undefined ? undefined : modulo(startingWeekday - 1, weekdays.length || 1)
    }
  })
  const weekRestarts = months.every(({ kind, startsOn }) => kind === 'festival' || startsOn === 0)

  if (file.seasons.length > 0) leftOut.push('Seasons.')
  if (year?.yearNames.length) leftOut.push('The names of years.')
  if (time && time.hoursInDay * time.minutesInHour !== 24 * 60)
    leftOut.push('The length of its day: a day here has 24 hours of 60 minutes.')

  return {
    tool: 'Simple Calendar',
    name: file.name,
    era: year?.postfix || year?.prefix || '',
    hasYearZero: true,
    months: weekRestarts ? months.map((month) => ({ ...month, startsOn: undefined })) : months,
    weekdays: weekdays.map((weekday) => weekday.name),
    weekRestarts,
    firstYear: year?.yearZero ?? 0,
    firstWeekday: year?.firstWeekday ?? 0,
    moons: file.moons.map(({ name, cycleLength: cycle, cycleDayAdjust = 0, firstNewMoon }) => {
      if ((firstNewMoon?.yearReset ?? 'none') !== 'none')
        leftOut.push(`The restarting of ${name} in certain years: here its cycle runs on.`)
      return { name, cycle, shift: -cycleDayAdjust, from: firstNewMoon && dateSchema.parse(firstNewMoon) }
    }),
    today: file.currentDate,
    events: eventsOf(notes, file.id),
    leftOut
  }
}
