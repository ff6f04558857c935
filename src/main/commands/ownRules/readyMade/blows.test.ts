import { describe, expect, it } from 'vitest'
import { compare, duel, when } from '../../../testing/testOwnBlows'

const CERTAIN = { name: 'Orc', ac: 10, thac0: 10 }

describe('exploding-damage', () => {
  it('makes 14 of a d6 that shows 6, 6 and 2', async () => {
    const { attack, hp, sum } = await duel('exploding-damage', { weapons: ['Short sword'] })
    await attack('Ragna', 'Orc', [15, 6, 6, 2])
    expect(await hp('Orc')).toBe(50 - 14)
    expect(await sum('Damage')).toEqual([
      ['1d6 = 6', 6],
      ['Exploding damage (rolled 6 and 2)', 8]
    ])
  })

  it('leaves an arrow alone', async () => {
    const { attack, hp } = await duel('exploding-damage', { weapons: ['Short bow'] })
    await attack('Ragna', 'Orc', [15, 6])
    expect(await hp('Orc')).toBe(50 - 6)
  })
})

it('maximum-plus-a-roll: a natural 20 does 8, a roll of 5 and Strength’s 1, and is a critical', async () => {
  const { attack, attacks } = await duel('maximum-plus-a-roll', { sheet: { abilities: { str: 16 } } })
  await attack('Ragna', 'Orc', [20, 5])
  await attack('Ragna', 'Orc', [19, 5])
  expect(await attacks()).toMatchObject([
    { result: 'hit', damage: 6 },
    { result: 'critical', damage: 14 }
  ])
})

describe('helm-stops-a-critical', () => {
  const effects = [
    { kind: 'number', of: 'roll', how: 'multiply', amount: '2' },
    { kind: 'verdict', is: 'critical' }
  ]
  const doubling = when('damage', [compare('natural roll', '=', 20)], effects)
  const setting = { level: 9, sheet: { helm: true }, foes: [{ ...CERTAIN, attacks: '1d8' }] }

  it('makes 6 of a doubled 6, once', async () => {
    const { attack, attacks, ragna } = await duel([doubling, 'helm-stops-a-critical'], setting)
    await attack('Orc', 'Ragna', [20, 6])
    expect((await ragna.sheet()).character.helm).toBe(false)
    await attack('Orc', 'Ragna', [20, 6])
    expect(await attacks()).toMatchObject([
      { result: 'critical', damage: 12 },
      { result: 'hit', damage: 6 }
    ])
  })

  it('stops the criticals of all three authors at once', async () => {
    const { attack, attacks, card } = await duel('helm-stops-a-critical', { ...setting, preset: 'all' })
    await attack('Orc', 'Ragna', [20, 15, 1, 6])
    const [blow] = await attacks()
    expect(blow).toMatchObject({ result: 'hit' })
    expect(blow.detail.readings.map(({ unused }) => unused)).toEqual(
      expect.arrayContaining(['A helm stops a critical makes it an ordinary hit'])
    )
    expect(blow.detail.readings.every(({ unused }) => unused)).toBe(true)
    expect((await card('Ragna')).out).toBeNull()
  })
})

describe('cleave', () => {
  const goblins = ['A', 'B', 'C', 'D'].map((name) => ({ name, ac: 5, hitPoints: '4' }))

  it('swings on at −1 and then −2, until it misses', async () => {
    const { attack, attacks, sum } = await duel('cleave', { level: 3, foes: goblins })
    await attack('Ragna', 'A', [13, 4, 14, 6, 14])
    expect((await attacks()).toReversed()).toMatchObject([
      { target: { name: 'A' }, killed: true },
      { target: { name: 'B' }, damage: 5, killed: true },
      { target: { name: 'C' }, result: 'miss' }
    ])
    expect(await sum('To hit')).toContainEqual(['Cleave', -2])
  })

  it('ends at as many swings as levels, and is not for a 2nd-level fighter', async () => {
    const third = await duel('cleave', { level: 3, foes: goblins })
    await third.attack('Ragna', 'A', [19, 8, 19, 8, 19, 8])
    expect(await third.hp('D')).toBe(4)
    const second = await duel('cleave', { level: 2, foes: goblins })
    await second.attack('Ragna', 'A', [19, 8])
    expect(await second.attacks()).toHaveLength(1)
  })
})

