import { expect, it } from 'vitest'
import { encounterCharts } from '../../builtins/charts'
import { chartsDocument } from '../../print/charts'
import { rollingAnswerer } from '../../rules/dice/answerers'
import { wanderersCome } from '../../rules/encounters/wandering'
import { testCampaign } from '../../testing/testBackend'
import { draftOf } from '../../testing/testCharacter'

const meets = (number, monster) => ({ kind: 'encounter', monster, number })
const faces = (...rolled) => ({ faces: rolled })
const ALERT = { 'surprise/party': faces(4), 'surprise/foes': faces(10) }

async function inTheCrypt(effects = [meets('1d6', 'Ghoul')]) {
  const app = await testCampaign()
  const { call } = app
  for (const [name, cha] of [
    ['Bruna', 9],
    ['Edda', 16]
  ]) {
    const abilities = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha }
    await call('party.create', { character: draftOf({ name, abilities }) })
  }
  const rows = [
    { from: 1, to: 3, text: 'Something hungry', effects },
    { from: 4, to: 4, text: 'Dripping water' }
  ]
  const chart = await call('chart.create', { charts: [{ name: 'Below', dice: '1d4', rows }] })
  const roll = (answers = {}, more = {}) =>
    call('encounter.roll', { chart, answers: { roll: faces(1), ...ALERT, ...answers }, ...more })
  return { ...app, chart, roll, waiting: () => call('encounter.waiting') }
}

const addMonster = (call, name) => call('bestiary.save', { statBlock: { name, ac: 5 } })
const effectsOf = async (call, key) =>
  (await call('chart.get', { key })).chart.rows.map(({ effects }) => effects)

it('gives the number, surprise, distance and reaction, with the best Charisma speaking', async () => {
  const { roll, waiting } = await inTheCrypt()
  await roll({ 'number/0/1d6': faces(4), 'distance/2d6': faces(3, 4), reaction: faces(6, 6) })
  // Charisma 16 is worth 5, and 12 − 5 is 7.
  expect((await waiting()).meeting).toMatchObject({
    creatures: [{ monster: 'Ghoul', count: 4 }],
    surprised: [],
    distance: { feet: 70 },
    reaction: { word: 'Indifferent', working: { total: 7 } }
  })
})

it('changes one die and keeps the others, and undo takes it back', async () => {
  const { call, roll, waiting } = await inTheCrypt()
  const id = await roll({ 'number/0/1d6': faces(4), reaction: faces(6, 6) })
  const before = await waiting()
  await call('encounter.change', {
    id,
    answers: { 'surprise/party': faces(3), 'distance/4d6': faces(1, 2, 3, 4) }
  })
  expect((await waiting()).meeting).toEqual({
    ...before.meeting,
    surprised: ['party'],
    distance: { feet: 10, why: '4d6 feet' }
  })
  await expect(call('encounter.change', { id, answers: { 'number/0/1d6': faces(7) } })).rejects.toThrow(
    'A d6 has no 7'
  )
  await call('campaign.undo')
  expect(await waiting()).toEqual(before)
  await call('encounter.change', { id, speakerId: before.speakers[1].id })
  expect((await waiting()).meeting.reaction).toMatchObject({ word: 'Cautious', working: { total: 12 } })
})

it.each([
  ['', 'Dungeon'],
  ['Forest, heavy', 'Dense forest'],
  ['WOODS', 'Light forest'],
  ['Plains', 'Grassland'],
  ['The moon', 'Scrub']
])('reads the terrain “%s” as %s', async (terrain, row) => {
  const { roll, waiting } = await inTheCrypt()
  await roll({}, { terrain })
  expect((await waiting()).terrain).toBe(row)
})

