import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chartBodySchema } from '@shared/charts/charts'
import { BODY_PARTS } from '@shared/game/basics'
import { builtInCharts } from '../../builtins/charts'
import { awkward } from '../../testing/awkwardText'
import { readCharts } from './index'
import { chartWriters, droppedBy } from './write'

const text = fc
  .array(fc.oneof(fc.constantFrom(...awkward), fc.string({ maxLength: 6 })), { maxLength: 6 })
  .map((parts) => parts.join('').trim())
const end = fc.option(fc.integer({ min: -120, max: 1200 }))
const row = fc.tuple(end, end, text).map(([one, other, text]) => {
  const [from, to] = one !== null && other !== null && one > other ? [other, one] : [one, other]
  return { from, to, text }
})
const rowLists = fc.array(fc.array(row, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 3 })
const plain = (rows) => rows.map(({ from, to, text }) => ({ from, to, text }))
const again = async (format, charts) =>
  (await readCharts({ content: Buffer.from(chartWriters[format].write(charts)) })).charts

describe.each(Object.keys(chartWriters))('export to %s and import again', (format) => {
  it('keeps any ranges and text', () =>
    fc.assert(
      fc.asyncProperty(rowLists, async (lists) => {
        const charts = lists.map((rows, at) => chartBodySchema.parse({ name: `Chart ${at}`, rows }))
        expect((await again(format, charts)).map(({ rows }) => plain(rows))).toEqual(lists)
      }),
      { numRuns: 300 }
    ))

  it('keeps any dice, way of reading, legend, credit and body parts', () => {
    const chart = fc.record({
      dice: fc.constantFrom('1d100', '2d6', 'd66', 'd%', '1d20', '1d8+1d12', '3d6-2', '1d1000', '1d4 + 1'),
      readBy: fc.constantFrom('dice', 'margin', 'fumble', 'severity'),
      legend: fc.oneof(text, fc.constant('1-3 a\n4-6 b'), fc.constant('# 1. x')),
      credit: text,
      rows: fc.array(fc.tuple(row, fc.option(fc.constantFrom(...BODY_PARTS))), { minLength: 1, maxLength: 5 })
    })
    const facts = ({ name, dice, readBy, legend, credit, rows }) => {
      const lines = rows.map(({ from, to, text, bodyPart }) => JSON.stringify([bodyPart, from, to, text]))
      return { name, dice, readBy, legend, credit, rows: lines.sort() }
    }
    return fc.assert(
      fc.asyncProperty(fc.array(chart, { minLength: 1, maxLength: 3 }), async (made) => {
        const charts = made.map(({ rows, ...rest }, at) =>
          chartBodySchema.parse({
            ...rest,
            name: `Chart ${at}`,
            rows: rows.map(([one, part]) => ({ ...one, bodyPart: rest.readBy === 'severity' ? part : null }))
          })
        )
        expect((await again(format, charts)).map(facts)).toEqual(charts.map(facts))
        expect(droppedBy(format, charts)).toBeNull()
      }),
      { numRuns: 400 }
    )
  })

  it('says what it drops', () => {
    const rows = [{ from: 1, to: 1, text: 'Dead', effects: [{ kind: 'death' }] }]
    const chart = chartBodySchema.parse({ name: 'Crits', rows, bindings: [{ when: 'natural20' }] })
    expect(droppedBy(format, [chart])).toEqual(
      format === 'json' ? null : expect.stringMatching(/effects and triggers/)
    )
  })

  it('keeps every row of every built-in chart', async () => {
    const sorted = (charts) =>
      charts.flatMap(({ rows }) => plain(rows).map((one) => JSON.stringify(one))).sort()
    for (const chart of builtInCharts) expect(sorted(await again(format, [chart]))).toEqual(sorted([chart]))
  })
})

it('loses nothing in our own JSON', async () => {
  const bound = { ...builtInCharts[0], key: 'own-3', adds: ['level'], gate: { kind: 'confirm' } }
  const charts = [...builtInCharts, bound].map(({ builtIn, ...chart }) => chart)
  expect(await again('json', charts)).toEqual(charts)
})

it('writes no CSV cell that a spreadsheet would run or take for a date', () => {
  const rows = ['=1+1', '+2 damage', '-2 to hit', '@SUM(A1)'].map((text) => ({ from: 1, to: 4, text }))
  expect(
    chartWriters.csv
      .write([chartBodySchema.parse({ name: '=X', rows })])
      .split('\r\n')
      .slice(1, -1)
      .map((line) => line.split(',', 3).join())
  ).toEqual(["1 to 4,'=1+1,'=X", "1 to 4,'+2 damage,'=X", "1 to 4,'-2 to hit,'=X", "1 to 4,'@SUM(A1),'=X"])
})

it('keeps the columns of the first release’s CSV in their places, and reads such a file', async () => {
  const header = (key) =>
    chartWriters.csv.write(builtInCharts.filter((chart) => chart.key === key)).split('\r\n')[0]
  expect(header('brunborg-fumbles')).toMatch(/^\ufeffRoll,Result,Chart,/)
  expect(header('critbook-slashing')).toMatch(/^\ufeffRoll,Result,Chart,Body part,/)
  const { charts } = readCharts({
    content: 'Roll,Result,Chart,Body part\r\n1 to 4,Nick,Cuts,arm\r\n5+,Gash,Cuts,leg\r\n'
  })
  expect(charts).toMatchObject([
    { name: 'Cuts', readBy: 'severity', rows: [{ bodyPart: 'arm' }, { bodyPart: 'leg' }] }
  ])
})

it('reads its CSV again under a title, with the columns moved', () => {
  const content =
    'My tables\n\nDice;Read by;Result;Roll;Chart;Legend;Credit\n2d6;dice;Nick;2 to 7;Cuts;Ouch;\n;;Gash;8+;Cuts;;'
  const { charts, warnings } = readCharts({ content })
  expect(charts).toMatchObject([
    { name: 'Cuts', dice: '2d6', legend: 'Ouch', rows: [{ text: 'Nick' }, { from: 8, text: 'Gash' }] }
  ])
  expect(warnings).toEqual([expect.stringContaining('“My tables”')])
})

describe('for Foundry', () => {
  const tablesOf = (chart) => [JSON.parse(chartWriters.foundry.write([chart]))].flat()

  it('gives every built-in chart a formula that reaches each of its rows', () => {
    for (const { formula, results } of builtInCharts.flatMap(tablesOf)) {
      const roll = new DiceRoll(formula)
      expect(results.filter(({ range: [from, to] }) => to < roll.minTotal || from > roll.maxTotal)).toEqual(
        []
      )
    }
  })

  it('writes no type, which no two versions spell alike, and one table a file when asked', () => {
    const slashing = builtInCharts.find(({ key }) => key === 'critbook-slashing')
    const files = chartWriters.foundry.apart([slashing]).map(({ write }) => JSON.parse(write()))
    expect(files).toEqual(tablesOf(slashing))
    expect(files).toHaveLength(BODY_PARTS.length)
    expect(files.flatMap(({ results }) => results).filter((result) => 'type' in result)).toEqual([])
  })

  it('follows a formula or description that was changed there', () => {
    const [table] = tablesOf(
      chartBodySchema.parse({ name: 'T', dice: '2d6', legend: 'Old', rows: [{ from: 2, to: 12, text: 'x' }] })
    )
    const content = JSON.stringify({ ...table, formula: '1d12', description: '<p>New</p>' })
    expect(readCharts({ content }).charts).toMatchObject([{ dice: '1d12', legend: 'New' }])
  })
})
