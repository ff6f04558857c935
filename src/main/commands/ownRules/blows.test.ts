import { describe, expect, it } from 'vitest'
import { faultsOf } from '@shared/ownRules/faults'
import { ruleBodySchema } from '@shared/ownRules/ownRules'
import { compare, duel, so, when } from '../../testing/testOwnBlows'

const add = (amount, more) => ({ kind: 'number', amount: String(amount), ...more })
const dice = (how, amount) => ({ kind: 'dice', how, amount })
const verdict = (is) => ({ kind: 'verdict', is })
const PARTY = { kind: 'is', standing: 'party' }
const FIRST = compare('extra attacks made', '=', 0)

/** Applies an attack on the Orc with the table's own answers, by the end of their keys. */
async function called(app, answers) {
  const [actor, target] = [await app.card('Ragna'), await app.card('Orc')]
  const action = { kind: 'attack', actorIds: [actor.id], targetIds: [target.id] }
  const given = Object.fromEntries(Object.entries(answers).map(([key, answer]) => [`blow/${key}`, answer]))
  await app.call('fight.apply', { fightId: app.fightId, action, answers: given, overrule: true })
}

/** What the table is asked next in an attack on the Orc. */
async function pendingAfter(app, d20) {
  const [actor, target] = [await app.card('Ragna'), await app.card('Orc')]
  const action = { kind: 'attack', actorIds: [actor.id], targetIds: [target.id] }
  const answers = { 'blow/d20': { faces: [d20] } }
  return (await app.call('fight.propose', { fightId: app.fightId, action, answers })).pending
}

describe('what the table is asked', () => {
  it('says that a called total comes before the rules, which then add their share', async () => {
    const app = await duel(when('damage', [], [add(2)]))
    expect(await pendingAfter(app, 15)).toMatchObject({ mayCall: 'total', beforeOwnRules: true })
    await called(app, { d20: { faces: [15] }, damage: { total: 5 } })
    expect(await app.hp('Orc')).toBe(50 - 7)
    expect(await pendingAfter(await duel([]), 15)).not.toHaveProperty('beforeOwnRules')
  })

  it.each([
    [{ kind: 'save', against: 'death' }, 'Butterfingers · Needs 14 or more'],
    [{ kind: 'check', ability: 'dex' }, expect.stringMatching(/^Butterfingers · Needs \d+ or less$/)]
  ])('names the rule that calls for %o', async (roll, note) => {
    const effects = [{ ...roll, no: [{ kind: 'note', text: 'Dropped' }] }]
    const app = await duel(when('hitKnown', [so('fumble')], effects, 'Butterfingers'))
    expect(await pendingAfter(app, 1)).toMatchObject({ note })
  })
})

describe('before an attack', () => {
  it('adds to the roll by name, where the circumstance holds', async () => {
    const { attack, attacks, sum } = await duel(when('attack', [so('fromBehind'), so('slashing')], [add(3)]))
    await attack('Ragna', 'Orc', [9])
    await attack('Ragna', 'Orc', [5, 2], { choices: { behind: true } })
    expect(await attacks()).toMatchObject([{ result: 'hit' }, { result: 'miss' }])
    expect(await sum('To hit')).toContainEqual(['House', 3])
  })

  it.each([
    ['hit', [4], 4],
    ['miss', [], 0]
  ])('makes it a %s with no roll', async (is, faces, damage) => {
    const { attack, attacks } = await duel(when('attack', [], [verdict(is)]))
    await attack('Ragna', 'Orc', faces)
    const [blow] = await attacks()
    expect([blow.result, blow.damage ?? 0, blow.naturalD20]).toEqual([is, damage, undefined])
    expect(blow.detail.footnote).toBe(`House makes it a ${is}`)
  })

  it('forgets the verdict of a rule that is then stopped', async () => {
    const { attack, attacks, told } = await duel(when('attack', [], [verdict('hit'), add('1 / (level - 1)')]))
    await attack('Ragna', 'Orc', [2])
    expect(await attacks()).toMatchObject([{ result: 'miss' }])
    expect((await told()).at(-1)).toMatch(/“House” was stopped/)
  })
})