it('starts its fight once, with the party and the surprise, as one step of undo', async () => {
  const { call, roll, waiting } = await inTheCrypt([meets('1', 'Ogre'), meets('1d6', 'Ghoul')])
  const id = await roll({ 'number/1/1d6': faces(2), 'surprise/foes': faces(1) })
  const before = await waiting()
  await call('encounter.fight', { id })
  const { fight, cards } = await call('fight.view')
  expect(fight).toMatchObject({ name: 'The fight with the ogre and the ghouls', status: 'running', round: 1 })
  const surprised = (card) => JSON.stringify(card).includes('Surprised')
  expect(
    cards
      .filter(surprised)
      .map(({ name }) => name)
      .sort()
  ).toEqual(['Ghoul 1', 'Ghoul 2', 'Ogre'])
  expect(
    cards
      .filter((card) => !surprised(card))
      .map(({ name }) => name)
      .sort()
  ).toEqual(['Bruna', 'Edda'])
  await expect(call('encounter.fight', { id })).rejects.toThrow('no longer waiting')
  await call('campaign.undo')
  expect([await call('fight.list'), await waiting()]).toEqual([[], before])
})

it('keeps the surprise of both sides for a fight that is begun later', async () => {
  const { call, roll } = await inTheCrypt()
  const id = await roll({ 'surprise/party': faces(2), 'surprise/foes': faces(3) })
  const fightId = await call('encounter.fight', { id, begin: false })
  expect((await call('fight.view')).fight.status).toBe('prepared')
  await call('fight.apply', { fightId, action: { kind: 'openRound' }, rollAll: true })
  const told = (await call('fight.log', { fightId })).map(({ summary }) => summary).join(' ')
  expect(told).toContain('The party is surprised.')
  expect(told).toContain('The foes are surprised.')
})

it('only tells a row with no creature, and a new roll takes the place of the old', async () => {
  const { call, roll, waiting } = await inTheCrypt()
  const first = await roll()
  const id = await roll({ roll: faces(4) })
  expect(await waiting()).toMatchObject({ id, meeting: null, readings: [{ text: 'Dripping water' }] })
  await expect(call('encounter.fight', { id })).rejects.toThrow('no creature')
  await expect(call('encounter.letPass', { id: first })).rejects.toThrow('no longer waiting')
  await call('encounter.letPass', { id })
  expect(await waiting()).toBeNull()
})

it('keeps waiting when there are too many to fight, or the bestiary lacks them', async () => {
  const { call, roll, waiting } = await inTheCrypt([meets('1d6', 'Worg')])
  const id = await roll({ 'number/0/1d6': { total: 199 } })
  await expect(call('encounter.fight', { id })).rejects.toThrow('at most 200')
  await call('encounter.change', { id, answers: { 'number/0/1d6': { total: 9 } } })
  expect((await waiting()).missing).toEqual(['Worg'])
  await expect(call('encounter.fight', { id })).rejects.toThrow('The bestiary has no Worg')
  await addMonster(call, 'Worg')
  await call('encounter.fight', { id })
  expect((await call('fight.view')).cards).toHaveLength(11)
})

it('weighs the danger without making a fight', async () => {
  const { call, roll } = await inTheCrypt([meets('3', 'Red dragon')])
  const { victory, loss } = await call('encounter.danger', { id: await roll(), job: 'danger', runs: 10 })
  expect([victory.value, loss.value, await call('fight.list')]).toEqual([0, 1, []])
})

it('tells the players nothing of one that is waiting or has passed', async () => {
  const { call, roll, delivered } = await inTheCrypt()
  const seen = async () => {
    await call('history.export', { format: 'markdown', job: 'export', filter: {}, edition: 'players' })
    return [await call('player.view'), delivered.at(-1).bytes.toString()]
  }
  const before = await seen()
  const id = await roll()
  await call('encounter.change', { id, approach: 'hostile' })
  expect(await seen()).toEqual(before)
  await call('encounter.letPass', { id })
  expect(await seen()).toEqual(before)
})

