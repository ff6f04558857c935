import { expect, it } from 'vitest'
import { ragnaUnder } from '../../testing/testHarm'

/** Ragna has 20 hit points, and the orc 50. */
async function endedWith(damage) {
  const app = await ragnaUnder([])
  await app.round()
  await app.hurt('Ragna', damage)
  await app.hurt('Orc', 8)
  await app.call('fight.end', { fightId: app.fightId })
  const summary = () => app.call('fight.summary', { fightId: app.fightId })
  return { ...app, fates: async () => (await summary()).rows.map(({ fate }) => fate) }
}

async function reroll(app, hpRolls) {
  const { character } = await app.sheet()
  const classes = [{ ...character.classes[0], level: hpRolls.length, hpRolls }]
  await app.call('party.edit', { id: character.id, patch: { classes } })
}

it('keeps the hit points that a fight ended with, and leaves out what only today’s sheet could say', async () => {
  const app = await endedWith(5)
  await reroll(app, [10, 10, 7])
  expect((await app.sheet()).hp).toBe(22)
  expect(await app.card('Ragna')).toMatchObject({ hp: 15, maxHp: 20, facts: [], caption: '' })
  expect(await app.fates()).toEqual(['15 / 20 hp', '42 / 50 hp'])
})

it('keeps who was left standing', async () => {
  const app = await endedWith(15)
  await app.call('party.heal', { id: app.characterId, amount: 15 })
  await reroll(app, [10])
  expect(await app.card('Ragna')).toMatchObject({ hp: 5, out: null })
  expect((await app.call('fight.view')).victor).toBeNull()
})

it('goes by the latest ending, after one was undone', async () => {
  const app = await endedWith(5)
  await app.call('campaign.undo')
  expect((await app.card('Ragna')).facts).toEqual(['AC 10'])
  await app.hurt('Ragna', 4)
  await app.call('fight.end', { fightId: app.fightId })
  expect(await app.fates()).toEqual(['11 / 20 hp', '42 / 50 hp'])
})

it('keeps its own day', async () => {
  const app = await endedWith(5)
  await app.passDays(3)
  expect([(await app.call('fight.view')).endedOn, (await app.call('campaign.status')).day]).toEqual([1, 4])
})
