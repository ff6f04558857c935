import { describe, expect, it } from 'vitest'
import { seededDice } from '../../main/rules/dice/source'
import { BUILT_IN_CALENDARS } from './builtIn'
import { calendarSchema } from './calendar'
import { dateOf, dayOf, daysInMonth, daysInYear, weekdayOf, withDayOn } from './dates'
import { dayWords, fullDayWords, weekdayName, withDates } from './dayWords'
import { leapRuleWords, readLeapRule } from './leapYears'
import { moonsOn, moonsTurningOn } from './moons'
import { blocksOfYear, pageOf } from './pages'
import { readDate, readDay, readTime } from './readDate'
import { nextFall } from './repeats'

const [gregorian, tenday, quarters] = BUILT_IN_CALENDARS.map(({ calendar }) => calendar)
const WEEK = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']
const made = (months, rest = {}) => calendarSchema.parse({ name: 'Test', months, weekdays: WEEK, ...rest })
const on = (calendar, text) => dayOf(calendar, readDate(calendar, text).value)
const moon = (cycle) => ({ moons: [{ name: 'Moon', cycle }] })

describe('mistakes that other tools have made', () => {
  it('moves the moon on festival days', () => {
    const calendar = made(
      [
        { name: 'Long', days: 360 },
        { name: 'Feast', days: 5, kind: 'festival' }
      ],
      moon(30)
    )
    expect(moonsOn(calendar, on(calendar, '1 Long 1'))).toEqual([{ name: 'Moon', age: 0, phase: 'new' }])
    expect(moonsOn(calendar, on(calendar, '1 Long 2'))[0].age).toBe(5)
  })

  it('carries a moon of 29.5 days over the new year', () => {
    const calendar = made([{ name: 'Long', days: 365 }], moon(29.5))
    expect(['365 Long 1', '1 Long 2'].map((date) => moonsOn(calendar, on(calendar, date))[0].age)).toEqual([
      10, 11
    ])
  })

  it('holds the week over a festival, in every view', () => {
    const calendar = made([
      { name: 'Ash', days: 30 },
      { name: 'Feast', days: 1, kind: 'festival' },
      { name: 'Elm', days: 30 }
    ])
    const last = on(calendar, '30 Ash 1')
    expect([0, 1, 2].map((later) => fullDayWords(calendar, last + later))).toEqual([
      'Tuesday, 30 Ash 1',
      'Feast 1',
      'Wednesday, 1 Elm 1'
    ])
    expect(blocksOfYear(calendar, 1)[2].indent).toBe(2)
    expect(pageOf(calendar, last + 2).blocks).toMatchObject([{ name: 'Elm', indent: 2 }])
    expect(pageOf(calendar, last + 1).blocks).toMatchObject([{ name: 'Ash' }, { name: 'Feast' }])
  })

  it('leaps every fourth year across a missing year 0', () => {
    const calendar = made([{ name: 'Long', days: 365, leaps: [{ days: 1, years: [{ every: 4 }] }] }])
    const years = [-8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8]
    expect(years.filter((year) => daysInYear(calendar, year) === 366)).toEqual([-5, -1, 4, 8])
    expect(on(calendar, '1 Long 1') - on(calendar, '1 Long -1')).toBe(366)
    expect(readDate(calendar, '1 Long 0')).toEqual({ fault: 'This calendar has no year 0.' })
  })
})

function randomCalendar(roll) {
  const rule = () =>
    Array.from({ length: roll(3) }, () => ({ every: roll(12), from: roll(9) - 5, except: roll(3) === 1 }))
  const months = Array.from({ length: roll(8) }, (_, at) => {
    const days = at > 0 && roll(4) === 1 ? 0 : roll(2) === 1 ? roll(3) : roll(40)
    return {
      name: ['Ash', 'Ash Fall', 'Month 3', 'Day of Öl', 'Monday', 'St. Bree’s', 'Half-way', '雪'][at],
      kind: ['month', 'month', 'festival', 'festivalInWeek'][roll(4) - 1],
      days,
      leaps: days === 0 || roll(3) === 1 ? [{ days: roll(3), years: rule() }] : []
    }
  })
  return made(months, {
    era: 'A.R.',
    hasYearZero: roll(2) === 1,
    firstWeekday: roll(7) - 1,
    dayZero: roll(4000) - 2000
  })
}

