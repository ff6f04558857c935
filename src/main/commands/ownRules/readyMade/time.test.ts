import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../../testing/testOwnRules'
import { resting } from '../../../testing/testOwnTime'

const armed = (weapon) => ({ weapons: [{ weapon }], knows: { [weapon]: 1 } })

it('armour-fatigue: three days in chain make 14 into 11, and 8 hours of rest without it 13', async () => {
  const app = await resting('armour-fatigue', {
    sheet: { abilities: { con: 14 }, armour: { name: 'Chain mail' } }
  })
  const con = async () =>
    (await app.ragna.sheet()).abilities.find(({ ability }) => ability === 'con').score.total
  await app.days(3)
  expect(await con()).toBe(11)
  await app.edit({ armour: null })
  await app.wait(8 * 60, true)
  expect(await con()).toBe(13)
})

it('a-level-every-four-sessions: the fourth session attended earns level 3, and awards earn nothing', async () => {
  const app = await resting('a-level-every-four-sessions', { friends: ['Hob'] })
  const attend = (name) =>
    app.member(name).then(({ id }) => app.call('calendar.startSession', { attendance: [id] }))
  const points = async () => Object.values((await app.health()).counters)
  const earned = async () => (await app.ragna.ask('progress')).classes[0].earnedLevel
  for (const name of ['Ragna', 'Ragna', 'Hob', 'Ragna']) await attend(name)
  await app.ragna.earn(9000)
  expect([await points(), await earned()]).toEqual([[3], 2])
  await attend('Ragna')
  expect([await points(), await earned()]).toEqual([[], 3])
})

describe('bandaging', () => {
  async function afterAFight(friends = []) {
    const app = await resting('bandaging', { maxHp: 12, damage: 7, friends })
    await app.fight({ name: 'Orc' })
    await app.openRound()
    await app.endFight()
    return app
  }

  it('takes 5 hit points to 8 on a 3, and ten minutes pass once for two', async () => {
    const app = await afterAFight(['Hob'])
    const before = await app.clock()
    await app.press('Bandage', { on: ['Ragna', 'Hob'], dice: [3, 2] })
    expect([await app.hp(), await app.hp('Hob'), (await app.clock()) - before]).toEqual([8, 7, 10])
  })

  it('takes them to 6 when interrupted', async () => {
    const app = await afterAFight()
    await app.press('Bandage', { take: [1] })
    expect(await app.hp()).toBe(6)
  })

  it('is too late a turn afterwards', async () => {
    const app = await afterAFight()
    await app.wait(10)
    const action = { kind: await app.kindOf('Bandage'), actorIds: [app.ragna.characterId] }
    await expect(app.call('fight.apply', { fightId: null, action, rollAll: true })).rejects.toThrow(
      /Fresh cuts/
    )
  })
})

it('strong-drink: 4 hit points become 9, a second drink leaves 9, and the next day’s helps again', async () => {
  const app = await resting('strong-drink', { maxHp: 10, damage: 6 })
  await app.press('Strong drink', { dice: [5] })
  expect(await app.hp()).toBe(9)
  const action = { kind: await app.kindOf('Strong drink'), actorIds: [app.ragna.characterId] }
  const drink = () => app.call('fight.apply', { fightId: null, action, rollAll: true })
  await expect(drink()).rejects.toThrow(/“Strong drink” does nothing for Ragna.*drinks today.*now 1/)
  expect(await app.hp()).toBe(9)
  await app.days(1)
  await drink()
  expect(await app.hp()).toBe(10)
})

