import { expect, it } from 'vitest'
import { testCampaign } from '../../testing/testBackend'

const chart = (name, binding) => ({
  name,
  dice: '1',
  rows: [{ from: 1, to: 1, text: name }],
  bindings: [binding]
})

async function withCharts(...charts) {
  const { call } = await testCampaign('book')
  const keys = []
  for (const one of charts) keys.push(await call('chart.create', { charts: [one] }))
  const order = async (key) => (await call('chart.get', { key })).rivals[0].map(({ name }) => name)

  /** The chart that a natural 20 reads in a real fight. */
  async function fired() {
    const fightId = await call('fight.create', { name: 'Test' })
    const numbers = { fightId, ac: 5, thac0: 15, hitPoints: '30', attacks: '1' }
    const [actor] = await call('fight.addByNumbers', { ...numbers, name: 'Guard', side: 'party' })
    const [target] = await call('fight.addByNumbers', { ...numbers, name: 'Ogre' })
    await call('fight.editCombatant', { id: actor, rolledBy: 'table' })
    const proposal = { fightId, action: { kind: 'attack', actorIds: [actor], targetIds: [target] } }
    const { pending } = await call('fight.propose', { ...proposal, answers: {} })
    const done = await call('fight.propose', { ...proposal, answers: { [pending.key]: { faces: [20] } } })
    return done.happenings.flatMap(({ readings = [] }) => readings.map(({ text }) => text))
  }
  return { call, keys, order, fired }
}

it.each([[{ when: 'natural20' }], [{ when: 'threat', from: 20 }]])(
  'shows which of two charts on a natural 20 fires, and the DM changes it: %j',
  async (binding) => {
    const { call, keys, order, fired } = await withCharts(
      chart('Old', { when: 'natural20' }),
      chart('New', binding)
    )
    expect([await order(keys[1]), await fired()]).toEqual([['Old', 'New'], ['Old']])
    await call('chart.moveUp', { key: keys[0], trigger: 0, moved: keys[1] })
    await call('campaign.undo')
    expect(await order(keys[0])).toEqual(['Old', 'New'])
    await call('campaign.redo')
    expect([await order(keys[0]), await fired()]).toEqual([['New', 'Old'], ['New']])
  }
)

it('finds no rival in a chart that fires on other blows, or beside it', async () => {
  const { keys, order } = await withCharts(
    chart('Any', { when: 'natural20' }),
    chart('Edged', { when: 'natural20', damageType: 'slashing' }),
    chart('Fumble', { when: 'natural1' }),
    chart('Threat', { when: 'threat', from: 19 }),
    { ...chart('Severity', { when: 'natural20' }), readBy: 'severity' }
  )
  expect(await order(keys[0])).toEqual(['Any'])
})

it('puts a copy that is to be used instead before the charts that were there', async () => {
  const { call, order } = await withCharts(chart('Old', { when: 'natural20' }))
  const copy = await call('chart.copy', { key: 'brunborg-criticals', inItsPlace: true })
  expect(await order(copy)).toEqual([expect.stringContaining('(copy)'), 'Old'])
})
