import type { Calendar, CalendarDate, Month } from './calendar'
import { cycleOf, leapsBefore, leapsIn, modulo } from './leapYears'

/** Years in an unbroken count, in which the one before 1 is 0 however it is written. Leap rules go by these. */
export const countedYear = ({ hasYearZero }: Calendar, year: number): number =>
  year < 0 && !hasYearZero ? year + 1 : year
export const writtenYear = ({ hasYearZero }: Calendar, counted: number): number =>
  counted <= 0 && !hasYearZero ? counted - 1 : counted

export const yearsAfter = (calendar: Calendar, year: number, years: number): number =>
  writtenYear(calendar, countedYear(calendar, year) + years)

const sumOf = <Item>(items: readonly Item[], amount: (item: Item) => number) =>
  items.reduce((sum, item) => sum + amount(item), 0)

const lengthIn = ({ days, leaps }: Month, counted: number) =>
  days + sumOf(leaps, (leap) => (leapsIn(leap.years, counted) ? leap.days : 0))

/** The days that these months have had between the start of year 1 and the start of this one. */
const daysBeforeYear = (months: readonly Month[], counted: number) =>
  sumOf(
    months,
    ({ days, leaps }) =>
      days * (counted - 1) + sumOf(leaps, (leap) => leap.days * leapsBefore(leap.years, counted))
  )

/** 0 for a month that does not come in that year. */
export function daysInMonth(calendar: Calendar, year: number, month: number): number {
  const found = calendar.months[month]
  return found ? lengthIn(found, countedYear(calendar, year)) : 0
}

export const daysInYear = (calendar: Calendar, year: number): number =>
  sumOf(calendar.months, (month) => lengthIn(month, countedYear(calendar, year)))

function daysBefore(calendar: Calendar, date: CalendarDate, counts: (month: Month) => boolean): number {
  const year = countedYear(calendar, date.year)
  const earlier = calendar.months.slice(0, date.month).filter(counts)
  const thisYear = sumOf(earlier, (month) => lengthIn(month, year)) + date.day - 1
  return daysBeforeYear(calendar.months.filter(counts), year) + thisYear
}

/** The campaign's day on that date. */
export const dayOf = (calendar: Calendar, date: CalendarDate): number =>
  daysBefore(calendar, date, () => true) - calendar.dayZero

function meanYear(months: readonly Month[]): number {
  const share = ({ days, years }: Month['leaps'][number]) =>
    (days * leapsBefore(years, cycleOf(years) + 1)) / cycleOf(years)
  return sumOf(months, ({ days, leaps }) => days + sumOf(leaps, share))
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const { months, dayZero } = calendar
  const count = day + dayZero
  // The mean year lands beside the right one, and never further off than one leap cycle's unevenness.
  let year = Math.floor(count / meanYear(months)) + 1
  while (daysBeforeYear(months, year) > count) year--
  while (daysBeforeYear(months, year + 1) <= count) year++
  let left = count - daysBeforeYear(months, year)
  const month = months.findIndex((each) => {
    const length = lengthIn(each, year)
    if (left < length) return true
    left -= length
    return false
  })
  return { year: writtenYear(calendar, year), month, day: left + 1 }
}

const isInWeek = ({ kind }: Month) => kind !== 'festival'

/** Days that have a weekday, since year 1 began. */
export const weekdaysBefore = (calendar: Calendar, date: CalendarDate): number =>
  daysBefore(calendar, date, isInWeek)

/** Its place in `weekdays`, or null outside the week. */
export function weekdayOf(calendar: Calendar, date: CalendarDate): number | null {
  const { months, weekdays, weekRestarts, firstWeekday } = calendar
  const month = months[date.month]
  if (!month || !isInWeek(month) || weekdays.length === 0) return null
  const start = month.startsOn ?? (weekRestarts ? 0 : null)
  const count = start === null ? firstWeekday + weekdaysBefore(calendar, date) : start + date.day - 1
  return modulo(count, weekdays.length)
}

/** The same calendar, laid over the campaign so that this day has this date. */
export const withDayOn = (calendar: Calendar, day: number, date: CalendarDate): Calendar => ({
  ...calendar,
  dayZero: daysBefore(calendar, date, () => true) - day
})
