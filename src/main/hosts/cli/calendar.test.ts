import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { calendariumFile, fantasyCalendarFile, simpleCalendar } from '../../testing/calendarFiles'
import { scratchFolder } from '../../testing/testBackend'
import { critbook } from '../../testing/testCommandLine'

function dateIn(file, ...args) {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, 'vale.json'), typeof file === 'string' ? file : JSON.stringify(file))
  return critbook(['calendar', 'date', 'vale.json', ...args, '--json'], { cwd })
}

it('tells a date in a built-in calendar', async () => {
  const run = await critbook(['calendar', 'date', 'GREGORIAN', '15 March 1500', '--plus', '-15', '--json'])
  expect(run.json()).toMatchObject({ day: 28, month: 'February', year: 1500, weekday: 'Wednesday' })
  expect((await critbook(['calendar', 'date', 'quarters', '15 Rime 1'])).stdout).toBe(
    'Ashday, 15 Rime 1\nThe Hound: last quarter, 21 days old\nThe Hare: first quarter, 21 days old\n'
  )
})

it.each([
  ['Fantasy-Calendar', fantasyCalendarFile()],
  ['Calendarium', calendariumFile()],
  ['Calendarium’s settings', { calendars: [calendariumFile()] }],
  ['Simple Calendar', { exportVersion: 2, calendars: [simpleCalendar()], notes: {} }],
  ['a Simple Calendar preset', { calendar: simpleCalendar() }]
])('reads the same dates from %s', async (_, file) => {
  // Four years hold 365 days, of which 361 have a weekday.
  expect((await dateIn(file, '1 The Melting 1', '--plus', '365')).json()).toEqual({
    ...{ day: 1, month: 'Thaw', year: 5, weekday: 'Cat' },
    moons: [{ name: 'Pearl', age: 3, phase: 'waxing crescent' }]
  })
  expect((await dateIn(file, '30 Thaw (The Melting) 3', '--plus', '1')).json()).toMatchObject({
    day: 1,
    month: 'Lamp Night',
    weekday: null
  })
  expect((await dateIn(file, '31 Sun 4')).code).toBe(0)
})

it.each([
  [fantasyCalendarFile(), '31 Sun 5', 'Sun has 30 days in 5.'],
  [fantasyCalendarFile(), '3 Sun', 'needs a year'],
  ['{"name": ', '1 Sun 1', 'damaged or cut short'],
  [{ rows: [] }, '1 Sun 1', 'holds no calendar'],
  [fantasyCalendarFile({ timespans: [] }), '1 Sun 1', 'Months is needed'],
  [
    fantasyCalendarFile({ timespans: [{ name: 'Sun', length: 'long' }] }),
    '1 Sun 1',
    'Length must be a number'
  ],
  [fantasyCalendarFile({ leap_days: [{ timespan: 0, interval: '0' }] }), '1 Sun 1', 'interval of a leap day']
])('refuses what it cannot read, and says why (%#)', async (file, date, message) => {
  expect(await dateIn(file, date)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message)
  })
})

it('tells wrong usage from an unknown calendar', async () => {
  expect((await critbook('calendar date gregorian')).code).toBe(2)
  expect((await critbook('calendar date gregorian 1500-03-15 --plus 1.5')).code).toBe(2)
  expect(await critbook('calendar date julian 1500-03-15')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('gregorian, tenday and quarters')
  })
})
