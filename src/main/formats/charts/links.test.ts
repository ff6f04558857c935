import { describe, expect, it } from 'vitest'
import { readBriefly } from '../../testing/readChartText'

const LEG = '\n\n## Leg severity\n\n| d2 | Result |\n|-|-|\n| 1 | Limp |\n| 2 | Lame |\n^legs'
const withRow = (text) => `## Location\n\n| d1 | Result |\n|-|-|\n| 1 | ${text} |${LEG}`

/** What the first row of the first chart rolls on, as [name, times]. */
function rolledOn({ charts }) {
  return charts[0].rows[0].effects.map(({ chart, times }) => [
    charts.find(({ key }) => key === chart)?.name ?? chart,
    times
  ])
}

describe('a row that names another table', () => {
  it.each([
    ['Leg: roll on [[Leg severity]]', 1],
    ['[[Wounds#Leg severity\\|a leg]] is hit', 1],
    ['a `dice: [[Wounds#^legs]]` wound', 1],
    ['a `dice: [[Wounds^legs]]` wound', 1],
    ['Leg. Roll on the leg severity table.', 1],
    ['Leg severity: roll on [[Leg severity]]', 1],
    ['Leg (see Leg Severity)', 1],
    ['Both legs: roll twice on [[Leg severity]]', 2]
  ])('rolls on it: %s', async (text, times) => {
    const read = await readBriefly(withRow(text))
    expect(rolledOn(read)).toEqual([['Leg severity', times]])
    expect(read.warnings).toEqual([])
  })

  it.each([
    ['Save or roll on [[Leg severity]]', /only on some terms/],
    ['50% chance: roll on Leg severity', /only on some terms/],
    ['Roll on [[Leg severity]] at +2', /only on some terms/],
    ['Roll on [[Arm severity]]', /“Arm severity”, which was not found/],
    ['Knocked [[Prone]]', /^$/],
    ['Roll on Leg severity wounds', /^$/]
  ])('does not simply roll: %s', async (text, said) => {
    const read = await readBriefly(withRow(text))
    expect(rolledOn(read)).toEqual([])
    expect(read.said).toMatch(said)
  })

  it('finds one that the campaign has, unless the file has its namesake', async () => {
    const known = ['Arm severity', 'Leg severity'].map((name) => ({ name, key: `here:${name}` }))
    const read = await readBriefly(withRow('Roll on [[Arm severity]] and on [[Leg severity]]'), { known })
    expect(rolledOn(read)).toEqual([
      ['here:Arm severity', 1],
      ['Leg severity', 1]
    ])
  })

  const legs = { _id: 'aaaaBBBBcccc1111', name: 'Legs', results: [{ range: [1, 1], text: 'Limp' }] }
  const foundry = (result) =>
    JSON.stringify([{ name: 'Location', results: [{ range: [1, 1], ...result }] }, legs])
  it.each([
    ['a sheet', 'Location\nd1,Result\n1,Roll on Legs\n\nLegs\nd2,Result\n1,Limp\n2,Lame'],
    [
      'Roll20',
      '!import-table-item --Location --[[1t[Legs]]] --1 --\n!import-table-item --Legs --Limp --1 --'
    ],
    [
      'an old Foundry',
      foundry({ type: 1, collection: 'RollTable', resultId: legs._id, text: 'Its old name' })
    ],
    ['a new Foundry', foundry({ type: 'document', documentUuid: `RollTable.${legs._id}`, name: 'Legs' })],
    ['Foundry’s text', foundry({ text: `A leg: @UUID[RollTable.${legs._id}]{how bad}` })]
  ])('does so in %s', async (_, text) => {
    expect(rolledOn(await readBriefly(text))).toEqual([['Legs', 1]])
  })
})

it('gives a Foundry table the results that its file keeps apart', async () => {
  const records = [
    { _id: 'tttt', name: 'Moor', results: ['Qw1eRt2yUi3oPa4s'] },
    { _id: 'Qw1eRt2yUi3oPa4s', range: [1, 6], text: 'A hare' }
  ]
  expect((await readBriefly(records.map((one) => JSON.stringify(one)).join('\n'))).brief).toEqual([
    '1..6 A hare'
  ])
})
