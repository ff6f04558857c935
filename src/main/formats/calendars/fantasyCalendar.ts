import { z } from 'zod'
import { Refusal } from '@shared/errors'
import type { Found, FoundEvent } from './assemble'
import { flag, list, name, number, optional, prose, whole } from './fields'
import { clause, eraOf, monthsOf, timespanSchema } from './timespans'

const eventSchema = z.object({
  name,
  description: prose,
  data: optional(
    z.object({
      date: optional(list(whole)),
      conditions: list(z.unknown()),
      has_duration: flag,
      duration: optional(whole)
    })
  )
})
const dataList = optional(z.object({ data: list(z.unknown()) }))

const fileSchema = z.object({
  name,
  static_data: z.object({
    year_data: z.object({
      first_day: optional(whole),
      overflow: optional(z.boolean()),
      global_week: list(name),
      timespans: list(timespanSchema),
      leap_days: list(
        z.object({
          name,
          timespan: whole,
          day: optional(whole),
          intercalary: flag,
          adds_week_day: flag,
          offset: optional(whole),
          interval: z.union([z.string(), z.number()]).transform(String)
        })
      )
    }),
    moons: list(z.object({ name, cycle: optional(number), shift: optional(number), custom_phase: flag })),
    eras: list(
      z.object({
        name,
        abbreviation: name,
        date: optional(z.object({ year: whole })),
        settings: optional(z.object({ starting_era: flag, restart: flag, ends_year: flag }))
      })
    ),
    settings: optional(z.object({ year_zero_exists: flag })),
    clock: optional(z.object({ hours: whole, minutes: whole })),
    seasons: dataList,
    cycles: dataList
  }),
  dynamic_data: optional(z.object({ year: whole, timespan: whole, day: whole })),
  events: list(eventSchema),
  categories: list(z.unknown())
})

/** "400,!100,4": `!` excludes, and `+` ignores the offset. */
function yearsOf(leap: { name: string; interval: string; offset?: number }) {
  return leap.interval.split(',').map((part) => {
    const [, signs = '', every] = /^([!+]*)([1-9]\d*)$/.exec(part.trim()) ?? []
    if (!every)
      throw new Refusal(
        'invalid',
        `The interval of ${leap.name || 'a leap day'} cannot be read: “${leap.interval.slice(0, 60)}”.`
      )
    return clause(Number(every), signs.includes('+') ? 0 : leap.offset, signs.includes('!'))
  })
}

/** A test such as ["Month", "0", ["11"]], in which "0" is "is exactly". */
const exactlySchema = z.tuple([z.string(), whole.pipe(z.literal(0)), list(z.unknown())])

/** Only tests of "is exactly", joined by "and", can be carried. */
function whenOf(
  data: z.infer<typeof eventSchema>['data'],
  week: string[]
): Pick<FoundEvent, 'when' | 'weekday'> {
  const exact = new Map<string, unknown[]>()
  for (const condition of data?.date?.length ? [['Date', 0, data.date]] : (data?.conditions ?? [])) {
    if (Array.isArray(condition) && condition[0] === '&&') continue
    const test = exactlySchema.safeParse(condition).data
    if (!test || !['Date', 'Year', 'Month', 'Day', 'Weekday'].includes(test[0])) return { when: null }
    exact.set(test[0], test[2])
  }
  if (exact.has('Weekday')) {
    const weekday = week.indexOf(name.parse(exact.get('Weekday')?.[0]))
    return exact.size === 1 && weekday >= 0 ? { when: null, weekday } : { when: null }
  }
  const parts = exact.get('Date') ?? ['Year', 'Month', 'Day'].map((part) => exact.get(part)?.[0])
  const [year, month, day] = parts.map((part) => optional(whole).parse(part))
  return { when: { year, month, day } }
}

export function readFantasyCalendar(json: unknown): Found {
  const { static_data: fixed, dynamic_data: now, ...file } = fileSchema.parse(json)
  const {
    first_day: firstDay = 1,
    overflow,
    global_week: weekdays,
    timespans,
    leap_days: leaps
  } = fixed.year_data
  const leftOut: string[] = []
  const hasYearZero = fixed.settings?.year_zero_exists ?? false
  const today = now && { year: now.year, month: now.timespan, day: now.day }
  const eras = fixed.eras.map(({ name, abbreviation, date, settings }) => ({
    name: abbreviation || name,
    from: settings?.starting_era ? undefined : date?.year,
    breaks: Boolean(settings?.restart || settings?.ends_year)
  }))

  for (const leap of leaps) if (leap.adds_week_day) leftOut.push(`The weekday that ${leap.name} adds.`)
  if (fixed.seasons?.data.length) leftOut.push('Seasons and weather.')
  if (fixed.cycles?.data.length) leftOut.push('Cycles, such as named years.')
  if (file.categories.length > 0) leftOut.push('The categories of events.')
  if (fixed.clock && fixed.clock.hours * fixed.clock.minutes !== 24 * 60)
    leftOut.push('The length of its day: a day here has 24 hours of 60 minutes.')

  return {
    tool: 'Fantasy-Calendar',
    name: file.name,
    era: eraOf(eras, today, leftOut),
    hasYearZero,
    months: monthsOf(
      timespans,
      leaps.map((leap) => ({ ...leap, after: leap.day, years: yearsOf(leap) })),
      leftOut
    ),
    weekdays,
    weekRestarts: overflow === false,
    firstYear: hasYearZero ? 0 : 1,
    firstWeekday: Math.max(0, firstDay - 1),
    moons: fixed.moons.flatMap(({ name, cycle, shift = 0, custom_phase: listsPhases }) => {
      if (cycle && !listsPhases) return { name, cycle, shift }
      leftOut.push(`The moon ${name}, which has no regular cycle.`)
      return []
    }),
    today,
    events: file.events.map(({ name, description, data }) => ({
      title: name,
      notes: description,
      ...whenOf(data, weekdays),
      lasts: data?.has_duration && (data.duration ?? 0) > 1 ? data.duration : undefined
    })),
    leftOut
  }
}
