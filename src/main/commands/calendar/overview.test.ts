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
