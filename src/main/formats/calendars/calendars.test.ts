import { expect, it } from 'vitest'
import { dayOf, daysInYear } from '@shared/calendar/dates'
import { weekdayName } from '@shared/calendar/dayWords'
import { moonsOn } from '@shared/calendar/moons'
import { calendariumFile, fantasyCalendarFile, simpleCalendar } from '../../testing/calendarFiles'
import { readCalendarFile } from '.'

const readAll = (file) => readCalendarFile(Buffer.from(JSON.stringify(file)))
const read = (file) => readAll(file)[0]
const date = (year, month, day) => ({ year, month, day })
const longYears = ({ calendar }, years) => years.filter((year) => daysInYear(calendar, year) > 91)

it('brings Fantasy-Calendar’s today and events, and names what it leaves', () => {
  const { today, events, leftOut } = read(fantasyCalendarFile())
  expect(today).toEqual(date(12, 2, 5))
  expect(events).toMatchObject([
    { title: "Reeve's fair", notes: 'Pies & ale.', repeats: 'years', date: date(1, 2, 9) },
    { title: 'Siege', repeats: 'days', date: date(12, 3, 1), until: date(12, 3, 3) },
    { title: 'Market', repeats: 'weeks', date: date(1, 0, 3) }
  ])
  expect(leftOut).toEqual(['Seasons and weather.', expect.stringMatching(/^1 event .*Howling/)])
})

it('brings Calendarium’s events', () => {
  const { events, leftOut } = read(calendariumFile())
  expect(events).toMatchObject([
    { title: 'Fair', repeats: 'years', date: date(10, 2, 9), until: date(14, 3, 30) },
    { title: 'Rent', repeats: 'months', until: null },
    { title: 'Siege', repeats: 'days', until: date(12, 3, 3) }
  ])
  expect(leftOut).toEqual([expect.stringContaining('Some day')])
})

it('counts Simple Calendar’s days from 0, and ignores stale leap lengths', () => {
  const noteData = { startDate: date(12, 2, 8), endDate: date(12, 2, 8), repeats: 3 }
  const note = {
    name: 'Fair',
    pages: [{ text: { content: '<p>Pies</p>' } }],
    flags: { core: {}, module: { noteData } }
  }
  const found = read({ exportVersion: 2, calendars: [simpleCalendar('none')], notes: { vale: [note] } })
  expect(found).toMatchObject({ today: date(12, 2, 5), calendar: { era: 'VR' }, leftOut: [] })
  expect(found.events).toMatchObject([
    { title: 'Fair', notes: 'Pies', repeats: 'years', date: date(12, 2, 9) }
  ])
  expect(longYears(found, [4, 8])).toEqual([])
  expect(longYears(read({ calendar: simpleCalendar('gregorian') }), [4, 100, 400])).toEqual([4, 400])
})

it('reads exclusions and offsets in an interval', () => {
  const leaping = (interval, offset) =>
    read(fantasyCalendarFile({ leap_days: [{ timespan: 0, interval, offset }] }))
  expect(longYears(leaping('400,!100,4', 0), [4, 5, 100, 400])).toEqual([4, 400])
  expect(longYears(leaping('+!10,4', 2), [2, 4, 6, 10, 12, 14])).toEqual([2, 6, 14])
})

it('makes a festival of a leap day outside the week, and keeps dates on their months', () => {
  const leap = { name: 'Vow Day', timespan: 0, day: 30, intercalary: true, interval: '4' }
  const { calendar, today } = read(fantasyCalendarFile({ leap_days: [leap] }))
  expect(calendar.months[1]).toMatchObject({ name: 'Vow Day', kind: 'festival', days: 0 })
  expect(calendar.months[today.month].name).toBe('Sun')
})

it('starts the week and the moons in year 0, where there is one', () => {
  const { calendar } = read(fantasyCalendarFile({}, { settings: { year_zero_exists: true } }))
  expect([0, 1].map((year) => weekdayName(calendar, date(year, 0, 1)))).toEqual(['Bee', 'Cat'])
  expect(moonsOn(calendar, dayOf(calendar, date(0, 0, 3)))[0].age).toBe(0)
})

it('reads leap months and weeks that restart, and tells months of one name apart', () => {
  const timespans = [
    { name: 'Sun', length: '91' },
    { name: 'Sun', length: 7, interval: 3, offset: 1 }
  ]
  const found = read(fantasyCalendarFile({ timespans, leap_days: [], overflow: false }))
  expect(longYears(found, [1, 2, 3, 4])).toEqual([1, 4])
  expect(weekdayName(found.calendar, date(4, 1, 1))).toBe('Ant')
  expect(found.leftOut).toContain('Another Sun is named Sun 2.')
})

it('offers every sound calendar in a file', () => {
  const all = readAll({
    calendars: [{ static: { months: [] } }, calendariumFile(), { ...calendariumFile(), name: 'Elves' }]
  })
  expect(all.map(({ calendar }) => calendar.name)).toEqual(['Vale reckoning', 'Elves'])
  expect(all[0].leftOut.at(-1)).toMatch(/^Another calendar/)
})
