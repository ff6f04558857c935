import {
  type Calendar,
  type CalendarDate,
  calendarSchema,
  type Month,
  nameAndAlias
} from '@shared/calendar/calendar'
import { dateOf, dayOf, weekdaysBefore, yearsAfter } from '@shared/calendar/dates'
import { MOST_EVENTS } from '@shared/calendar/events'
import { type ImportedCalendar, type ImportedEvent, importedEventSchema } from '@shared/calendar/imported'
import { modulo } from '@shared/calendar/leapYears'
import { faultOfDate } from '@shared/calendar/readDate'
import { counted, folded, grouped, listed } from '@shared/words'

/** A part that is missing may be anything: with no year it falls yearly, and with no month, monthly. */
export interface FoundEvent {
  title: string
  notes: string
  /** Null if it follows a rule that Critbook does not have. */
  when: (Partial<CalendarDate> & { repeats?: ImportedEvent['repeats']; every?: number }) | null
  /** A weekday by its place, for one that falls every week. */
  weekday?: number
  lastYear?: number
  /** For one that lasts several days: how many, or its last. */
  lasts?: number | CalendarDate
}

/** What each tool's reader finds. Its dates count months as the file does. */
export interface Found extends Pick<Calendar, 'name' | 'era' | 'hasYearZero' | 'weekdays' | 'weekRestarts'> {
  tool: string
  /** `place` is in the file's list. A leap day that became a festival has none. */
  months: (Omit<Month, 'alias' | 'startsOn'> & { place?: number; startsOn?: number })[]
  /** The year that begins on `firstWeekday`. */
  firstYear: number
  firstWeekday: number
  /** Each is new `shift` days after `from`, or after the start of `firstYear`. */
  moons: { name: string; cycle: number; shift: number; from?: CalendarDate }[]
  today: CalendarDate | undefined
  events: FoundEvent[]
  leftOut: string[]
}

const MOST_NAMED = 5
/** A leap day may be this many years from the year that an event starts in. */
const YEARS_SEARCHED = 400

function someOf(names: string[]): string {
  const others = names.length - MOST_NAMED
  return listed(others > 0 ? [...names.slice(0, MOST_NAMED), counted(others, 'other')] : names)
}

/** A date must name one month, so months that share a name keep their brackets, or are numbered. */
function namedApart(months: Found['months'], leftOut: string[]) {
  const sharing = Map.groupBy(months, ({ name }) => folded(nameAndAlias(name).name))
  const taken = new Set<string>()
  return months.map((month, at) => {
    const written = month.name || `Month ${at + 1}`
    const split = nameAndAlias(written)
    const shared = (sharing.get(folded(split.name))?.length ?? 0) > 1
    const names = shared ? { name: written, alias: '' } : split
    for (let count = 2; taken.has(folded(names.name)); count++) names.name = `${written} ${count}`
    if (shared && names.name !== written) leftOut.push(`Another ${written} is named ${names.name}.`)
    taken.add(folded(names.name))
    return { ...month, ...names }
  })
}

function firstDate(calendar: Calendar, { when, weekday }: FoundEvent): CalendarDate | undefined {
  if (weekday !== undefined) {
    const ahead = calendar.weekRestarts
      ? weekday
      : modulo(weekday - calendar.firstWeekday, calendar.weekdays.length)
    let day = 0
    while (day < 10_000 && weekdaysBefore(calendar, dateOf(calendar, day + 1)) <= ahead) day++
    return dateOf(calendar, day)
  }
  if (when?.day === undefined) return undefined
  const { year = 1, month, day, repeats } = when
  const months =
    month === undefined ? calendar.months.flatMap(({ kind }, at) => (kind === 'month' ? at : [])) : [month]
  for (let later = 0; later <= (repeats === 'years' ? YEARS_SEARCHED : 0); later++) {
    const dates = months.map((each) => ({ year: yearsAfter(calendar, year, later), month: each, day }))
    const date = dates.find((each) => !faultOfDate(calendar, each))
    if (date) return date
  }
  return undefined
}