describe('any calendar', () => {
  it('turns a day into a date and back, and reads what it writes', () => {
    const roll = seededDice(15)
    for (let made = 0; made < 200; made++) {
      const calendar = randomCalendar(roll)
      for (let tries = 0; tries < 20; tries++) {
        const day = tries % 2 ? roll(6000) - 3000 : roll(1_000_000) - 500_000
        const date = dateOf(calendar, day)
        expect(dayOf(calendar, date)).toBe(day)
        for (const written of [dayWords(calendar, day), fullDayWords(calendar, day)])
          expect(readDate(calendar, written, 77), written).toEqual({ value: date })
      }
    }
  })

  it('agrees with turning its pages one day at a time', () => {
    const roll = seededDice(16)
    for (let made = 0; made < 30; made++) {
      const calendar = randomCalendar(roll)
      let day = dayOf(calendar, { year: -6, month: 0, day: 1 })
      let weekday = null
      for (let year = -6; year <= 6; year += year === -1 && !calendar.hasYearZero ? 2 : 1)
        for (const [month, { kind }] of calendar.months.entries())
          for (let number = 1; number <= daysInMonth(calendar, year, month); number++) {
            const date = { year, month, day: number }
            expect(dateOf(calendar, day++)).toEqual(date)
            if (kind !== 'festival')
              weekday = weekday === null ? weekdayOf(calendar, date) : (weekday + 1) % 7
            expect(weekdayOf(calendar, date)).toBe(kind === 'festival' ? null : weekday)
          }
    }
  })
})

it('keeps the Gregorian calendar as JavaScript does', () => {
  const roll = seededDice(17)
  const calendar = withDayOn(gregorian, 0, { year: 1970, month: 0, day: 1 })
  for (let tries = 0; tries < 3000; tries++) {
    const day = tries % 2 ? roll(2_000_000) - 1_000_000 : roll(180_000_000) - 90_000_000
    const real = new Date(day * 86_400_000)
    const year = real.getUTCFullYear()
    const date = { year: year > 0 ? year : year - 1, month: real.getUTCMonth(), day: real.getUTCDate() }
    expect(dateOf(calendar, day)).toEqual(date)
    expect(weekdayName(calendar, date)).toBe(WEEK[(real.getUTCDay() + 6) % 7])
  }
})

it('has the moon new and full at two eclipses', () => {
  expect(moonsOn(gregorian, on(gregorian, '11 August 1999'))[0].phase).toBe('new')
  expect(moonsOn(gregorian, on(gregorian, '21 January 2019'))[0].phase).toBe('full')
})

it('gives the fantasy shapes their lengths, and marks one full moon a cycle', () => {
  expect([daysInYear(tenday, 1371), daysInYear(tenday, 1372), daysInYear(quarters, 600)]).toEqual([
    365, 366, 364
  ])
  const days = Array.from({ length: 364 }, (_, day) => moonsTurningOn(quarters, day)).flat()
  const full = (name) => days.filter((each) => each.name === name && each.phase === 'full').length
  expect([full('The Hound'), full('The Hare')]).toEqual([13, 4])
})

describe('a typed day', () => {
  // 14 Harvestmoon follows eight months of 30 days and, in a leap year, four festival days.
  const calendar = withDayOn({ ...tenday, era: 'DR' }, 1, { year: 1372, month: 0, day: 1 })
  const read = (text, within = calendar) => readDay(within, text, { today: 5, least: 0, most: 9999 })

  it.each([
    ['14 Harvestmoon 1372', 258],
    ['14th of harvestmoon, 1372 DR', 258],
    ['Harvestmoon 14', 258],
    ['Millday, the 14th day of Harvestmoon', 258],
    ['harv 14, 1372DR', 258],
    ['Candlenight', 31],
    ['candlenight 1373', 397],
    ['Sowing Feast', 122],
    ['day 258', 258],
    ['Day 1,200', 1200],
    ['today', 5]
  ])('“%s” is day %i', (text, day) => expect(read(text)).toEqual({ value: day }))

  it.each([
    ['31 Harvestmoon', 'Harvestmoon has 30 days in 1372.'],
    ['Oathday 1373', 'There is no Oathday in 1373.'],
    ['Harvestmoon 1372', 'Say which day of Harvestmoon'],
    ['3 Smarch', 'There is no month “smarch”'],
    ['3 Haymoon 1372 BC', '“bc” is no part of a date'],
    ['1 Frostmoon 1300', 'The earliest is 30 Darkmoon 1371.'],
    ['27', 'Write “27 Frostmoon”, or “day 27”'],
    ['1373', 'Write “5 Frostmoon 1373”, or “day 1373”'],
    ['', 'Write the date as']
  ])('“%s” is refused', (text, fault) => expect(read(text).fault).toContain(fault))

  it('offers for a bare number only what the field takes', () => {
    expect(readDay(calendar, '3', { today: 5, least: 6, most: 99 }).fault).toMatch(/Write “3 Wolfmoon”\.$/)
  })

  it('is a number where there is no calendar', () => {
    expect([dayWords(null, 12), read('day 12', null)]).toEqual(['Day 12', { value: 12 }])
    expect(read('12', null)).toEqual({ value: 12 })
    expect(read('14 Harvestmoon', null).fault).toContain('choose a calendar')
  })

  it('replaces the number in a stored sentence, and nothing else', () => {
    expect(withDates(calendar, '3 days pass. It is day 12.')).toBe('3 days pass. It is 12 Frostmoon 1372.')
    expect(withDates(calendar, '1 day passes. It is day 12. The party covers 12 miles.')).toBe(
      '1 day passes. It is 12 Frostmoon 1372. The party covers 12 miles.'
    )
    expect(withDates(calendar, 'Rations last to day 12.')).toBe('Rations last to day 12.')
  })
})

