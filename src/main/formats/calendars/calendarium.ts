import { z } from 'zod'
import type { Found, FoundEvent } from './assemble'
import { flag, list, name, number, optional, prose, whole } from './fields'
import { clause, eraOf, monthsOf, timespanSchema } from './timespans'

const dateSchema = z.object({ year: whole, month: whole, day: whole })
/** A recurring event gives a range for any part, in which null is no limit. */
const partSchema = z.union([whole, z.tuple([whole.nullable(), whole.nullable()])]).nullish()
const eventSchema = z.object({
  name,
  description: prose,
  type: optional(z.string()),
  date: optional(z.object({ year: partSchema, month: partSchema, day: partSchema })),
  end: optional(dateSchema),
  formulas: optional(list(z.object({ number: whole })))
})
const eraStart = optional(z.object({ year: whole }))

const fileSchema = z.object({
  name,
  static: z.object({
    firstWeekDay: optional(whole),
    overflow: optional(z.boolean()),
    weekdays: list(z.object({ name })),
    months: list(timespanSchema),
    leapDays: list(
      z.object({
        name,
        timespan: whole,
        after: optional(whole),
        intercalary: flag,
        offset: optional(whole),
        interval: list(z.object({ interval: whole, exclusive: flag, ignore: flag }))
      })
    ),
    moons: list(z.object({ name, cycle: number, offset: optional(number) })),
    eras: list(
      z.object({ name, date: eraStart, start: eraStart, isStartingEra: flag, restart: flag, endsYear: flag })
    ),
    years: optional(list(z.unknown()))
  }),
  current: optional(dateSchema),
  seasonal: optional(z.object({ seasons: list(z.unknown()) })),
  events: list(eventSchema),
  categories: list(z.unknown())
})

function whenOf({
  date,
  type,
  end,
  formulas
}: z.infer<typeof eventSchema>): Omit<FoundEvent, 'title' | 'notes'> {
  const { year, month, day } = date ?? {}
  const everyMonth = Array.isArray(month) && month.every((limit) => limit === null)
  if (type === 'Undated' || typeof day !== 'number' || (Array.isArray(month) && !everyMonth))
    return { when: null }
  const on = { month: typeof month === 'number' ? month : undefined, day }
  if (Array.isArray(year)) {
    const repeats = on.month === undefined ? 'months' : 'years'
    return { when: { ...on, year: year[0] ?? undefined, repeats }, lastYear: year[1] ?? undefined }
  }
  const every = formulas?.[0]?.number
  if (every) return { when: { ...on, year: year ?? undefined, repeats: 'days', every }, lastYear: end?.year }
  return { when: { ...on, year: year ?? undefined }, lasts: end }
}

export function readCalendarium(json: unknown): Found {
  const { static: fixed, current: today, ...file } = fileSchema.parse(json)
  const leftOut: string[] = []
  const leapDays = fixed.leapDays.map(({ after, interval, offset, ...leap }) => {
    const years = interval.map((each) => clause(each.interval, each.ignore ? 0 : offset, each.exclusive))
    return { ...leap, after, years: years.length > 0 ? years : [clause(1)] }
  })
  const eras = fixed.eras.map(({ name, date, start, isStartingEra, restart, endsYear }) => ({
    name,
    from: isStartingEra ? undefined : (date ?? start)?.year,
    breaks: restart || endsYear
  }))
  if (file.seasonal?.seasons.length) leftOut.push('Seasons and weather.')
  if (fixed.years?.length) leftOut.push('The names of years.')
  if (file.categories.length > 0) leftOut.push('The categories of events.')

  return {
    tool: 'Calendarium',
    name: file.name,
    era: eraOf(eras, today, leftOut),
    hasYearZero: false,
    months: monthsOf(fixed.months, leapDays, leftOut),
    weekdays: fixed.weekdays.map((weekday) => weekday.name),
    weekRestarts: fixed.overflow === false,
    firstYear: 1,
    firstWeekday: fixed.firstWeekDay ?? 0,
    moons: fixed.moons.map(({ name, cycle, offset = 0 }) => ({ name, cycle, shift: offset })),
    today,
    events: file.events.map((event) => ({ title: event.name, notes: event.description, ...whenOf(event) })),
    leftOut
  }
}