describe('once hit or miss is known', () => {
  const reroll = when('hitKnown', [PARTY, so('miss')], [dice('reroll')])

  it('judges a rerolled die afresh, and shows both throws', async () => {
    const { attack, attacks, sum } = await duel(reroll)
    await attack('Ragna', 'Orc', [4, 17, 3])
    expect(await attacks()).toMatchObject([{ result: 'hit', naturalD20: 17, damage: 3 }])
    expect(await sum('To hit')).toEqual([
      ['d20', 4],
      ['House (rolled 17)', 13],
      ['THAC0 20 against AC 10', -10]
    ])
  })

  it('rolls on a 20 that the reroll brings, with no fumble for the 1', async () => {
    // Needs 10. 20 and 5 is a margin of 15, where Brunborg doubles.
    const { attack, attacks } = await duel(reroll, { preset: 'brunborg' })
    await attack('Ragna', 'Orc', [1, 20, 5, 4])
    expect(await attacks()).toMatchObject([
      { result: 'critical', damage: 8, detail: { badge: 'Critical 15' } }
    ])
  })

  it('turns a near miss to a hit, but never a natural 1', async () => {
    const { attack, attacks } = await duel(when('hitKnown', [so('miss')], [add('1d4 + 10')]))
    await attack('Ragna', 'Orc', [2, 1, 6])
    await attack('Ragna', 'Orc', [1, 4])
    expect(await attacks()).toMatchObject([{ result: 'miss' }, { result: 'hit', damage: 6 }])
    expect((await attacks())[1].detail.rolls).toHaveLength(3)
  })

  it('shows a later rule the blow as an earlier one left it', async () => {
    const { attack, hp } = await duel([
      reroll,
      when('hitKnown', [compare('margin', '=', 7)], [verdict('miss')])
    ])
    await attack('Ragna', 'Orc', [4, 17])
    expect(await hp('Orc')).toBe(50)
  })

  it('swaps the d20 before it is thrown, and names the rule', async () => {
    const { attack, attacks, sum } = await duel(when('hitKnown', [], [dice('replace', '2d10')]))
    await attack('Ragna', 'Orc', [6, 4, 3])
    expect((await sum('To hit'))[0]).toEqual(['2d10 (House)', 10])
    expect((await attacks())[0]).toMatchObject({ result: 'hit' })
    expect((await attacks())[0].naturalD20).toBeUndefined()
  })

  it('makes a natural 20 of a die that is set to 20', async () => {
    const keen = when('hitKnown', [compare('natural roll', '=', 19)], [add(20, { of: 'roll', how: 'set' })])
    const { attack, hp } = await duel([keen, 'maximum-plus-a-roll'], { foes: [{ name: 'Orc', ac: -5 }] })
    await attack('Ragna', 'Orc', [19, 3])
    expect(await hp('Orc')).toBe(50 - 11)
  })

  it('lets a called hit stand, and rerolls a called miss', async () => {
    const app = await duel([when('hitKnown', [], [add(-2), dice('keepWorst', '1')]), reroll])
    await called(app, { d20: { passed: true }, damage: { total: 5 } })
    await called(app, { d20: { passed: false }, 'own1.0.die': { faces: [12] }, damage: { total: 2 } })
    expect(await app.attacks()).toMatchObject([{ damage: 2, naturalD20: 12 }, { damage: 5 }])
    expect((await app.told()).join()).not.toMatch(/stopped/)
  })
})