it('follows a renaming, holds the creature back from deletion, and exports it by name', async () => {
  const nested = (monster) => [{ kind: 'chance', chance: 100, passed: [meets('1d4', monster)] }]
  const { call, chart, delivered, roll, waiting } = await inTheCrypt(nested('Worg'))
  const { id, statBlock } = await addMonster(call, 'Worg')
  await roll()
  await call('bestiary.save', { id, statBlock: { ...statBlock, name: 'Warg' } })
  expect((await effectsOf(call, chart))[0]).toMatchObject(nested('Warg'))
  expect((await waiting()).meeting.creatures[0].monster).toBe('Warg')
  await expect(call('bestiary.remove', { id })).rejects.toThrow('used by the chart Below')
  await expect(call('chart.delete', { key: chart })).rejects.toThrow('the waiting encounter')

  await call('chart.export', { keys: [chart], format: 'json' })
  const other = await testCampaign()
  const charts = await other.call('chart.readImport', { text: delivered[0].bytes.toString() })
  expect((await effectsOf(other.call, await other.call('chart.create', { charts })))[0]).toMatchObject(
    nested('Warg')
  )
})

it.each([
  'd4,Encounter\n1,1d6 ghouls\n2,2-8 orcs\n3,"Wolves, 2d6"\n4,1-3 giant rats',
  'd4\tMonster\tNo.\n1\tGhoul\t1-6\n2\tOrc\t2-8\n3\tWolf\t2-12\n4\tRat, giant\t1-3',
  'Roll;No. Appearing;Creature\n1;1d6;Ghouls\n2;2d4;Orcs\n3;2d6;Wolves\n4;1d3;Giant rats',
  '| d4 | Monster | # |\n|---|---|---|\n| 1 | Ghoul | 1d6 |\n| 2 | Orc | 2d4 |\n| 3 | Wolf | 2d6 |\n| 4 | Giant rat | 1d3 |',
  '1 1d6 ghouls\n2 2-8 orcs\n3 2-12 wolves\n4 1-3 giant rats',
  '1. Ghouls (1d6)\n2. Orcs (2-8)\n3. Wolves (2d6)\n4. Giant rats (1-3)'
])('suggests the creatures of an imported chart: %j', async (text) => {
  const { call } = await testCampaign()
  const key = await call('chart.create', { charts: await call('chart.readImport', { text }) })
  const id = await call('encounter.roll', { chart: key, answers: { roll: faces(1) } })
  expect(await call('encounter.waiting')).toMatchObject({ id, suggested: { row: 0, words: ['1d6 × Ghoul'] } })
  await call('chart.acceptSuggestions', { key })
  expect(await effectsOf(call, key)).toEqual([
    [meets('1d6', 'Ghoul')],
    [meets('2d4', 'Orc')],
    [meets('2d6', 'Wolf')],
    [meets('1d3', 'Giant rat')]
  ])
  expect((await call('chart.get', { key })).suggestions).toEqual({})
})

it('suggests a creature as soon as the bestiary has it, and none on a chart of blows', async () => {
  const { call } = await testCampaign()
  const rows = [{ from: 1, to: 100, text: '2d4 lizard men' }]
  const key = await call('chart.create', { charts: [{ name: 'Fen', rows }] })
  const blows = await call('chart.create', {
    charts: [{ name: 'Hits', rows, bindings: [{ when: 'natural20' }] }]
  })
  expect((await call('chart.get', { key })).suggestions).toEqual({})
  await addMonster(call, 'Lizard man')
  expect((await call('chart.get', { key })).suggestions).toEqual({ 0: [meets('2d4', 'Lizard man')] })
  expect((await call('chart.get', { key: blows })).suggestions).toEqual({})
})

it('ships charts without a gap, which are not offered with those of blows', async () => {
  const { call } = await testCampaign()
  for (const { key } of encounterCharts) expect((await call('chart.get', { key })).faults).toEqual([])
  expect(JSON.stringify((await call('print.choices', {})).charts)).not.toContain('encounters')
})

it('prints whom a row brings', () => {
  const printed = JSON.stringify(chartsDocument(encounterCharts, { effects: true }))
  expect(printed).toContain('Meets 1 × Ogre; Meets 1d4 × Goblin')
})

