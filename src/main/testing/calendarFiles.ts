/**
 * One small calendar as each tool would write it: Thaw (30 days), a festival, Sun (30, and 31 every fourth year)
 * and Frost (30), with a five-day week. Year 1 begins on Bee, and the moon is new on its third day.
 */
const WEEK = ['Ant', 'Bee', 'Cat', 'Doe', 'Eel']
const timespans = [
  { name: 'Thaw (The Melting)', type: 'month', length: 30, interval: 1, offset: 0 },
  { name: 'Lamp Night', type: 'intercalary', length: 1, interval: 1, offset: 0 },
  { name: 'Sun', type: 'month', length: 30, interval: 1, offset: 0 },
  { name: 'Frost', type: 'month', length: 30, interval: 1, offset: 0 }
]
const is = (part, value) => [part, '0', [String(value)]]

export const fantasyCalendarFile = (yearData = {}, rest = {}) => ({
  name: 'Vale reckoning',
  static_data: {
    year_data: {
      first_day: 2,
      overflow: true,
      global_week: WEEK,
      timespans,
      leap_days: [{ name: 'Long day', timespan: 2, intercalary: false, interval: '4', offset: 0 }],
      ...yearData
    },
    moons: [{ name: 'Pearl', cycle: 20, shift: 2 }],
    seasons: { data: [{ name: 'Wet' }] },
    ...rest
  },
  dynamic_data: { year: 12, timespan: 2, day: 5, epoch: 0 },
  events: [
    {
      name: 'Reeve&#39;s fair',
      description: '&lt;p&gt;Pies &amp; ale.&lt;/p&gt;',
      data: { conditions: [is('Month', 2), ['&&'], is('Day', 9)] }
    },
    { name: 'Siege', data: { date: [12, 3, 1], has_duration: true, duration: 3 } },
    { name: 'Market', data: { conditions: [is('Weekday', 'Doe')] } },
    { name: 'Howling', data: { conditions: [['Moons', '0', ['0', '4']]] } }
  ]
})

export const calendariumFile = () => ({
  name: 'Vale reckoning',
  static: {
    firstWeekDay: 1,
    overflow: true,
    weekdays: WEEK.map((name) => ({ name })),
    months: timespans,
    leapDays: [{ name: 'Long day', timespan: 2, offset: 0, interval: [{ interval: 4, exclusive: false }] }],
    moons: [{ name: 'Pearl', cycle: 20, offset: 2 }]
  },
  current: { year: 12, month: 2, day: 5 },
  events: [
    { name: 'Fair', type: 'Recurring', date: { year: [10, 14], month: 2, day: 9 } },
    { name: 'Rent', date: { year: null, month: null, day: 1 } },
    {
      name: 'Siege',
      type: 'Range',
      date: { year: 12, month: 3, day: 1 },
      end: { year: 12, month: 3, day: 3 }
    },
    { name: 'Some day', type: 'Undated', date: { year: null, month: null, day: null } }
  ]
})

export const simpleCalendar = (rule = 'custom') => ({
  id: 'vale',
  name: 'Vale reckoning',
  currentDate: { year: 12, month: 2, day: 4 },
  leapYear: { rule, customMod: 4 },
  months: timespans.map(({ name, type, length }) => ({
    name,
    numberOfDays: length,
    numberOfLeapYearDays: name === 'Sun' ? 31 : length,
    intercalary: type === 'intercalary',
    intercalaryInclude: false,
    startingWeekday: null
  })),
  weekdays: WEEK.map((name) => ({ name })),
  // Year 0 leaps, and so has 91 weekdays.
  year: { firstWeekday: 0, yearZero: 0, postfix: ' VR' },
  moons: [{ name: 'Pearl', cycleLength: 20, cycleDayAdjust: 0, firstNewMoon: { year: 1, month: 0, day: 2 } }]
})