describe('damage', () => {
  it('multiplies what a rule does to the dice, and adds once what it does to the total', async () => {
    const rules = [when('damage', [], [dice('add', '1d4')], 'Fire'), when('damage', [], [add(1)], 'Rage')]
    const { attack, hp, sum } = await duel(rules, { preset: 'brunborg' })
    await attack('Ragna', 'Orc', [20, 5, 4, 3])
    expect(await hp('Orc')).toBe(50 - ((4 + 3) * 2 + 1))
    expect(await sum('Damage')).toEqual([
      ['1d8 = 4', 4],
      ['Fire (rolled 3)', 3],
      ['Brunborg 15 (×2)', 7],
      ['Rage', 1]
    ])
  })

  it('keeps the larger of a rule’s critical and an author’s', async () => {
    const { attack, attacks } = await duel('maximum-plus-a-roll', { preset: 'brunborg' })
    await attack('Ragna', 'Orc', [20, 5, 3])
    expect(await attacks()).toMatchObject([{ damage: 8 + 3 }])
  })

  it('serves the stray blow of a fumble', async () => {
    // THAC0 20 and a 7 is Brunborg's row 27: a roll to hit someone else.
    const rules = [when('hitKnown', [compare('natural roll', '=', 8)], [add(2)]), 'exploding-damage']
    const { attack, attacks } = await duel(rules, { preset: 'brunborg', friends: ['Ulf'] })
    await attack('Ragna', 'Orc', [1, 7, 8, 8, 3])
    expect(await attacks()).toMatchObject([{ target: { name: 'Ulf' }, damage: 11 }, { result: 'fumble' }])
  })

  it('leaves a stray blow the weapon as it was swung, and wears it from the next', async () => {
    const wear = when('hitKnown', [so('fumble')], [{ kind: 'thing', how: 'weaken', which: 'weapon' }])
    const { attack, attacks } = await duel(wear, { preset: 'brunborg', friends: ['Ulf'] })
    await attack('Ragna', 'Orc', [1, 7, 15, 4])
    await attack('Ragna', 'Orc', [15, 4])
    expect(await attacks()).toMatchObject([
      { damage: 3 },
      { target: { name: 'Ulf' }, damage: 4 },
      { result: 'fumble' }
    ])
  })

  it('serves a monster’s whole routine, and is undone with it', async () => {
    const foes = [{ name: 'Ghoul', attacks: '1d3/1d3/1d6' }]
    const app = await duel('exploding-damage', { foes, level: 9 })
    await app.openRound([9, 1])
    const whole = await app.hp('Ragna')
    await app.act('fullAttack', { by: 'Ghoul', on: 'Ragna', dice: [15, 3, 1, 2, 15, 6, 5] })
    expect(await app.hp('Ragna')).toBe(whole - 4 - 11)
    await app.call('campaign.undo')
    expect(await app.hp('Ragna')).toBe(whole)
  })

  it('acts in Quick attack, where a rule’s own doings have their own title', async () => {
    const app = await duel(when('damage', [], [add(2), { kind: 'hitPoints', who: 'other', how: 'subtract' }]))
    const answers = { 'swing/d20': { faces: [15] }, 'swing/damage': { faces: [3] } }
    const swing = { authors: null, thac0: 20, ac: 10, damage: '1d8', answers }
    const { happenings } = await app.call('quickAttack.resolve', swing)
    expect(happenings.map(({ title }) => title)).toEqual(['5 damage', 'House'])
  })
})

