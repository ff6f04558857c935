import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { BUILT_IN_CALENDARS } from '@shared/calendar/builtIn'
import type { Calendar } from '@shared/calendar/calendar'
import { dateOf, dayOf } from '@shared/calendar/dates'
import { fullDayWords, weekdayName } from '@shared/calendar/dayWords'
import { moonsOn } from '@shared/calendar/moons'
import { readDate } from '@shared/calendar/readDate'
import { Refusal } from '@shared/errors'
import { counted, listed } from '@shared/words'
import { readCalendarFile } from '../../formats/calendars'
import {
  asJson,
  needed,
  parseFlags,
  readInput,
  type Subcommand,
  type Terminal,
  UsageError
} from './subcommand'

const MOST_DAYS = 1_000_000_000
const BUILT_IN_NAMES = listed(BUILT_IN_CALENDARS.map(({ id }) => id))

async function calendarNamed(source: string, terminal: Terminal): Promise<Calendar> {
  const builtIn = BUILT_IN_CALENDARS.find(({ id }) => id === source.toLowerCase())
  if (builtIn) return builtIn.calendar
  if (!existsSync(resolve(terminal.cwd, source)))
    throw new Refusal(
      'not-found',
      `There is no file or calendar “${source}”. The built-in ones are ${BUILT_IN_NAMES}.`
    )
  const [{ calendar, leftOut }, ...others] = readCalendarFile(await readInput(terminal, source))
  if (others.length > 0)
    terminal.warn(`The file has ${others.length + 1} calendars. This is the first, ${calendar.name}.`)
  for (const line of leftOut) terminal.warn(`Left out: ${line}`)
  return calendar
}

export const calendar: Subcommand = {
  usage: ['critbook calendar date FILE|BUILT-IN DATE [--plus DAYS] [--json]'],
  help: [
    'Gives the weekday and the moons of a date such as "15 March 1500", or of the day that is DAYS after it.',
    `FILE is a Fantasy-Calendar, Calendarium or Simple Calendar export. The built-in calendars are ${BUILT_IN_NAMES}.`
  ].join('\n'),
  async run(args, terminal) {
    const flags = parseFlags(args, { values: ['plus'], switches: ['json'], words: 3 })
    const [verb, source, text] = flags.words
    if (verb !== 'date') throw new UsageError(verb ? `There is no “calendar ${verb}”.` : 'Say what to do.')
    const [named, typed] = [needed(source, 'FILE or BUILT-IN'), needed(text, 'DATE')]
    const plus = flags.integer('plus', -MOST_DAYS, MOST_DAYS) ?? 0
    const calendar = await calendarNamed(named, terminal)
    const read = readDate(calendar, typed)
    if ('fault' in read) throw new Refusal('invalid', `Cannot read the date “${typed}”. ${read.fault}`)

    const day = dayOf(calendar, read.value) + plus
    const [date, moons] = [dateOf(calendar, day), moonsOn(calendar, day)]
    if (flags.has('json')) {
      const [month, weekday] = [calendar.months[date.month]?.name, weekdayName(calendar, date)]
      return terminal.write(asJson({ day: date.day, month, year: date.year, weekday, moons }))
    }
    const sky = moons.map(
      ({ name, phase, age }) => `${name}: ${phase}, ${counted(Math.floor(age), 'day')} old`
    )
    terminal.write(`${[fullDayWords(calendar, day), ...sky].join('\n')}\n`)
  }
}
