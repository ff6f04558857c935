import { describe, expect, it } from 'vitest'
import { testCampaign } from '../../testing/testBackend'

const row = (from, to, text, effects = []) => ({ from, to, text, effects })
async function withChart(rows, more = {}) {
  const app = await testCampaign('all')
  const key = await app.call('chart.create', { charts: [{ name: 'Mine', dice: '1d6', rows, ...more }] })
  return { ...app, key, view: (which = key) => app.call('chart.get', { key: which }) }
}

describe('editing a chart', () => {
  it('saves gaps and overlaps as they are, and shows them', async () => {
    const { call, key, view } = await withChart([row(1, 3, 'Nick')])
    await call('chart.editRows', { key, at: 1, remove: 0, rows: [row(3, 4, 'Gash')] })
    const { chart, faults } = await view()
    expect(chart.rows).toMatchObject([row(1, 3, 'Nick'), row(3, 4, 'Gash')])
    expect(faults).toMatchObject([
      { kind: 'overlap', from: 3, to: 3 },
      { kind: 'gap', from: 5, to: 6 }
    ])
  })

  it('sorts open ends first, and undo puts the rows back', async () => {
    const { call, key, view } = await withChart([row(4, null, 'Gash'), row(null, 3, 'Nick')])
    await call('chart.sort', { key })
    expect((await view()).chart.rows.map(({ text }) => text)).toEqual(['Nick', 'Gash'])
    await call('campaign.undo')
    expect((await view()).chart.rows.map(({ text }) => text)).toEqual(['Gash', 'Nick'])
  })

  it('suggests only what a row lacks, and accepts all at once', async () => {
    const { call, key, view } = await withChart([
      row(1, 6, 'Double damage, stunned 1d4 rounds', [{ kind: 'damage', times: 3 }])
    ])
    expect((await view()).suggestions).toMatchObject({ 0: [{ kind: 'stun', rounds: '1d4' }] })
    await call('chart.acceptSuggestions', { key })
    const { chart, suggestions } = await view()
    expect(chart.rows[0].effects).toMatchObject([{ times: 3 }, { kind: 'stun' }])
    expect(suggestions).toEqual({})
  })

  it('accepts the suggestions of the chosen rows alone, and marks the words that kept a row from any', async () => {
    const { call, key, view } = await withChart([
      row(1, 2, 'Double damage'),
      row(3, 4, 'Slain'),
      row(5, 6, 'Slain if small')
    ])
    await call('chart.acceptSuggestions', { key, rows: [1, 2] })
    const { chart, unread } = await view()
    expect(chart.rows.map(({ effects }) => effects.length)).toEqual([0, 1, 0])
    expect(unread).toEqual({ 2: [{ start: 6, end: 14 }] })
  })

  it('says which rows its dice cannot reach, unless they are there for bonuses', async () => {
    const beyond = async (rows, more) => (await (await withChart(rows, more)).view()).beyond
    const rows = [row(1, 50, 'Nick'), row(51, 100, 'Gash')]
    expect(await beyond(rows, { dice: '1d20' })).toEqual({ rows: { from: 21, to: 100 }, dice: '1d100' })
    expect(await beyond(rows, { dice: '1d20', adds: ['level'] })).toBeNull()
    expect(await beyond([...rows, row(101, null, 'Dead')], { dice: '1d100' })).toBeNull()
  })

  it('finds no gap above an open end on a d66', async () => {
    const { view } = await withChart([row(11, 36, 'Nick'), row(41, null, 'Gash')], { dice: 'd66' })
    expect((await view()).faults).toEqual([])
  })

  it('refuses to change a built-in, and binds its copy in its place', async () => {
    const { call, view } = await withChart([])
    await expect(call('chart.delete', { key: 'brunborg-fumbles' })).rejects.toThrow(/built in/)
    const copy = await view(await call('chart.copy', { key: 'critbook-slashing', inItsPlace: true }))
    expect(copy.chart.rows).toEqual((await view('critbook-slashing')).chart.rows)
    expect(copy.chart.bindings).toMatchObject([
      { when: 'margin', from: 4, damageType: 'slashing', mode: 'replace' }
    ])
  })

  it.each([
    [
      'range',
      '1-3\n4+\n',
      [
        { from: 1, to: 3 },
        { from: 4, to: null }
      ]
    ],
    ['text', '1 point lost\nGash, deep\n', [{ text: '1 point lost' }, { text: 'Gash, deep' }]],
    [
      'text',
      '1-3\tNick\n7\tGash',
      [
        { from: 1, to: 3, text: 'Nick' },
        { from: 7, to: 7, text: 'Gash' }
      ]
    ]
  ])('reads a block pasted in the %s column: %j', async (column, text, rows) => {
    const { call } = await testCampaign()
    expect(await call('chart.readPaste', { column, text })).toMatchObject({ rows, warnings: [] })
  })
})

describe('rolling by hand', () => {
  it('rolls twice more, and stops a chart that would roll on itself for ever', async () => {
    const { call, key } = await withChart([
      row(1, 5, 'Nick'),
      row(6, 6, 'Twice', [{ kind: 'rollOn', times: 2 }])
    ])
    async function rollAll(faces) {
      let roll = await call('chart.roll', { key, answers: {} })
      while (roll.pending) {
        const answers = { ...roll.answers, [roll.pending.key]: { faces: [faces.shift() ?? 6] } }
        roll = await call('chart.roll', { key, answers })
      }
      return roll.readings
    }
    expect((await rollAll([6, 1, 2])).map(({ text }) => text)).toEqual(['Twice', 'Nick', 'Nick'])
    expect((await rollAll([])).at(-1).effects).toContain('The rolling stops here.')
  })

  it('reads a d66 as tens and units', async () => {
    const { call, key } = await withChart([row(11, 26, 'Low'), row(31, 66, 'High')], { dice: 'd66' })
    const { readings } = await call('chart.roll', { key, answers: { roll: { faces: [3, 1] } } })
    expect(readings).toMatchObject([{ roll: 31, text: 'High' }])
  })

  it('leaves the history as it was when the chart is edited and deleted', async () => {
    const { call, key } = await withChart([row(1, 6, 'Nick')])
    await call('chart.keepRoll', { key, answers: { roll: { faces: [2] } } })
    await call('chart.editRows', { key, at: 0, remove: 1, rows: [row(1, 6, 'Gash')] })
    await call('chart.delete', { key })
    const { entries } = await call('history.list', {})
    expect(entries[0].detail.readings).toEqual([{ chart: 'Mine', row: '1–6', text: 'Nick' }])
  })
})

it('carries a chart to another campaign with the chart that it rolls on', async () => {
  const first = await withChart([row(1, 6, 'Broken bone')])
  const key = await first.call('chart.create', { charts: [{ name: 'Crits', rows: [] }] })
  await first.call('chart.editRows', {
    key,
    at: 0,
    remove: 0,
    rows: [row(1, 100, 'Worse', [{ kind: 'rollOn', chart: first.key }])]
  })
  await first.call('chart.export', { keys: [key], format: 'json' })
  const [{ name, bytes }] = first.delivered

  const second = await withChart([row(1, 6, 'Unrelated')])
  const charts = await second.call('chart.readImport', { file: { name, base64: bytes.toString('base64') } })
  const { chart } = await second.view(await second.call('chart.create', { charts }))
  expect(name).toBe('Crits.json')
  expect((await second.view(chart.rows[0].effects[0].chart)).chart.rows[0].text).toBe('Broken bone')
})
