import { numeral } from '../words'
import type { Calendar, CalendarDate } from './calendar'
import { dateOf, daysInMonth, weekdayOf } from './dates'

export const yearWords = ({ era }: Calendar, year: number): string => `${numeral(year)} ${era}`.trim()

/** "14 Harvestmoon". A festival of one day goes by its name alone. */
export function dayAndMonthWords(calendar: Calendar, { year, month, day }: CalendarDate): string {
  const { name = '', kind } = calendar.months[month] ?? {}
  return kind !== 'month' && daysInMonth(calendar, year, month) === 1 ? name : `${day} ${name}`
}

export const dateWords = (calendar: Calendar, date: CalendarDate): string =>
  `${dayAndMonthWords(calendar, date)} ${numeral(date.year)}`

/** "14 Harvestmoon 1372", or "Day 12" with no calendar. */
export function dayWords(calendar: Calendar | null, day: number): string {
  return calendar ? dateWords(calendar, dateOf(calendar, day)) : `Day ${numeral(day)}`
}

/** For the middle of a sentence: "day 12". */
export const dayInSentence = (calendar: Calendar | null, day: number): string =>
  calendar ? dayWords(calendar, day) : `day ${numeral(day)}`

export function weekdayName(calendar: Calendar, date: CalendarDate): string | null {
  return calendar.weekdays[weekdayOf(calendar, date) ?? -1] ?? null
}

/** "Marketday, 14 Harvestmoon 1372 DR" */
export function fullDayWords(calendar: Calendar | null, day: number): string {
  if (!calendar) return dayWords(null, day)
  const date = dateOf(calendar, day)
  const written = `${dayAndMonthWords(calendar, date)} ${yearWords(calendar, date.year)}`
  return [weekdayName(calendar, date), written].filter(Boolean).join(', ')
}

/** The history stores days as numbers, so that its sentences read rightly in whatever calendar comes later. */
export function withDates(calendar: Calendar | null, sentence: string): string {
  if (!calendar) return sentence
  return sentence.replace(/(?<=\. It is |^The calendar is set to )day (\d+)(?=\.(?: |$))/, (_, day: string) =>
    dayWords(calendar, Number(day))
  )
}

/** "06:05" */
export function timeWords(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':')
}
