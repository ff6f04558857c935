import { expect, it } from 'vitest'
import { testCampaign } from '../../testing/testBackend'

const LONG_LIST = Array.from({ length: 10_000 }, (_, at) => `Orc ${at}: AC 6; HD 1; Dmg 1-8; SA poison`).join(
  '\n'
)
const base64 = (text) => Buffer.from(text).toString('base64')

it('answers other commands while a file is read, and stops when told', async () => {
  const { call, send } = await testCampaign()
  const reading = send('bestiary.preview', { job: 'long', text: LONG_LIST })
  const fightId = call('fight.create', { name: 'Meanwhile' })
  expect(await Promise.race([reading, fightId])).toBe(await fightId)
  await call('job.cancel', { job: 'long' })
  expect((await reading).error.code).toBe('cancelled')
  expect((await call('bestiary.preview', { text: 'Orc: AC 6; HD 1' })).monsters).toHaveLength(1)
})

it.each([
  [
    'two million attribute rolls',
    { attributeRolls: Array(2_000_000).fill(0) },
    /“attributeRolls” has 2,000,000 items/
  ],
  [
    'many long lists',
    { weapons: Array(40).fill({ modifiers: Array(10_000).fill({}) }) },
    /more than 300,000 items/
  ]
])('refuses a character with %s', async (_, bulk, message) => {
  const { call } = await testCampaign()
  const file = base64(JSON.stringify({ name: 'Ann', ...bulk }))
  await expect(call('party.readImport', { base64: file })).rejects.toThrow(message)
})

it('links an imported row to a chart that the campaign has, and suggests the link the other way round', async () => {
  const { call } = await testCampaign()
  const add = async (text) => call('chart.create', { charts: await call('chart.readImport', { text }) })
  const view = (key) => call('chart.get', { key })
  const early = await add('# Location\n1-3 Roll on [[Legs]]\n4-6 Nothing')
  expect((await view(early)).suggestions).toEqual({})
  const legs = await add('# Legs\n1 Limp\n2 Lame')
  const late = await add('# Falls\n1-3 Roll on [[Legs]]\n4-6 Nothing')
  const link = [{ kind: 'rollOn', chart: legs, times: 1 }]
  expect([(await view(late)).chart.rows[0].effects, (await view(early)).suggestions[0]]).toEqual([link, link])
})
