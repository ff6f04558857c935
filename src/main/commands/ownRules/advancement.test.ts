import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../testing/testOwnRules'

const rule = (name, when, ...effects) => ({ name, parts: [{ when, effects }] })
const to = (level, name = 'Fighter') => ({ to: [{ class: name, level }], overrule: true })
const scoreOf = async (hero, name) => (await hero.sheet()).character.abilities[name]
const firings = async (app) => (await app.call('ownRules.view')).rules.map(({ fired }) => fired)

describe('a new level', () => {
  const stronger = rule('Stronger', 'newLevel', {
    kind: 'pickAbility',
    effects: [{ kind: 'ability', ability: 'chosen' }]
  })

  it.each(['book', 'all'])(
    'raises the prime requisite once a level, drained or not, under %s',
    async (preset) => {
      const app = await campaignWithRules(stronger, { preset })
      const hero = await app.recruit({ mage: 1 })
      const answers = { 'class0/level2/hp': 'roll', 'class0/level3/hp': 'roll' }
      const { changes, steps } = await hero.ask('proposeLevels', { ...to(3, 'Mage'), answers })
      expect(steps[1].notes).toContainEqual(
        expect.stringMatching(/^Stronger.*Intelligence goes from 13 to 14$/)
      )
      expect(changes).toContainEqual(expect.objectContaining({ label: 'Intelligence', after: '14' }))
      expect(await scoreOf(hero, 'int')).toBe(12)
      await hero.ask('gainLevels', to(3, 'Mage'))
      expect([await scoreOf(hero, 'int'), await firings(app)]).toEqual([14, [2]])
      await hero.ask('drain', { levels: 2 })
      await hero.ask('gainLevels', to(4, 'Mage'))
      expect(await scoreOf(hero, 'int')).toBe(15)
      await app.call('campaign.undo')
      expect([await scoreOf(hero, 'int'), await firings(app)]).toEqual([14, [2]])
    }
  )

  it('pays and rewards others of the party, and tells each once', async () => {
    const tithe = rule(
      'Feast',
      'newLevel',
      { kind: 'coins', how: 'subtract', amount: '10 × new level' },
      { kind: 'each', among: 'allies', effects: [{ kind: 'xp', who: 'each', amount: '25' }] }
    )
    const app = await campaignWithRules(tithe)
    const [hero, friend] = [
      await app.recruit({ fighter: 1 }, { coins: { gp: 100 } }),
      await app.recruit({ thief: 1 }, { name: 'Pip' })
    ]
    await hero.ask('gainLevels', to(3))
    expect([(await hero.sheet()).character.coins.gp, (await friend.sheet()).classes[0].xp]).toEqual([50, 50])
    expect((await app.entries(4)).map(({ summary }) => summary)).toEqual([
      'Ragna rises to Fighter 3.',
      'Ragna pays 30 gp: Feast.',
      'Pip earns 25 XP: Feast.',
      'Ragna rises to Fighter 2.'
    ])
  })

  it('goes on when a rule divides by zero, and names it', async () => {
    const app = await campaignWithRules(
      rule('Broken', 'hitDie', { kind: 'number', amount: '1 / (level - 2)' })
    )
    const hero = await app.recruit({}, { classes: [{ class: 'Fighter', level: 1, hpRolls: [10] }] })
    await app.rolling([4], () => hero.ask('gainLevels', to(2)))
    expect((await hero.sheet()).maxHp.total).toBe(14)
    expect((await app.entries(1))[0].summary).toContain('“Broken” was stopped')
  })
})

