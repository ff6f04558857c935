import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../../testing/testOwnRules'

const FIGHTER = { classes: [{ class: 'Fighter', level: 1, hpRolls: [10] }] }
const armed = (weapon) => ({ ...FIGHTER, weapons: [{ weapon }], knows: { [weapon]: 1 } })
const secondLevel = { to: [{ class: 'Fighter', level: 2 }], overrule: true }
const counts = async (app, ownerId = null) =>
  (await app.call('ownRules.counts', { ownerId })).map(({ count }) => count)

describe('luck points', () => {
  it('turns an orc’s 18 into a 7 and a miss, and leaves 2 of 3 points', async () => {
    const app = await campaignWithRules('luck-points')
    await app.recruit({}, FIGHTER)
    await app.fight({ name: 'Orc', thac0: 19 })
    expect((await app.card('Ragna')).facts).toContain('Luck 3')
    expect((await app.card('Orc')).facts).toEqual(['AC 10'])
    await app.attack('Orc', 'Ragna', [18, 7], { take: [1] })
    expect(await app.hp('Ragna')).toBe(10)
    expect((await app.card('Ragna')).facts).toContain('Luck 2')
    const [luck, attack] = await app.entries(2)
    expect([attack.result, attack.detail.rolls.map(({ faces }) => faces[0])]).toEqual(['miss', [18, 7]])
    expect(luck.summary).toBe('Luck points (Orc): attack roll, 18 becomes 7; Ragna loses 1 luck.')
    expect(luck.detail.effects).toEqual(['Ragna: Luck 3 → 2'])
  })

  it('gives a point for a level, and the pool one for a session however many play', async () => {
    const app = await campaignWithRules('luck-points')
    const ragna = await app.recruit({}, FIGHTER)
    await app.recruit({}, { ...FIGHTER, name: 'Ulf' })
    await app.rolling([5], () => ragna.ask('gainLevels', secondLevel))
    await app.call('calendar.startSession', {})
    await app.call('calendar.startSession', {})
    expect([await counts(app, ragna.characterId), await counts(app)]).toEqual([[4], [2]])
  })
})

it('gives 2 luck for a 3 on a d10, and one of them turns a 4 into a 17 and a hit', async () => {
  const app = await campaignWithRules('luck-for-poor-hit-dice')
  const ragna = await app.recruit({}, armed('Long sword'))
  const ulf = await app.recruit({}, { ...FIGHTER, name: 'Ulf' })
  await app.rolling([3], () => ragna.ask('gainLevels', secondLevel))
  await app.rolling([4], () => ulf.ask('gainLevels', secondLevel))
  expect([await counts(app, ragna.characterId), await counts(app, ulf.characterId)]).toEqual([[2], [0]])
  // THAC0 19 against AC 4 needs 15.
  await app.fight({ name: 'Orc', ac: 4 })
  await app.attack('Ragna', 'Orc', [4, 17, 5], { take: [1] })
  expect([await app.hp('Orc'), await counts(app, ragna.characterId)]).toEqual([45, [1]])
  await app.attack('Orc', 'Ragna', [15, 2], { take: [1] })
  expect([await app.hp('Ragna'), await counts(app, ragna.characterId)]).toEqual([13, [0]])
})

it('lets a dagger do 23 on a d30, once a session, and never for a hit die', async () => {
  const app = await campaignWithRules('d30-once-a-session')
  const ragna = await app.recruit({}, armed('Dagger'))
  const { asked } = await ragna.ask('proposeLevels', secondLevel)
  expect(asked.filter(({ question }) => question.houseRule)).toEqual([])
  await app.fight({ name: 'Ogre' })
  await app.attack('Ragna', 'Ogre', [15, 23], { take: [0, 1] })
  expect(await app.hp('Ogre')).toBe(27)
  const [, { detail }] = await app.entries(2)
  expect(detail.rolls.at(-1)).toMatchObject({ sides: [30], faces: [23] })
  expect(detail.workings.at(-1).parts[0]).toEqual({ label: 'd30 (A d30 once a session)', value: 23 })
  await expect(app.attack('Ragna', 'Ogre', [15, 2], { take: [1] })).rejects.toThrow('not put')
  await app.call('calendar.startSession', {})
  expect(await counts(app, ragna.characterId)).toEqual([1])
})
