import { expect, it } from 'vitest'
import { withBranches } from '@shared/effects/effects'
import { TREASURE_CHARTS } from '@shared/loot/treasureCharts'
import { treasureCharts } from '../../builtins/charts'
import { testCampaign } from '../../testing/testBackend'

const row = (text, at) => ({ from: at + 1, to: at + 1, text })
const gives = (haul) => ({ kind: 'treasure', haul })

async function suggestionsOf(call, chart, texts) {
  const key = await call('chart.create', { charts: [{ ...chart, rows: texts.map(row) }] })
  const { suggestions } = await call('chart.get', { key })
  return texts.map((_, at) => suggestions[at] ?? [])
}

it('ships charts without a gap, whose things are listed items or gems with a value', async () => {
  const { call } = await testCampaign()
  for (const { key, rows } of treasureCharts) {
    expect((await call('chart.get', { key })).faults, key).toEqual([])
    const hauls = withBranches(rows.flatMap(({ effects }) => effects)).flatMap(({ haul }) => haul ?? [])
    for (const text of hauls) {
      for (const { kind, listed, value, remarks } of await call('treasure.readHaul', { text })) {
        expect(kind === 'coins' || (key === 'treasure-gems' ? value > 0 : listed), text).toBe(true)
        expect(remarks.join(), text).not.toMatch(/only part/)
      }
    }
  }
  expect(JSON.stringify((await call('print.choices', {})).charts)).not.toContain('treasure')
})

it('lists them after the charts of blows, and gives a copy no trigger', async () => {
  const { call } = await testCampaign()
  const { rows } = await call('catalogue.page', { kind: 'chart', limit: 50 })
  expect(rows.slice(5, 5 + treasureCharts.length).map(({ key }) => key)).toEqual(
    treasureCharts.map(({ key }) => key)
  )
  const key = await call('chart.copy', { key: 'treasure-gems', inItsPlace: true })
  expect((await call('chart.get', { key })).chart.bindings).toEqual([])
})

it('suggests treasure for a row that is a list of it', async () => {
  const { call } = await testCampaign()
  const texts = [
    '2d6x100 gp and a potion of healing',
    '300 sp, 25% chance of 1d4 gems worth 50 gp each; roll twice on Treasure: magic items.',
    'Long sword +1',
    'Rope',
    'Nothing'
  ]
  expect(await suggestionsOf(call, { name: 'Cellar' }, texts)).toMatchObject([
    [gives(texts[0])],
    [
      gives('300 sp'),
      { kind: 'chance', chance: 25, passed: [gives('1d4 gems worth 50 gp each')] },
      { kind: 'rollOn', chart: 'treasure-magic', times: 2 }
    ],
    [gives('Long sword +1')],
    [],
    []
  ])
  expect(await suggestionsOf(call, { name: 'Cellar loot' }, ['2 torches'])).toEqual([[gives('2 torches')]])
})

it('takes no blow, price or choice for treasure', async () => {
  const { call } = await testCampaign()
  const texts = [
    'Double damage, stunned 1d4 rounds',
    '+2 to hit',
    'Damage +2',
    'Shield',
    'Your purse splits: lose 2d6 gp',
    'Armour dented, costs 50 gp to mend',
    'Armour dented, repair 50 gp',
    '100 gp or a potion of healing',
    '2d6 gp, and 1d4 damage from the needle'
  ]
  const offered = await suggestionsOf(call, { name: 'Mishaps' }, texts)
  expect(texts.filter((_, at) => JSON.stringify(offered[at]).includes('treasure'))).toEqual([])
  expect(offered[0].map(({ kind }) => kind)).toEqual(['damage', 'stun'])
  expect(await suggestionsOf(call, { name: 'Fumbles' }, ['2d6 gp'])).toEqual([[]])
})

it.each(['json', 'csv'])(
  'exports a lair with the charts that it rolls on, and reads it back: %s',
  async (format) => {
    const { call, delivered } = await testCampaign()
    await call('chart.export', { keys: ['treasure-small-lair'], format })
    const { name, bytes } = delivered.at(-1)
    const [lair] = await call('chart.readImport', { file: { name, base64: bytes.toString('base64') } })
    const key = await call('chart.create', { charts: [lair] })
    if (format === 'csv') await call('chart.acceptSuggestions', { key })
    const { chart } = await call('chart.get', { key })
    expect(chart.rows[0].effects).toEqual([gives('2d6x100 cp, 1d6x100 sp')])
    expect(chart.rows[2].effects.map(({ kind }) => kind).sort()).toEqual(['chance', 'rollOn', 'treasure'])
  }
)

it('offers a treasure letter each of the built-in charts, by its name', () => {
  expect(TREASURE_CHARTS).toEqual(treasureCharts.map(({ key, name }) => ({ value: key, label: name })))
})