it('understands our own era, and the initials of another', () => {
  const yearOf = (calendar, text) => readDate(calendar, text).value.year
  expect(['15 March 44 BC', 'March 15, 1500 AD'].map((text) => yearOf(gregorian, text))).toEqual([-44, 1500])
  expect(yearOf({ ...tenday, era: 'Vale Reckoning' }, '3 Haymoon 12 VR')).toBe(12)
})

it('reads times of day and leap rules', () => {
  expect(['18:30', '6.30 pm', '12am', 'noon', '0600'].map((text) => readTime(text).value)).toEqual([
    1110, 1110, 0, 720, 360
  ])
  for (const text of ['24:00', '13 pm', '9:75', '']) expect(readTime(text)).toHaveProperty('fault')
  expect(leapRuleWords(readLeapRule('4 from 2,!100, 400').value)).toBe('4 from 2, not 100, 400')
  for (const text of ['', '0', 'four', '9973, 9967']) expect(readLeapRule(text)).toHaveProperty('fault')
})

it('refuses a calendar in which a date could not be told', () => {
  expect(() =>
    made([
      { name: 'Ash', days: 3 },
      { name: 'ash', days: 3 }
    ])
  ).toThrow('Two months are named ash')
  expect(() => made([{ name: 'Ash', days: 0, leaps: [{ days: 1, years: [{ every: 4 }] }] }])).toThrow(
    'every year'
  )
})

describe('a repeating event', () => {
  function falls(calendar, first, repeats, every = 1, until = null) {
    const event = {
      day: on(calendar, first),
      repeats,
      every,
      until: until && on(calendar, until),
      keepsTo: null
    }
    const days = [nextFall(calendar, event, event.day - 1000)]
    while (days.length < 3 && days.at(-1) !== null) days.push(nextFall(calendar, event, days.at(-1) + 1))
    return days.slice(1).map((day) => day && dayWords(calendar, day))
  }

  it('falls at the end of a short month, but waits for a leap day', () => {
    expect(falls(gregorian, '31 January 1999', 'months')).toEqual(['28 February 1999', '31 March 1999'])
    expect(falls(gregorian, '29 February 1896', 'years')).toEqual(['29 February 1904', '29 February 1908'])
    expect(falls(tenday, 'Oathday 1372', 'years')).toEqual(['Oathday 1376', 'Oathday 1380'])
    expect(falls(gregorian, '5 November -1', 'months', 3)).toEqual(['5 February 1', '5 May 1'])
  })

  it('steps over festivals by weeks and months, and counts them by days', () => {
    expect(falls(tenday, '25 Frostmoon 1372', 'weeks', 2)).toEqual(['15 Wolfmoon 1372', '5 Thawmoon 1372'])
    expect(falls(tenday, '1 Frostmoon 1372', 'months')).toEqual(['1 Wolfmoon 1372', '1 Thawmoon 1372'])
    expect(falls(tenday, '25 Frostmoon 1372', 'days', 10, '9 Wolfmoon 1372')).toEqual([
      '4 Wolfmoon 1372',
      null
    ])
  })

  it('falls every seventh day or its multiple where the week is never broken', () => {
    const roll = seededDice(18)
    for (let tries = 0; tries < 300; tries++) {
      const event = { day: roll(9000), repeats: 'weeks', every: roll(60), until: null, keepsTo: null }
      const from = event.day + roll(100_000)
      const next = nextFall(gregorian, event, from)
      expect([(next - event.day) % (7 * event.every), next >= from, next - from < 7 * event.every]).toEqual([
        0,
        true,
        true
      ])
    }
  })
})

it('calls a moon new or full on one day each', () => {
  const calendar = made([{ name: 'Long', days: 360 }], moon(30))
  const phases = [30, 31, 32, 15, 16, 17].map(
    (day) => moonsOn(calendar, on(calendar, `${day} Long 1`))[0].phase
  )
  expect(phases).toEqual([
    'waning crescent',
    'new',
    'waxing crescent',
    'waxing gibbous',
    'full',
    'waning gibbous'
  ])
})
