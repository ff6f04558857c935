import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readCharts } from './charts'
import expected from './misread/expected.json'
import { readMonsterFile } from './monsters'
import { convertedMonster } from './monsters/convert'

const bytesOf = (name) => readFileSync(new URL(`misread/${name}`, import.meta.url))
const RESAVED = Object.entries({
  'as it is': (bytes) => bytes,
  'with Windows line ends and a mark': (bytes) =>
    Buffer.from(`\ufeff${String(bytes).replaceAll('\n', '\r\n')}`),
  'with empty lines round it': (bytes) => Buffer.from(`\n\n${bytes}\n\n`)
})

describe.each(RESAVED)('a file %s', (_, resave) => {
  it.each(Object.entries(expected.charts))('gives the charts of %s', (name, charts) => {
    const read = readCharts({ content: resave(bytesOf(name)), fileName: name }).charts
    expect(read.map(({ rows }) => rows.map(({ from, to, text }) => [from, to, text]))).toEqual(
      charts.map((rows) => rows.map(([from, to, words]) => [from, to, expect.stringContaining(words)]))
    )
    if (expected.names[name]) expect(read.map((chart) => chart.name)).toEqual(expected.names[name])
  })

  it.each(Object.entries(expected.monsters))('gives the monsters of %s', (name, monsters) => {
    const read = readMonsterFile(resave(bytesOf(name))).monsters.map(convertedMonster)
    expect(read.map((one) => ({ ...one, damage: one.attacks.map(({ damage }) => damage) }))).toMatchObject(
      monsters
    )
  })

  it.each(Object.keys(expected.refused))('is refused for holding only ids: %s', (name) => {
    expect(() => readCharts({ content: resave(bytesOf(name)) })).toThrow(/only the ids/)
  })
})

it('reads ten sheets that each have one stray cell far away', () => {
  const { charts } = readCharts({ content: bytesOf('stray-far-cell.xlsx') })
  expect(charts.map(({ rows, legend }) => [rows.map(({ text }) => text), legend])).toEqual(
    Array(10).fill([['a', 'b'], 'x'])
  )
})
