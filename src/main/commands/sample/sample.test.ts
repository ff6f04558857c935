import { expect, it } from 'vitest'
import { sampleWorld } from '../../builtins/sampleWorld'
import { testBackend } from '../../testing/testBackend'

async function sample(input = {}, options = {}) {
  const { call } = testBackend(options)
  await call('campaign.sample', input)
  return call
}

const withoutIds = (rows) => rows.map((row) => ({ ...row, id: 0, characterId: 0 }))
const historyOf = async (call, filter = {}) =>
  (await call('history.list', { ...filter, limit: 500, order: 'oldest' })).entries

it('comes through its past to the same party, day and fight as the bare one', async () => {
  async function standing(call) {
    const { fight, cards } = await call('fight.view')
    const { day, undo, gameSession } = await call('campaign.status')
    const party = withoutIds(await call('party.list'))
    return { name: fight.name, cards: withoutIds(cards), party, day, undo, gameSession }
  }
  const full = await standing(await sample())
  expect(full).toEqual(await standing(await sample({ bare: true })))
  expect(full).toMatchObject({ name: 'Ambush at the ford', day: 12, undo: null })
})

it('has three evenings, a week apart, whose fights were won with nobody lost, whatever the host’s dice', async () => {
  const now = () => new Date('2024-03-29T12:00')
  const call = await sample({}, { now })
  const sessions = (await call('calendar.sessions')).entries
  expect(sessions.map(({ date }) => date)).toEqual(['2024-03-22', '2024-03-15', '2024-03-08'])
  expect((await call('recap.plans')).next.body).toContain('[[Ambush at the ford]]')
  const told = (await historyOf(call)).map(({ summary }) => summary)
  const dead = told.flatMap((line) => /([A-Z][a-z ]+?)(?: \d)? dies\./.exec(line)?.[1] ?? [])
  expect(dead).toEqual([
    ...Array(5).fill('Giant rat'),
    ...Array(5).fill('Goblin'),
    ...Array(3).fill('Skeleton')
  ])
  const again = await historyOf(await sample({}, { now, seed: 99 }))
  expect(again.map(({ summary }) => summary)).toEqual(told)

  await call('history.addNote', { text: 'Tonight.' })
  expect((await historyOf(call)).at(-1).at).toBe(now().toISOString())
})

it('has no link to nothing, a dungeon that can be played and a house rule that works', async () => {
  const call = await sample()
  for (const { body, folder } of sampleWorld().pages) {
    const targets = [...body.matchAll(/\[\[([^\]|]+)/g)].map(([, target]) => target)
    const resolved = await call('world.resolve', { targets, folder })
    expect(resolved.filter(({ leadsTo }) => !leadsTo)).toEqual([])
  }
  const { pages } = await call('world.list', { folder: 'Places/The Salt House' })
  const [passage, strongroom] = ['4', '5'].map((n) => pages.find(({ title }) => title.startsWith(n)).id)
  expect((await call('rooms.contents', { pageId: passage })).traps).toMatchObject([{ state: 'hidden' }])
  expect((await call('rooms.contents', { pageId: strongroom })).creatures).toMatchObject([
    { name: 'Zombie', number: '2' }
  ])
  await call('rooms.go', { pageId: strongroom })
  const [{ key }] = await call('encounter.ownCharts')
  expect(await call('encounter.chartHere')).toBe(key)
  const { unread, suggestions, faults: gaps } = await call('chart.get', { key })
  expect([unread, suggestions, gaps]).toEqual([{}, {}, []])

  const [{ id }] = (await call('ownRules.view')).rules
  const { rule, faults } = await call('ownRules.get', { id })
  expect(faults).toEqual([])
  // 5, with 3 on the die and 3 for her levels.
  expect(rule.examples[0].outcome.map(({ words }) => words)).toContain('5 → 11')
  expect(await call('trying.examples', { id })).toMatchObject([{ stuck: null, differences: [] }])
})