it('brings wanderers on the faces up to the chance', () => {
  const come = (chance) =>
    [1, 2, 3, 4, 5, 6].filter((face) =>
      wanderersCome(
        rollingAnswerer(() => face),
        { chance, outOf: 6 }
      )
    )
  expect([come(0), come(2)]).toEqual([[], [1, 2]])
})

it('adds what is typed into a fight, logs the roll, and leaves the fight free to be discarded', async () => {
  const { call } = await testCampaign('book', { dice: (sides) => sides })
  const fightId = await call('fight.create', { name: 'Crypt' })
  expect(await call('fight.readCreatures', { text: '1d6 ghouls and a worg' })).toEqual([])
  const groups = await call('fight.readCreatures', { text: '1d4 ghouls and an ogre' })
  await call('fight.addRolled', { fightId, groups })
  const names = async () => (await call('fight.view')).cards.map(({ name }) => name).sort()
  expect(await names()).toEqual(['Ghoul 1', 'Ghoul 2', 'Ghoul 3', 'Ghoul 4', 'Ogre'])
  expect((await call('history.list', {})).entries[0]).toMatchObject({
    summary: 'Rolled for 1d4 × Ghoul and 1 × Ogre: 4 × Ghoul and 1 × Ogre.',
    detail: { rolls: [{ faces: [4] }] }
  })
  await expect(
    call('fight.addRolled', { fightId, groups: [{ key: 'orc', number: '30d10' }] })
  ).rejects.toThrow('at most 200')
  await call('campaign.undo')
  expect(await names()).toEqual([])
  await call('campaign.redo')
  await call('fight.discard', { fightId })
})

it('rolls the number of a foe made from a few numbers', async () => {
  const { call } = await testCampaign('book', { dice: () => 1 })
  const fightId = await call('fight.create', { name: 'Shrine' })
  const add = (name) =>
    call('fight.addByNumbers', { fightId, name, ac: 7, thac0: 20, hitPoints: '4', attacks: '1d6' })
  for (const name of ['2-8 cultists', '1d4 acolytes', '1d4-1 priests']) await add(name)
  expect((await call('fight.view')).cards.map(({ name }) => name).sort()).toEqual([
    'Acolyte',
    'Cultist 1',
    'Cultist 2'
  ])
})

it('suggests the rest of a row that is partly accepted, but nothing once the DM has chosen other creatures', async () => {
  const { call } = await testCampaign()
  const rows = [meets('1', 'Ogre'), meets('1', 'Troll')].map((effect, at) => ({
    from: at + 1,
    to: at + 1,
    text: 'An ogre and 2d4 goblins',
    effects: [effect]
  }))
  const key = await call('chart.create', { charts: [{ name: 'Hills', rows }] })
  expect((await call('chart.get', { key })).suggestions).toEqual({ 0: [meets('2d4', 'Goblin')] })
})

it('meets the creatures that are typed for a row with none, and refuses words it cannot read', async () => {
  const { call, roll, waiting, chart } = await inTheCrypt()
  expect(await call('encounter.ownCharts')).toEqual([{ key: chart, name: 'Below' }])
  const id = await roll({ roll: faces(4) })
  await expect(call('encounter.change', { id, creatures: '3 orcs and a snark' })).rejects.toThrow(
    /“and a snark”/
  )
  await call('encounter.change', { id, creatures: '3 orcs and an ogre' })
  expect((await waiting()).meeting.creatures).toEqual([
    { monster: 'Orc', count: 3 },
    { monster: 'Ogre', count: 1 }
  ])
})

it('tells the players once of a run of places that they have no name for', async () => {
  const { call, delivered } = await inTheCrypt()
  for (const title of ['Well', 'Stair', 'Vault'])
    await call('rooms.go', { pageId: await call('world.create', { title, kind: 'place' }), takesTurn: true })
  await call('history.export', { format: 'markdown', job: 'export', filter: {}, edition: 'players' })
  expect(
    delivered
      .at(-1)
      .bytes.toString()
      .match(/explores further/g)
  ).toHaveLength(1)
})