it('binding-wounds: 6 goes back to 17, and after a second binding a 13 counts as 11 until a night’s sleep', async () => {
  const app = await resting('binding-wounds', { damage: 3, sheet: armed('Long sword') })
  async function fightAndBind(damage) {
    await app.fight({ name: 'Orc' })
    await app.openRound()
    await app.hurt(damage)
    await app.endFight()
    await app.press('Bind the fight’s wounds')
  }
  await fightAndBind(11)
  expect(await app.hp()).toBe(17)
  await fightAndBind(2)
  await app.press('Heavy exertion', { dice: [15] })
  // A fighter of 2nd level saves on 14.
  expect(await app.hp()).toBe(16)

  // With THAC0 19 she needs 12 for AC 7, and 11 for AC 8.
  await app.fight({ name: 'Orc', ac: 7 }, { name: 'Gnoll', ac: 8 })
  await app.attack('Ragna', 'Orc', [13])
  await app.attack('Ragna', 'Gnoll', [13, 5])
  expect([(await app.card('Orc')).hp, (await app.card('Gnoll')).hp]).toEqual([50, 47])
  await app.openRound()
  const [{ detail }] = await app.entries(1)
  const { parts } = detail.workings.find(({ title }) => title === 'Ragna')
  expect(parts).toContainEqual(expect.objectContaining({ label: 'Binding wounds', value: 2 }))
  await app.endFight()
  await app.days(1)
  expect((await app.health()).counters).toEqual({})
})

it('binding-wounds: two bindings take 2 off a henchman’s morale, and off what her spells harm and heal', async () => {
  const app = await campaignWithRules('binding-wounds')
  const { characterId } = await app.recruit({ cleric: 1 }, { role: 'henchman' })
  await app.fight({ name: 'Orc' })
  const needed = async () => {
    await app.act('morale', { on: 'Ragna', dice: [1, 1] })
    return (await app.entries(1))[0].detail.workings[0].total
  }
  const unbound = await needed()
  await app.call('ownRules.setCount', { ownerId: characterId, id: 'binding-wounds.bindings', count: 2 })
  expect(await needed()).toBe(unbound - 2)

  const cast = (spell, dice) => app.act('cast', { by: 'Ragna', on: 'Orc', choices: { spell }, dice })
  await cast('Magic missile', [4])
  // 1d4+1 comes to 5, and counts as 3.
  expect(await app.hp('Orc')).toBe(47)
  await cast('Cure light wounds', [4])
  expect(await app.hp('Orc')).toBe(49)
})

it.each([
  [['Two-handed sword', 'Short sword'], 'They fit'],
  [['Long sword', 'Long sword', 'Dagger'], 'more than 16'],
  [['Dagger', 'Dagger', 'Dagger', 'Dagger'], 'more than three']
])('room-abreast: %s', async (weapons, verdict) => {
  const app = await resting('room-abreast', { sheet: armed('Two-handed sword') })
  for (const [at, weapon] of weapons.entries())
    await app.recruit({ fighter: 1 }, { name: `Man ${at}`, ...armed(weapon) })
  await app.press('Who fits abreast?', { take: [0, ...weapons.map(() => 1)] })
  expect((await app.told()).at(-1)).toContain(verdict)
})

it('xp-for-blood: 260 for dealing 8 and taking 5, and 140 for taking 3', async () => {
  const app = await resting('xp-for-blood', { friends: ['Hob'], sheet: armed('Long sword') })
  await app.fight({ name: 'Orc' })
  await app.openRound()
  await app.attack('Ragna', 'Orc', [15, 8])
  await app.attack('Hob', 'Orc', [2])
  await app.attack('Orc', 'Ragna', [15, 5])
  await app.attack('Orc', 'Hob', [15, 3])
  await app.endFight()
  const xpOf = async (name) =>
    (await app.call('party.sheet', { id: (await app.member(name)).id })).character.classes[0].xp
  // A fighter's 2nd level begins at 2,000.
  expect([await xpOf('Ragna'), await xpOf('Hob')]).toEqual([2260, 2140])
})

it.each([true, false])(
  'gathering-arrows: 18 of 20 after five shots, with shots counted: %s',
  async (countAmmunition) => {
    const things = [{ id: 'quiver', name: 'Arrows', count: 20, shotFrom: 'bow' }]
    const app = await resting('gathering-arrows', {
      choices: { countAmmunition },
      sheet: { ...armed('Short bow'), things }
    })
    await app.fight({ name: 'Orc' })
    await app.openRound()
    for (let shot = 0; shot < 5; shot++) await app.attack('Ragna', 'Orc', [2])
    await app.endFight([1, 2, 2, 1, 2])
    expect((await app.ragna.sheet()).character.things[0].count).toBe(18)
  }
)