function carried(calendar: Calendar, event: FoundEvent): ImportedEvent | undefined {
  const { title, notes, when, weekday, lastYear, lasts } = event
  const { year, month } = when ?? {}
  const unbound = month === undefined ? 'months' : year === undefined ? 'years' : 'never'
  const repeats = weekday === undefined ? (when?.repeats ?? unbound) : 'weeks'
  const date = firstDate(calendar, { ...event, when: when && { ...when, repeats } })
  if (!date) return undefined
  const start = dayOf(calendar, date)
  const end = typeof lasts === 'object' ? dayOf(calendar, lasts) : start + (lasts ?? 1) - 1
  const base = { title: title || 'Untitled event', notes, date, every: when?.every }
  if (repeats === 'never' && end > start)
    return importedEventSchema.safeParse({ ...base, repeats: 'days', until: dateOf(calendar, end) }).data
  const endYear = lastYear ?? (unbound === 'months' && !when?.repeats ? year : undefined)
  const last =
    endYear === undefined
      ? null
      : dayOf(calendar, { year: yearsAfter(calendar, endYear, 1), month: 0, day: 0 })
  if (last !== null && last < start) return undefined
  return importedEventSchema.safeParse({
    ...base,
    repeats,
    until: last === null ? null : dateOf(calendar, last)
  }).data
}

export function assemble(found: Found): ImportedCalendar {
  const { tool, firstYear, leftOut } = found
  const never = ({ days, leaps }: Found['months'][number]) => days === 0 && leaps.length === 0
  for (const { name } of found.months.filter(never)) leftOut.push(`${name}, which never has a day.`)
  const months = found.months.filter((month) => !never(month))
  const weekdays = found.weekdays.map((name, at) => name || `Day ${at + 1}`)
  const shape = calendarSchema.parse({
    ...found,
    name: found.name || 'Imported calendar',
    era: found.era.slice(0, 60),
    months: namedApart(months, leftOut),
    weekdays,
    firstWeekday: 0,
    moons: [],
    dayZero: 0
  })
  const placeOf = (month: number) => months.findIndex(({ place }) => place === month)
  const placed = (date: CalendarDate) => ({ ...date, month: placeOf(date.month) })
  const start = { year: firstYear, month: 0, day: 1 }
  const calendar = calendarSchema.parse({
    ...shape,
    firstWeekday: modulo(found.firstWeekday - weekdaysBefore(shape, start), weekdays.length || 1),
    moons: found.moons.map(({ name, cycle, shift, from }, at) => ({
      name: name || `Moon ${at + 1}`,
      cycle,
      shift: Number(modulo(shift + dayOf(shape, from ? placed(from) : start), cycle || 1).toFixed(6))
    }))
  })

  const [events, dropped, shortened]: [ImportedEvent[], string[], string[]] = [[], [], []]
  for (const event of found.events.slice(0, MOST_EVENTS)) {
    const { when, lasts } = event
    const kept = carried(calendar, {
      ...event,
      when: when?.month === undefined ? when : { ...when, month: placeOf(when.month) },
      lasts: typeof lasts === 'object' ? placed(lasts) : lasts
    })
    if (kept) events.push(kept)
    else dropped.push(event.title || 'one with no name')
    if (kept && kept.repeats !== 'days' && kept.repeats !== 'never' && lasts) shortened.push(kept.title)
  }
  if (dropped.length > 0)
    leftOut.push(
      `${counted(dropped.length, 'event')} with no date, or a rule that Critbook lacks: ${someOf(dropped)}.`
    )
  if (shortened.length > 0) leftOut.push(`All but the first day, each time, of ${someOf(shortened)}.`)
  if (found.events.length > MOST_EVENTS) leftOut.push(`The events after the first ${grouped(MOST_EVENTS)}.`)

  const today = found.today && placed(found.today)
  const isDate = today && !faultOfDate(calendar, today)
  if (today && !isDate) leftOut.push('The file’s today, which is not a date in its own calendar.')
  return { tool, calendar, today: isDate ? today : null, events, leftOut }
}
