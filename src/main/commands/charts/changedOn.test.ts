import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { testBackend, testCampaign } from '../../testing/testBackend'
import { scratchFile } from '../../testing/testStore'
import { everyChart } from '../../testing/wholeKinds'

const row = (from, text) => ({ from, to: from, text })
const rows = [row(2, 'Stunned for 2 rounds'), row(1, 'A nick')]
const dateOf = async (call, key) => (await call('chart.get', { key })).chart.changedOn

/** Made late on 4 March, where the DM sits. It is now 9 May. */
async function madeInMarch() {
  let now = new Date(2031, 2, 4, 23, 30)
  const { call } = await testCampaign('book', { now: () => now })
  const key = await call('chart.create', { charts: [{ name: 'Mishaps', rows }] })
  now = new Date(2031, 4, 9, 0, 30)
  return { call, key }
}

it.each([
  ['chart.describe', { name: 'Woes' }],
  ['chart.editRows', { at: 0, remove: 1, rows: [row(2, 'A gash')] }],
  ['chart.sort', {}],
  ['chart.acceptSuggestions', {}]
])('%s dates a chart, and undo gives the earlier date back', async (command, input) => {
  const { call, key } = await madeInMarch()
  await call(command, { key, ...input })
  expect(await dateOf(call, key)).toBe('2031-05-09')
  await call('campaign.undo')
  expect(await dateOf(call, key)).toBe('2031-03-04')
  await call('campaign.redo')
  expect(await dateOf(call, key)).toBe('2031-05-09')
})

it('dates a copy by the day of copying, and leaves the date when nothing changes', async () => {
  const { call, key } = await madeInMarch()
  await call('chart.editRows', { key, at: 0, remove: 2, rows })
  const copy = await call('chart.copy', { key })
  expect([await dateOf(call, key), await dateOf(call, copy)]).toEqual(['2031-03-04', '2031-05-09'])
  expect(await dateOf(call, 'brunborg-fumbles')).toBeUndefined()
})

it('gives a chart from format 1 no date until it is changed', async () => {
  const path = scratchFile()
  copyFileSync(join(import.meta.dirname, '../../store/fixtures/format-1.critbook'), path)
  const { backend, call } = testBackend({ now: () => new Date(2031, 4, 9) })
  await backend.open(path)
  const { key } = (await everyChart(call)).find(({ builtIn }) => !builtIn)
  const before = await call('chart.get', { key })
  expect(before.chart).not.toHaveProperty('changedOn')

  await call('chart.editRows', { key, at: 0, remove: 1, rows: [] })
  expect(await dateOf(call, key)).toBe('2031-05-09')
  await call('campaign.undo')
  expect(await call('chart.get', { key })).toEqual(before)

  while ((await call('campaign.status')).undo) await call('campaign.undo')
  expect(await call('chart.get', { key })).toBeNull()
})
