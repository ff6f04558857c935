import { expect, it } from 'vitest'
import { resting } from '../../testing/testOwnTime'

const TWO_DAYS = [{ kind: 'time', amount: '48', unit: 'hours' }]
const things = [
  { id: 'r', name: 'Rations', count: 5 },
  { id: 't', name: 'Torch', count: 1 }
]

/** Ragna has five days' food and a burning torch, and ghouls are waiting. */
async function camped(...parts) {
  const app = await resting(
    parts.map((part) => ({ parts: [part] })),
    { damage: 3, sheet: { things } }
  )
  const { call, ragna } = app
  await call('houseRules.change', { choices: { countFood: true, countLights: true } })
  await call('advancement.award', {
    amount: 4000,
    shares: [{ characterId: ragna.characterId, share: 'full' }]
  })
  await app.act('light', { by: 'Ragna' })
  await call('rooms.go', { pageId: await call('world.create', { title: 'Crypt', body: '2 [[Ghoul]]' }) })
  await call('rooms.meet')
  const state = async () => ({
    rations: (await ragna.sheet()).character.things.find(({ id }) => id === 'r').count,
    lights: (await call('explore.view')).lights.length,
    waiting: (await call('encounter.waiting')) !== null
  })
  return { ...app, state, id: ragna.characterId }
}
const UNTOUCHED = { rations: 5, lights: 1, waiting: true }

it.each([
  ['button', (app) => app.press('Fast')],
  ['newLevel', ({ call, id }) => call('advancement.gainLevels', { characterId: id, overrule: true })],
  ['tookDamage', (app) => app.hurt(1)],
  ['sessionBegins', ({ call }) => call('calendar.startSession')]
])('takes meals and light for the time that a rule passes at %s, until undone', async (when, bring) => {
  const app = await camped({ when, ...(when === 'button' && { named: 'Fast' }), effects: TWO_DAYS })
  const from = await app.clock()
  await bring(app)
  expect((await app.clock()) - from).toBe(2 * 1440)
  expect(await app.state()).toEqual({ rations: 3, lights: 0, waiting: false })
  await app.call('campaign.undo')
  expect(await app.state()).toEqual(UNTOUCHED)
})

it.each([
  ['days in camp', (app) => app.days(1, 'active', { camp: true })],
  ['a wait', async (app) => [await app.wait(1440), await app.wait(1440)]]
])('takes the meal of %s once', async (_, bring) => {
  const app = await camped()
  await bring(app)
  expect(await app.state()).toEqual({ rations: 4, lights: 0, waiting: false })
})

it('takes nothing for a clock that is only set', async () => {
  const app = await camped()
  await app.call('calendar.set', { day: 9 })
  await app.call('calendar.startSession', { day: 20 })
  expect(await app.state()).toEqual(UNTOUCHED)
})

it('leaves to the DM the time that a rule would add to a rest', async () => {
  const app = await camped({ when: 'rest', effects: TWO_DAYS })
  const from = await app.clock()
  await app.days(1, 'rest', { camp: true })
  expect([(await app.clock()) - from, (await app.state()).rations]).toEqual([1440, 4])
  expect((await app.told()).join()).toContain('which the DM must allow for')
})
