import { counted, folded, grouped, listed, numeral, ungrouped } from '../words'
import { type Calendar, type CalendarDate, MOST } from './calendar'
import { dateOf, dayOf, daysInMonth, yearsAfter } from './dates'
import { dateWords, dayAndMonthWords, dayWords } from './dayWords'

type Reading<Value> = { value: Value } | { fault: string }

/** Lower-case words and numbers. A dash is a minus only at the start of a number. */
function wordsOf(text: string): string[] {
  const plain = folded(text)
    .replace(/['’]/g, '')
    .replaceAll('−', '-')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
  return plain.match(/(?<![\p{L}\d])-\d+|\d+|[^\s\d\p{P}]+/gu) ?? []
}

const isNumber = (word: string) => /^-?\d+$/.test(word)
const FILLERS = new Set(['the', 'of', 'day', 'year', 'in', 'on'])

/** Every place at which a name stands among the words. */
function placesOf(words: string[], name: string[]): number[] {
  return name.length === 0
    ? []
    : words.flatMap((_, at) => (name.every((w, i) => words[at + i] === w) ? at : []))
}

function without(words: string[], names: readonly string[]): string[] {
  return names
    .map(wordsOf)
    .sort((a, b) => b.length - a.length)
    .reduce((left, name) => {
      const [at] = name.every(isNumber) ? [] : placesOf(left, name)
      return at === undefined ? left : left.toSpliced(at, name.length)
    }, words)
}

/** Where a month may be named: whole names first, the longest leading, then a start that only one month has. */
function mentions({ months }: Calendar, words: string[]) {
  const whole = months.flatMap(({ name, alias }, month) =>
    [name, alias, alias.replace(/^the /i, ''), `${name} ${alias}`]
      .map(wordsOf)
      .flatMap((spelt) => placesOf(words, spelt).map((at) => ({ month, at, length: spelt.length })))
  )
  const shortened = words.flatMap((word, at) => {
    if (word.length < 3 || isNumber(word) || FILLERS.has(word)) return []
    const fitting = months.flatMap(({ name }, month) => (folded(name).startsWith(word) ? month : []))
    return fitting.length === 1 ? fitting.map((month) => ({ month, at, length: 1 })) : []
  })
  return [...whole.sort((a, b) => b.length - a.length), ...shortened]
}

/** Says why a calendar has no such date. */
export function faultOfDate(calendar: Calendar, { year, month, day }: CalendarDate): string | null {
  const name = calendar.months[month]?.name
  if (!name) return `There is no month ${month + 1}: the year has ${calendar.months.length}.`
  if (Math.abs(year) > MOST.year) return `Years go up to ${grouped(MOST.year)}.`
  if (year === 0 && !calendar.hasYearZero) return 'This calendar has no year 0.'
  const length = daysInMonth(calendar, year, month)
  if (length === 0) return `There is no ${name} in ${numeral(year)}.`
  return day < 1 || day > length ? `${name} has ${counted(length, 'day')} in ${numeral(year)}.` : null
}

/** A date in any ordinary spelling. One with no year is in `thisYear`, if that is given. */
export function readDate(calendar: Calendar, text: string, thisYear?: number): Reading<CalendarDate> {
  const { months, weekdays, era } = calendar
  const example = `“1 ${months.find(({ kind }) => kind === 'month')?.name ?? months[0]?.name} ${thisYear ?? 1372}”`
  const checked = (date: CalendarDate) => {
    const fault = faultOfDate(calendar, date)
    return fault ? { fault } : { value: date }
  }
  const iso = /^(-?\d{3,})-(\d\d?)-(\d\d?)$/.exec(text.trim())
  if (iso) return checked({ year: Number(iso[1]), month: Number(iso[2]) - 1, day: Number(iso[3]) })

  const typed = text.slice(0, 1000)
  // Where the calendar names no era, ours is understood.
  const isOurs = !era && !calendar.hasYearZero
  const words = wordsOf(isOurs ? typed.replace(/(?<=\s)(\d+) ?b\.?c\.?(?:e\.?)?\s*$/i, '-$1') : typed)
  const initials = wordsOf(era).map((word) => word.charAt(0))
  const eras = isOurs ? ['AD', 'A.D.', 'CE'] : [era, initials.join('')]
  const meaningful = (part: string[]) =>
    without(part, [...eras, ...weekdays]).filter((word) => !FILLERS.has(word))
  let stray: string | undefined
  for (const { month, at, length } of mentions(calendar, words)) {
    const [before, after] = [meaningful(words.slice(0, at)), meaningful(words.slice(at + length))]
    const unknown = [...before, ...after].find((word) => !isNumber(word))
    stray ??= unknown
    if (unknown !== undefined) continue
    const [first, second, third] = [...before, ...after].map(Number)
    if (third !== undefined) return { fault: `That has too many numbers. Write it as ${example}.` }
    const { kind, days, leaps } = months[month] ?? { days: 0, leaps: [] }
    const longest = leaps.reduce((sum, leap) => sum + Math.max(0, leap.days), days)
    // A lone number after a festival is its year, unless it could be one of several days.
    const loneYear =
      second === undefined &&
      first !== undefined &&
      before.length === 0 &&
      (kind === 'month' ? first > 99 && first > longest : days <= 1 || first > longest || first < 1)
    if (kind === 'month' && (first === undefined || loneYear))
      return { fault: `Say which day of ${months[month]?.name}, as in ${example}.` }
    const [day, year = thisYear] = loneYear ? [1, first] : [first ?? 1, second]
    if (year === undefined) return { fault: `The date needs a year, as in ${example}.` }
    return checked({ year, month, day })
  }
  if (stray) return { fault: `“${stray}” is no part of a date here. Write it as ${example}.` }
  const unknown = meaningful(words).filter((word) => !isNumber(word))
  if (unknown.length === 0) return { fault: `Write the date as ${example}.` }
  const names = months.map(({ name }) => name)
  const known = names.length > 20 ? `${names.slice(0, 20).join(', ')}…` : `${listed(names)}.`
  return { fault: `There is no month “${unknown.join(' ')}”. The year has ${known}` }
}

interface DayLimits {
  today: number
  least: number
  most: number
}

/** A bare number may be a day of the month, a year or the campaign's count. Offers spellings that the field takes. */
function askWhich(calendar: Calendar, number: number, { today, least, most }: DayLimits): string {
  const now = dateOf(calendar, today)
  const fits = (day: number) => day >= least && day <= most
  const inMonths = [now.year, yearsAfter(calendar, now.year, 1)]
    .flatMap((year) => calendar.months.map((_, month) => ({ year, month, day: number })))
    .slice(now.month)
  const date = [...inMonths, { ...now, year: number }].find(
    (each) => !faultOfDate(calendar, each) && fits(dayOf(calendar, each))
  )
  const offers = [
    ...(date ? [`“${(date.year === now.year ? dayAndMonthWords : dateWords)(calendar, date)}”`] : []),
    ...(fits(number) ? [`“day ${number}” for the campaign’s count of days`] : [])
  ]
  return `A number alone is unclear. Write ${date ? '' : offers.length > 0 ? 'a date, or ' : 'a date'}${offers.join(', or ')}.`
}

/** The campaign's day, from a date or "day 12". A date with no year is in today's. */
export function readDay(
  calendar: Calendar | null,
  text: string,
  { today, least, most }: DayLimits
): Reading<number> {
  const within = (day: number): Reading<number> => {
    if (day < least) return { fault: `The earliest is ${dayWords(calendar, least)}.` }
    return day > most ? { fault: `The latest is ${dayWords(calendar, most)}.` } : { value: day }
  }
  const [, named, number] = /^(day\s*)?(-?\d+)$/i.exec(ungrouped(text).replace('−', '-').trim()) ?? []
  if (number !== undefined)
    return calendar && !named
      ? { fault: askWhich(calendar, Number(number), { today, least, most }) }
      : within(Number(number))
  if (/^\s*today\s*$/i.test(text)) return within(today)
  if (!calendar)
    return { fault: 'Type a day’s number. To type dates, choose a calendar on the Calendar screen.' }
  const read = readDate(calendar, text, dateOf(calendar, today).year)
  return 'fault' in read ? read : within(dayOf(calendar, read.value))
}

/** Minutes since midnight, from "18:30", "6.30 pm", "6am" or "noon". */
export function readTime(text: string): Reading<number> {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/^noon$/, '12')
    .replace(/^midnight$/, '0')
  const [, hours, minutes = 0, half] = /^(\d\d?)(?:[:.]?([0-5]\d))? ?(?:([ap])\.?m\.?)?$/.exec(typed) ?? []
  if (hours === undefined || Number(hours) > (half ? 12 : 23)) return { fault: 'Write 18:30 or 6:30 pm.' }
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)
  return { value: hour * 60 + Number(minutes) }
}
