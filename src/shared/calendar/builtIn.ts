import { type Calendar, type CalendarDate, calendarSchema } from './calendar'

export interface BuiltInCalendar {
  /** Its name on the command line. */
  id: string
  about: string
  calendar: Calendar
  /** Offered as today's date. */
  today: CalendarDate
}

const months = (days: number, ...names: string[]) => names.map((name) => ({ name, days }))
const festival = (name: string, days = 1, kind = 'festival') => ({ name, days, kind })
const leapDay = (...years: { every: number; except?: boolean }[]) => ({ leaps: [{ days: 1, years }] })

export const BUILT_IN_CALENDARS: readonly BuiltInCalendar[] = [
  {
    id: 'gregorian',
    about: 'Our own twelve months, week, leap years and moon.',
    today: { year: 1500, month: 0, day: 1 },
    calendar: calendarSchema.parse({
      name: 'Gregorian',
      months: [
        ...months(31, 'January'),
        {
          name: 'February',
          days: 28,
          ...leapDay({ every: 4 }, { every: 100, except: true }, { every: 400 })
        },
        ...months(31, 'March'),
        ...months(30, 'April'),
        ...months(31, 'May'),
        ...months(30, 'June'),
        ...months(31, 'July', 'August'),
        ...months(30, 'September'),
        ...months(31, 'October'),
        ...months(30, 'November'),
        ...months(31, 'December')
      ],
      weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
      // The mean moon, which was new a tenth of a day after noon on 6 January 2000.
      moons: [{ name: 'Moon', cycle: 29.530588853, shift: 730_124.1 }]
    })
  },
  {
    id: 'tenday',
    about:
      'Twelve months of 30 days in ten-day weeks, with five festival days and a sixth every fourth year.',
    today: { year: 1372, month: 0, day: 1 },
    calendar: calendarSchema.parse({
      name: 'Tenday',
      months: [
        ...months(30, 'Frostmoon'),
        festival('Candlenight'),
        ...months(30, 'Wolfmoon', 'Thawmoon', 'Rainmoon'),
        festival('Sowing Feast'),
        ...months(30, 'Blossommoon', 'Meadowmoon', 'Haymoon'),
        festival('Sunpeak'),
        { ...festival('Oathday', 0), ...leapDay({ every: 4 }) },
        ...months(30, 'Barleymoon', 'Harvestmoon'),
        festival('Last Sheaf'),
        ...months(30, 'Huntmoon', 'Mistmoon'),
        festival('Ghostwatch'),
        ...months(30, 'Darkmoon')
      ],
      weekdays: 'Firstday Ploughday Forgeday Millday Marketday Loomday Wellday Courtday Aleday Restday'.split(
        ' '
      ),
      weekRestarts: true,
      moons: [{ name: 'The Lantern', cycle: 30 }]
    })
  },
  {
    id: 'quarters',
    about: 'Four quarters, each a festival week and three months of 28 days, under two moons.',
    today: { year: 600, month: 1, day: 1 },
    calendar: calendarSchema.parse({
      name: 'Quarters',
      months: [
        festival('Hearthweek', 7, 'festivalInWeek'),
        ...months(28, 'Rime', 'Sleet', 'Snowmelt'),
        festival('Seedweek', 7, 'festivalInWeek'),
        ...months(28, 'Furrow', 'Lambing', 'Clover'),
        festival('Bonfireweek', 7, 'festivalInWeek'),
        ...months(28, 'Swelter', 'Sickle', 'Orchard'),
        festival('Ciderweek', 7, 'festivalInWeek'),
        ...months(28, 'Acorn', 'Bracken', 'Gloaming')
      ],
      weekdays: ['Ashday', 'Birchday', 'Elmday', 'Hazelday', 'Oakday', 'Thornday', 'Yewday'],
      moons: [
        { name: 'The Hound', cycle: 28 },
        { name: 'The Hare', cycle: 91 }
      ]
    })
  }
]
