import { counted, folded } from '../words'
import type { Calendar } from './calendar'
import { countedYear, dateOf, dayOf, daysInMonth, weekdayOf, weekdaysBefore, writtenYear } from './dates'
import { dayInSentence } from './dayWords'
import type { CalendarEvent } from './events'
import { modulo } from './leapYears'

export type Schedule = Pick<CalendarEvent, 'day' | 'repeats' | 'every' | 'until' | 'keepsTo'>

/** What a week, a month and a year are to a campaign that only counts days. */
export const PLAIN_DAYS = { days: 1, weeks: 7, months: 30, years: 365 }
/** A date that has not come in this many tries, such as a leap day that was edited away, is taken never to. */
const MOST_TRIES = 500

/** The first of `start`, `start + step`… that is not before `from`. */
const stepTo = (start: number, step: number, from: number) =>
  start + Math.max(0, Math.ceil((from - start) / step)) * step

/** It keeps its weekday, whatever festivals come between. */
function nextWeekly(calendar: Calendar, { day: first, every }: Schedule, from: number): number | null {
  const [start, week] = [dateOf(calendar, first), calendar.weekdays.length]
  const weekday = weekdayOf(calendar, start)
  if (weekday === null) return stepTo(first, every * (week || PLAIN_DAYS.weeks), from)
  const origin = weekdaysBefore(calendar, start)
  for (let day = Math.max(first, from), tries = 0; tries < MOST_TRIES; tries++) {
    const date = dateOf(calendar, day)
    const now = weekdayOf(calendar, date)
    const left = daysInMonth(calendar, date.year, date.month) - date.day + 1
    if (now !== weekday) {
      day += now === null ? left : Math.min(left, modulo(weekday - now, week))
      continue
    }
    const weeksToWait = modulo(-Math.round((weekdaysBefore(calendar, date) - origin) / week), every)
    if (weeksToWait === 0) return day
    day += (weeksToWait - 1) * week + 1
  }
  return null
}

function nextByDate(calendar: Calendar, event: Schedule, from: number): number | null {
  const { repeats, every, keepsTo } = event
  const first = dateOf(calendar, event.day)
  const named = calendar.months.findIndex(({ name }) => keepsTo && folded(name) === folded(keepsTo.month))
  const on = keepsTo && named >= 0 ? { month: named, day: keepsTo.day } : first
  const proper = calendar.months.flatMap(({ kind }, month) =>
    kind === 'month' || month === on.month ? month : []
  )
  const months = repeats === 'years' ? [on.month] : proper
  const start = countedYear(calendar, first.year) * months.length + months.indexOf(on.month)
  const now = dateOf(calendar, from)
  const passed =
    countedYear(calendar, now.year) * months.length + months.filter((month) => month < now.month).length

  for (let turn = stepTo(start, every, passed), tries = 0; tries < MOST_TRIES; turn += every, tries++) {
    const year = writtenYear(calendar, Math.floor(turn / months.length))
    const month = months[modulo(turn, months.length)] ?? 0
    const length = daysInMonth(calendar, year, month)
    // Rent on the 31st is due at the end of a short month, but a leap day's feast waits for its year.
    if (length === 0 || (repeats === 'years' && on.day > length)) continue
    const day = dayOf(calendar, { year, month, day: Math.min(on.day, length) })
    if (day >= from) return day
  }
  return null
}

/** The first day, from this one on, on which an event falls. */
export function nextFall(calendar: Calendar | null, event: Schedule, from: number): number | null {
  const { day, repeats, every, until } = event
  if (repeats === 'never') return day >= from ? day : null
  const next =
    !calendar || repeats === 'days'
      ? stepTo(day, every * PLAIN_DAYS[repeats], from)
      : (repeats === 'weeks' ? nextWeekly : nextByDate)(calendar, event, from)
  return next !== null && next <= (until ?? next) ? next : null
}

/** "every 2 weeks until 3 Frost 12", and nothing for what falls once. */
export function repeatWords(calendar: Calendar | null, { repeats, every, until }: Schedule): string {
  if (repeats === 'never') return ''
  const inDays = !calendar && (repeats === 'months' || repeats === 'years')
  const [count, unit] = inDays ? [every * PLAIN_DAYS[repeats], 'day'] : [every, repeats.slice(0, -1)]
  const end = until === null ? '' : ` until ${dayInSentence(calendar, until)}`
  return `every ${count === 1 ? unit : counted(count, unit)}${end}`
}

/** An event that keeps to a date first falls on that date, which a changed calendar may have put on another day. */
export function firstFall(calendar: Calendar | null, event: Schedule): number {
  if (!calendar || !event.keepsTo) return event.day
  const newYear = dayOf(calendar, { year: dateOf(calendar, event.day).year, month: 0, day: 1 })
  return nextFall(calendar, event, newYear) ?? event.day
}
