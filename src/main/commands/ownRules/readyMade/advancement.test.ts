import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../../testing/testOwnRules'

/** Typed hit points keep a rule about hit dice from rolling them as the character is made. */
const withDice = (name, hpRolls) => ({ classes: [{ class: name, level: hpRolls.length, hpRolls }] })
const rise = (name, level) => ({ to: [{ class: name, level }], overrule: true })

describe('hit dice', () => {
  it('keeps the 8 of a 3 and an 8, for 9 hit points with Constitution 15', async () => {
    const app = await campaignWithRules('better-of-two-hit-dice')
    const hero = await app.recruit({}, { ...withDice('Fighter', [10]), abilities: { con: 15 } })
    await app.rolling([3, 8], () => hero.ask('gainLevels', rise('Fighter', 2)))
    expect((await hero.sheet()).maxHp.total).toBe(11 + 9)
  })

  it('starts a cleric at 8, who then rolls a 1 and a 6 and has 14', async () => {
    const app = await campaignWithRules('full-first-hit-die')
    const hero = await app.rolling([], () => app.recruit({ cleric: 1 }))
    expect((await hero.sheet()).maxHp.total).toBe(8)
    await app.rolling([1, 6], () => hero.ask('gainLevels', rise('Cleric', 2)))
    expect((await hero.sheet()).maxHp.total).toBe(14)
  })

  it('lets that cleric keep the 1, for 9', async () => {
    const app = await campaignWithRules('full-first-hit-die')
    const hero = await app.recruit({ cleric: 1 })
    const one = { 'class0/level2/hp': { faces: [1] } }
    const { asked } = await hero.ask('proposeLevels', { ...rise('Cleric', 2), answers: one })
    const answers = { ...one, [asked.find(({ question }) => question.houseRule).question.key]: { choice: 0 } }
    await app.rolling([], () => hero.ask('gainLevels', { ...rise('Cleric', 2), answers }))
    expect((await hero.sheet()).maxHp.total).toBe(9)
  })
})

describe('training', () => {
  async function costOf(hero, level) {
    const { cost } = await hero.ask('proposeLevelTraining', { to: [{ class: 'Fighter', level }] })
    return [cost.days.total, cost.fee.total]
  }

  it('takes 6 days and no gold from 5th level to 6th', async () => {
    const app = await campaignWithRules('a-day-a-level')
    expect(await costOf(await app.recruit({ fighter: 5 }), 6)).toEqual([6, 0])
  })

  it('takes a week and 2,500 gp for 5th level, and double for a level past the racial limit', async () => {
    const app = await campaignWithRules('a-week-and-a-fee')
    await app.call('ruleTables.save', {
      id: 'level-limits',
      rows: [{ race: 'Half-elf', class: 'Fighter', level: '8' }]
    })
    expect(await costOf(await app.recruit({ fighter: 4 }), 5)).toEqual([7, 2500])
    expect(await costOf(await app.recruit({ fighter: 7 }, { race: 'Half-elf' }), 8)).toEqual([7, 4000])
    expect(await costOf(await app.recruit({ fighter: 8 }, { race: 'Half-elf' }), 9)).toEqual([14, 9000])
  })
})

it.each([
  // The example: 16, less 2 for the prime requisite.
  ['Human', 'Strength', 16, 14, 13],
  // Mental, where the prime is physical: 12 and 1.
  ['Human', 'Wisdom', 12, 13, 12],
  // Under 10 the die must be low, and a dwarf's +1 helps.
  ['Dwarf', 'Constitution', 9, 10, 11]
])('raises a %s fighter’s %s %i on a %i and not on a %i', async (race, name, score, rises, stays) => {
  const app = await campaignWithRules('ability-practice')
  const ability = name.slice(0, 3).toLowerCase()
  const hero = await app.recruit({ fighter: 1 }, { race, abilities: { [ability]: score } })
  const hp = { 'class0/level2/hp': { faces: [5] } }
  const { asked } = await hero.ask('proposeLevels', { ...rise('Fighter', 2), answers: hp })
  const { key, options } = asked.find(({ question }) => question.houseRule).question
  const answers = {
    ...hp,
    [key]: { choice: options.find(({ label }) => label === `${name} ${score}`).value }
  }
  async function scoreAfter(d20) {
    await app.rolling([d20], () => hero.ask('gainLevels', { ...rise('Fighter', 2), answers }))
    const { abilities } = await hero.sheet()
    await app.call('campaign.undo')
    return abilities.find((each) => each.ability === ability).score.total
  }
  expect([await scoreAfter(rises), await scoreAfter(stays)]).toEqual([score + 1, score])
})

it('gives none of 600 XP to the one who stayed in the hall, and 200 to each of the other three', async () => {
  const app = await campaignWithRules('no-xp-for-bystanders')
  const party = []
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) party.push(await app.recruit({ fighter: 1 }, { name }))
  const award = { amount: 600, shares: party.map(({ characterId }) => ({ characterId })) }
  const { asked, gains } = await app.call('advancement.previewAward', award)
  expect(gains.map(({ total }) => total)).toEqual([150, 150, 150, 150])
  const { key } = asked.find(({ question }) => question.houseRule.whose === 'Cy').question
  await app.call('advancement.award', { ...award, answers: { [key]: { choice: 0 } } })
  const xp = await Promise.all(party.map(async ({ sheet }) => (await sheet()).classes[0].xp))
  expect(xp).toEqual([200, 200, 0, 200])
  expect((await app.entries())[0].summary).toBe('No XP for bystanders (Cy): no share of the XP.')
})
