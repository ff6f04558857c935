import { z } from 'zod'
import type { CalendarDate } from '@shared/calendar/calendar'
import { type LeapRule, modulo } from '@shared/calendar/leapYears'
import type { Found } from './assemble'
import { list, name, optional, whole } from './fields'

/** Fantasy-Calendar and Calendarium, which grew from it, describe months alike. */
export const timespanSchema = z.object({
  name,
  type: optional(z.string()),
  length: whole,
  interval: optional(whole),
  offset: optional(whole),
  week: optional(list(z.unknown()))
})

export interface LeapDay {
  name: string
  timespan: number
  intercalary: boolean
  /** The day of the month that it follows. */
  after: number | undefined
  years: LeapRule
}

export const clause = (every: number, offset = 0, except = false): LeapRule[number] => ({
  every,
  from: every > 0 ? modulo(offset, every) : 0,
  except
})

/** A leap day outside the week becomes a festival of its own, beside its month. */
export function monthsOf(
  timespans: z.infer<typeof timespanSchema>[],
  leapDays: LeapDay[],
  leftOut: string[]
): Found['months'] {
  for (const { name, timespan } of leapDays)
    if (!timespans[timespan]) leftOut.push(`The leap day ${name}, whose month is not in the file.`)

  return timespans.flatMap(({ name, type, length, interval = 1, offset, week }, place) => {
    const month = { name, place, kind: type === 'intercalary' ? ('festival' as const) : ('month' as const) }
    const own = leapDays.filter(({ timespan }) => timespan === place)
    if (week?.length) leftOut.push(`The week of its own that ${name} has.`)
    if (interval > 1) {
      for (const leap of own) leftOut.push(`The leap day ${leap.name}, which falls in a leap month.`)
      return { ...month, days: 0, leaps: [{ days: length, years: [clause(interval, offset)] }] }
    }
    const apart = own.filter(({ intercalary }) => intercalary)
    for (const { after = length, ...leap } of apart) {
      if (after > 0 && after < length)
        leftOut.push(
          `The place of ${leap.name} after ${after} ${name}: here it follows the month’s last day.`
        )
    }
    const festivals = (before: boolean) =>
      apart
        .filter(({ after }) => (after === 0) === before)
        .map(({ name, years }) => ({
          name: name || 'Leap day',
          kind: 'festival' as const,
          days: 0,
          leaps: [{ days: 1, years }]
        }))
    const leaps = own.filter(({ intercalary }) => !intercalary).map(({ years }) => ({ days: 1, years }))
    return [...festivals(true), { ...month, days: length, leaps }, ...festivals(false)]
  })
}

export interface Era {
  name: string
  from: number | undefined
  /** It starts the count of years again, or cuts a year short. */
  breaks: boolean
}

/** The name of the era that today is in. */
export function eraOf(eras: Era[], today: CalendarDate | undefined, leftOut: string[]): string {
  const inOrder = eras.toSorted((a, b) => (a.from ?? -1e9) - (b.from ?? -1e9))
  const era = inOrder.findLast(({ from }) => from === undefined || from <= (today?.year ?? Infinity))
  if (eras.some((other) => other !== era)) leftOut.push(era ? `Every era but ${era.name}.` : 'Eras.')
  if (eras.some(({ breaks }) => breaks))
    leftOut.push('An era’s cutting a year short or counting from 1 again: years run on unbroken.')
  return era?.name ?? ''
}