describe('a blow that a rule grants', () => {
  const again = (more) => ({ kind: 'attack', on: 'other', ...more })

  it('is struck by the target, and uses none of its attacks', async () => {
    const riposte = again({ who: 'other', on: 'self', toHit: '2', damage: '-1' })
    const app = await duel(when('hitKnown', [FIRST, so('miss')], [riposte]))
    await app.openRound([9, 1])
    await app.attack('Orc', 'Ragna', [2, 8, 5])
    expect((await app.told()).at(-1)).toBe('House: Ragna hits Orc for 4.')
    expect(await app.status()).toMatch(/^1 attack/)
  })

  it('waits its turn, in the order in which the blows were granted', async () => {
    const three = ['1', '2', '3'].map((damage) => again({ roll: 'none', damage }))
    const app = await duel(when('hitKnown', [FIRST, so('miss')], three))
    await app.attack('Ragna', 'Orc', [2, 4, 4, 4])
    expect((await app.told()).slice(-3).map((line) => /for (\d+)/.exec(line)[1])).toEqual(['5', '6', '7'])
  })

  it('stops and names a rule that never stops attacking, with keys of its own for each blow', async () => {
    const app = await duel(when('hitKnown', [], [again()]))
    const [actor, target] = [await app.card('Ragna'), await app.card('Orc')]
    const action = { kind: 'attack', actorIds: [actor.id], targetIds: [target.id] }
    const input = { fightId: app.fightId, action, rollAll: true }
    const { asked, answers, happenings } = await app.rolling(Array(21).fill(2), () =>
      app.call('fight.propose', input)
    )
    expect(new Set(asked.map(({ question }) => question.key)).size).toBe(21)
    expect(happenings.at(-1).title).toBe('House was stopped')
    await app.rolling([], () => app.call('fight.apply', { ...input, answers, overrule: true }))
    expect(await app.attacks()).toHaveLength(21)
  })

  it('fumbles once for one die, and is not struck at the dead', async () => {
    const twice = when('attack', [FIRST], [again({ roll: 'same' })])
    const noted = when('hitKnown', [so('fumble')], [{ kind: 'note', text: 'Oops' }])
    const app = await duel([twice, noted], { foes: [{ name: 'Orc', hitPoints: '3' }] })
    await app.attack('Ragna', 'Orc', [1])
    expect((await app.told()).filter((line) => /Oops/.test(line))).toHaveLength(1)
    await app.attack('Ragna', 'Orc', [15, 8])
    expect(await app.attacks()).toHaveLength(3)
  })

  it('does not add to the first blow for massive damage', async () => {
    const twice = when(
      'damage',
      [],
      [add(29), { kind: 'if', conditions: [FIRST], yes: [again({ roll: 'none' })] }]
    )
    const app = await duel(twice, {
      choices: { massiveDamage: true },
      foes: [{ name: 'Orc', hitPoints: '99' }]
    })
    await app.attack('Ragna', 'Orc', [15, 1, 1])
    expect(await app.hp('Orc')).toBe(99 - 60)
  })
})

describe('attacks a round', () => {
  it('gives one more, and says so once', async () => {
    const app = await duel(when('attacksARound', [PARTY, so('melee')], [add(1)]))
    await app.openRound([1, 9])
    await app.act('fullAttack', { by: 'Ragna', on: 'Orc', dice: [2, 3] })
    expect((await app.told()).filter((line) => line.startsWith('House'))).toEqual([
      'House (Ragna): +1 to the number of attacks.'
    ])
  })

  it.each([[add('1d2')], [{ kind: 'offer', yes: [add(1)] }], [{ kind: 'hitPoints' }]])(
    'can have no dice, choices or lasting effects: %j',
    async (effect) => {
      const rule = when('attacksARound', [], [add(1), effect])
      expect(faultsOf(ruleBodySchema.parse({ key: 'k', ...rule }))).toHaveLength(1)
      const app = await duel(rule)
      await app.openRound([1, 9])
      expect(await app.status()).toMatch(/^1 attack/)
      await app.attack('Ragna', 'Orc', [2])
      expect((await app.told()).at(-1)).toMatch(/“House” was stopped/)
    }
  )
})

describe('initiative', () => {
  it('changes one combatant’s share of its side’s die', async () => {
    const rule = when('initiative', [compare('level', '=', 5)], [dice('keepWorst', '1'), add(-1)])
    const app = await duel(rule, { friends: ['Ulf'], choices: { weaponSpeed: false } })
    await app.openRound([8, 3, 5])
    expect(await app.order()).toEqual(['Ulf 2', 'Orc 5', 'Ragna 8'])
    expect(await app.sum('Ulf', 'round')).toEqual([
      ['d10', 8],
      ['House (rolled 3)', -5],
      ['House', -1]
    ])
  })

  it.each([
    ['first', ['Ragna', 'Orc', 'Ragna'], [10, 1]],
    ['last', ['Orc', 'Ragna'], [1, 10]]
  ])('goes %s among Grenier’s phases, with every attack', async (goes, order, faces) => {
    const app = await duel(when('initiative', [PARTY], [{ kind: 'turn', goes }]), {
      preset: 'all',
      level: 13
    })
    await app.openRound(faces)
    const { fight, cards } = await app.call('fight.view')
    const names = fight.turns.map(({ combatantId }) => cards.find(({ id }) => id === combatantId).name)
    expect(names).toEqual(order)
    expect(await app.sum('Ragna', 'round')).toContainEqual([`House: goes ${goes}`, 0])
  })
})
