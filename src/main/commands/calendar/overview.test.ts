import { expect, it } from 'vitest'
import { testCampaign } from '../../testing/testBackend'

it.each([
  ['a goblin was slain', true, ['The ford']],
  ['nobody was overcome', false, []]
])('asks for the XP of the last fight only if it is worth some: %s', async (_, slain, asked) => {
  const { call } = await testCampaign()
  const fightId = await call('fight.create', { name: 'The ford' })
  const ids = await call('fight.addMonsters', { fightId, key: 'goblin', count: 1 })
  const action = { kind: 'slay', actorIds: ids, targetIds: ids }
  if (slain) await call('fight.apply', { fightId, action, rollAll: true })
  await call('fight.end', { fightId })
  expect((await call('calendar.overview')).fights.map(({ name }) => name)).toEqual(asked)
})

it('has the recap of a game session that nobody ended, once a day has gone by', async () => {
  let now = new Date('2027-01-01T19:00')
  const { call } = await testCampaign('book', { now: () => now })
  await call('calendar.startSession', { number: 7, date: '2019-03-24', day: 1 })
  now = new Date('2027-01-02T03:00')
  expect(await call('calendar.overview')).toMatchObject({ leftOpen: false, lastSession: null })
  now = new Date('2027-01-08T19:00')
  expect(await call('calendar.overview')).toMatchObject({
    leftOpen: true,
    lastSession: { number: 7 },
    gameSession: { number: 7 }
  })
  await call('calendar.startSession', { number: 8, date: '2027-01-08', day: 1 })
  expect(await call('calendar.overview')).toMatchObject({ leftOpen: false, lastSession: { number: 7 } })
})