it('two-weapons-one-roll: one attack, with the dagger’s 4 in place of the sword’s 2', async () => {
  const weapons = [
    { weapon: 'Long sword', hand: 'main' },
    { weapon: 'Dagger', hand: 'off' }
  ]
  const { attack, attacks, openRound, status } = await duel('two-weapons-one-roll', { weapons })
  await openRound([1, 9])
  expect(await status()).toMatch(/^1 attack/)
  // THAC0 20 needs 10 for AC 10, with nothing off for the second weapon.
  await attack('Ragna', 'Orc', [10, 2, 4])
  await attack('Ragna', 'Orc', [9])
  expect(await attacks()).toMatchObject([{ result: 'miss' }, { damage: 4 }])
})

it('fighting-on-at-zero: one who passes the check has one attack, even with two weapons', async () => {
  const weapons = [
    { weapon: 'Long sword', hand: 'main' },
    { weapon: 'Dagger', hand: 'off' }
  ]
  const { act, hp, openRound, status } = await duel('fighting-on-at-zero', { weapons })
  await act('damage', { on: 'Ragna', choices: { amount: String(await hp('Ragna')) } })
  await openRound([1, 1, 9])
  expect(await status()).toMatch(/^1 attack/)
})

it('slow-two-handers: the best initiative acts last, and 3 and 7 make 7', async () => {
  const { attack, hp, openRound, order } = await duel('slow-two-handers', {
    weapons: ['Two-handed sword'],
    choices: { weaponSpeed: false }
  })
  await openRound([1, 10])
  expect(await order()).toEqual(['Orc 10', 'Ragna Last'])
  await attack('Ragna', 'Orc', [15, 3, 7])
  expect(await hp('Orc')).toBe(50 - 7)
})

it.each([true, false])(
  'one-initiative-roll: 4 and a dagger is 6, and with an axe 11 (speed: %s)',
  async (weaponSpeed) => {
    const app = await duel('one-initiative-roll', {
      weapons: ['Dagger', 'Battle axe'],
      choices: { weaponSpeed }
    })
    const nextRound = async () => {
      await app.act('nextTurn')
      await app.act('nextTurn')
      await app.openRound([])
    }
    // A man-sized monster's own attack has speed 3.
    await app.openRound([4, 6])
    expect(await app.order()).toEqual(['Ragna 6', 'Orc 9'])
    await nextRound()
    expect(await app.order()).toEqual(['Ragna 6', 'Orc 9'])
    await app.attack('Ragna', 'Orc', [2], await app.using('Battle axe'))
    await nextRound()
    expect(await app.order()).toEqual(['Orc 9', 'Ragna 11'])
  }
)

it('speed-die: speed 5 rolls a d6 and speed 7 a d8, with nothing added', async () => {
  const app = await duel('speed-die', { foes: [{ name: 'Wolf', attacks: 'bite 1d6' }] })
  const { characterId } = await app.recruit(
    { fighter: 1 },
    { name: 'Ulf', weapons: [{ weapon: 'Battle axe' }] }
  )
  await app.call('fight.addCharacters', { fightId: app.fightId, characterIds: [characterId] })
  await app.openRound([5, 2, 6])
  expect(await app.order()).toEqual(['Ulf 2', 'Ragna 5', 'Wolf 6'])
  for (const [name, die] of [
    ['Ragna', 6],
    ['Ulf', 8],
    ['Wolf', 6]
  ])
    expect((await app.sum(name, 'round'))[0][0]).toBe(`d${die} (Initiative on the speed die)`)
})

it('mastery-dice: 2d4 at mastery 1 makes 7 of 1, 4 and 3', async () => {
  const { act, attack, attacks, offers } = await duel('mastery-dice', { weapons: ['Broad sword'] })
  await attack('Ragna', 'Orc', [15, 1, 4])
  await act((await offers()).find(({ label }) => label === 'Gain mastery').kind, { by: 'Ragna' })
  await attack('Ragna', 'Orc', [15, 1, 4, 3])
  expect(await attacks()).toMatchObject([{ damage: 7 }, { damage: 5 }])
})