describe('a hit die', () => {
  const hardy = rule('Hardy', 'hitDie', { kind: 'number', amount: '2' })

  it('is rolled for a new character unless hit points are typed, and its sum names the rule', async () => {
    const app = await campaignWithRules(hardy)
    const hero = await app.rolling([10, 3], () => app.recruit({ fighter: 2 }))
    expect(await hero.sheet()).toMatchObject({ maxHp: { total: 17 }, warnings: [] })
    const { character } = await hero.sheet()
    const typed = { character: { ...character, classes: [{ class: 'Fighter', level: 2 }] }, hitPoints: 9 }
    await app.rolling([], () => app.call('party.create', typed))
    const answers = { 'class0/level3/hp': { faces: [4] } }
    const { steps } = await hero.ask('proposeLevels', { ...to(3), answers })
    expect(steps[0].notes.slice(0, 2)).toEqual(['Hit die 6, for 23 hit points in all', '1d10: 4, Hardy: +2'])
  })

  it('says that the rule cannot act where Siz sets hit points', async () => {
    const app = await campaignWithRules(hardy, { preset: 'all' })
    const hero = await app.rolling([], () => app.recruit({ fighter: 1 }))
    const { steps } = await hero.ask('proposeLevels', to(2))
    expect(steps[0].notes[0]).toBe('No hit die, as Siz sets hit points, so “Hardy” cannot act')
  })
})

it('adds a rule’s days and fee to the table’s, by name, and charges them', async () => {
  const app = await campaignWithRules(
    rule('Guild dues', 'training', { kind: 'training', days: '1d4', fee: 'training fee / 2' })
  )
  const row = { level: '2', days: '7', daysEach: '0', fee: '0', feeEach: '100' }
  await app.call('ruleTables.save', { id: 'level-training', rows: [row] })
  const hero = await app.recruit({ fighter: 1 }, { coins: { gp: 1000 } })
  const { cost, answers } = await app.rolling([3], () => hero.ask('proposeLevelTraining', to(2)))
  expect(cost.fee.parts.map(({ label, value }) => [label, value])).toEqual([
    ['Training for a level', 200],
    ['Guild dues', 100]
  ])
  expect(await app.rolling([], () => hero.ask('trainForLevels', { ...to(2), answers }))).toBe(10)
  expect([(await hero.sheet()).character.coins.gp, await firings(app)]).toEqual([700, [1]])
})

describe('an award', () => {
  it('settles the shares before any number, whatever the rules’ order', async () => {
    const thieves = { kind: 'class', names: ['thief'] }
    const app = await campaignWithRules([
      rule('A fifth more', 'xpAwarded', { kind: 'number', how: 'multiply', amount: '1.2' }),
      rule('Thieves', 'xpAwarded', {
        kind: 'if',
        conditions: [thieves],
        yes: [{ kind: 'share', is: 'half' }]
      })
    ])
    const party = [await app.recruit({ fighter: 1 }), await app.recruit({ thief: 1 }, { name: 'Pip' })]
    const shares = party.map(({ characterId }) => ({ characterId }))
    const gains = await app.call('advancement.award', { amount: 900, shares })
    expect(
      gains.map(({ classes }) => classes[0].xp.parts.map(({ label, value }) => `${label} ${value}`))
    ).toEqual([
      ['Share 600', 'A fifth more 120'],
      ['Share 300', 'A fifth more 60']
    ])
  })

  it('gives a multi-class character what a rule sets, and no class less than nothing', async () => {
    const asks = { kind: 'askNumber', name: 'cut' }
    const app = await campaignWithRules(
      rule('Fine', 'xpAwarded', asks, { kind: 'number', how: 'subtract', amount: 'cut' })
    )
    const { characterId } = await app.recruit(
      { fighter: 1, mage: 1 },
      { race: 'Elf', abilities: { str: 16 } }
    )
    const award = { amount: 1000, shares: [{ characterId }] }
    const { key } = (await app.call('advancement.previewAward', award)).asked[0].question
    await fc.assert(
      fc.asyncProperty(fc.nat(1200), async (choice) => {
        const { gains } = await app.call('advancement.previewAward', {
          ...award,
          answers: { [key]: { choice } }
        })
        // 500 and its tenth as a fighter, and 500 as a mage.
        expect(gains[0].total).toBe(Math.max(0, 1050 - choice))
        expect(Math.min(...gains[0].classes.map(({ xp }) => xp.total))).toBeGreaterThanOrEqual(0)
      }),
      { numRuns: 30 }
    )
  })
})