it('notches: the tenth kill with an axe adds 1 to the axe, and not to the sword', async () => {
  const rats = Array.from({ length: 10 }, (_, at) => ({ name: `Rat ${'ABCDEFGHIJ'[at]}`, hitPoints: '1' }))
  const app = await duel('notches', {
    weapons: ['Battle axe', 'Long sword'],
    foes: [...rats, { name: 'Orc' }]
  })
  for (const { name } of rats.slice(0, 9)) await app.attack('Ragna', name, [15, 5])
  await app.attack('Ragna', 'Rat J', [15, 5], { take: [0] })
  await app.attack('Ragna', 'Orc', [15, 5])
  await app.attack('Ragna', 'Orc', [15, 5], await app.using('Long sword'))
  expect((await app.attacks()).slice(0, 3)).toMatchObject([{ damage: 5 }, { damage: 6 }, { damage: 5 }])
})

describe('fumbles-wear-weapons', () => {
  it('ruins a dagger at −2 that fails its save, and the second attack is lost', async () => {
    const weapons = [
      { weapon: 'Dagger', hand: 'main', magicPlus: -2 },
      { weapon: 'Knife', hand: 'off' }
    ]
    const { act, attacks, openRound, ragna, entries } = await duel('fumbles-wear-weapons', { weapons })
    await openRound([1, 9])
    await act('fullAttack', { by: 'Ragna', on: 'Orc', dice: [1, 5, 10] })
    expect(await attacks()).toHaveLength(1)
    const { character } = await ragna.sheet()
    expect(character.weapons[0].magicPlus).toBe(-3)
    expect(character.health.weaponMishaps).toMatchObject([{ fate: 'destroyed' }])
    const { detail } = (await entries()).find(({ kind }) => kind === 'houseRule')
    expect(detail.workings[0].total).toBe(14 + 2)
  })

  it.each([
    [[1, 1], /Fallen/],
    [[1, 3], /dropped/i]
  ])('on %s', async (dice, mark) => {
    const { attack, card, openRound } = await duel('fumbles-wear-weapons')
    await openRound([1, 9])
    await attack('Ragna', 'Orc', dice)
    expect((await card('Ragna')).marks.map(({ text }) => text).join()).toMatch(mark)
  })
})

const ARCHER = {
  weapons: ['Short bow'],
  choices: { countAmmunition: true },
  sheet: { things: [{ name: 'Arrows', count: 20, shotFrom: 'bow' }] }
}
const arrowsOf = async (ragna) => (await ragna.sheet()).character.things[0].count

it('stray-shots: a miss and a 2 hit the second friend for 4, with the same arrow', async () => {
  const { attack, attacks, ragna } = await duel('stray-shots', { ...ARCHER, friends: ['Ulf', 'Vera'] })
  await attack('Ragna', 'Orc', [6, 2, 2, 4])
  expect(await attacks()).toMatchObject([{ target: { name: 'Vera' }, damage: 4 }, { result: 'miss' }])
  expect(await arrowsOf(ragna)).toBe(19)
  await attack('Ragna', 'Orc', [6, 3])
  expect(await attacks()).toHaveLength(3)
})

it('several-arrows: 17 against 12 hits twice of three, for 8, and spends three arrows', async () => {
  const { attack, attacks, hp, ragna } = await duel('several-arrows', {
    ...ARCHER,
    foes: [{ name: 'Orc', ac: 8 }]
  })
  await attack('Ragna', 'Orc', [17, 3, 5], { take: [2] })
  expect((await attacks()).map(({ result }) => result)).toEqual(['miss', 'hit', 'hit'])
  expect(await hp('Orc')).toBe(50 - 8)
  expect(await arrowsOf(ragna)).toBe(17)
  await expect(attack('Ragna', 'Orc', [17, 3], { take: [2], choices: { range: 'medium' } })).rejects.toThrow(
    'not put'
  )
})
