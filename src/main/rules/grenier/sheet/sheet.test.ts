import { describe, expect, it } from 'vitest'
import { armedWith, monsterUnder, profileUnder, sheetUnder } from '../../../testing/testCharacter'

const siz = { siz: true }
const all = { siz: true, defense: true, weaponDice: true, mana: true }

describe('his monsters', () => {
  it('gives the bugbear +3 in place of its listed +2', () => {
    const [mace] = monsterUnder(siz, {
      siz: 18,
      str: 14,
      heightFeet: 7,
      attacks: [{ name: 'Mace', damage: '2d4+2' }]
    }).attacks
    expect([mace.dice.small, mace.damageBonus.total]).toEqual(['2d4', 3])
  })

  it('gives the 21-foot frost giant d12 + 69, at +34', () => {
    const [axe] = monsterUnder(siz, {
      heightFeet: 21,
      attacks: [{ name: 'Axe', damage: '2d8+9', sizDice: '1d12' }]
    }).attacks
    expect([axe.dice.small, axe.damageBonus.total, axe.toHit.total]).toEqual(['1d12', 69, 34])
  })

  it('gives the red dragon 79 hit points, a swipe of +24, a kick of +47 and a charge of +94', () => {
    const attacks = ['swipe', 'kick', 'charge', 'bite'].map((form) => ({ name: form, form, damage: '1d6' }))
    const dragon = monsterUnder(siz, { heightFeet: 19, fourLegs: true, con: 20, attacks })
    expect([dragon.abilities.siz, dragon.maxHp.total]).toEqual([137, 79])
    expect(dragon.attacks.slice(0, 4).map(({ damageBonus }) => damageBonus.total)).toEqual([24, 47, 94, 47])
  })

  it('takes the doppelganger’s fists down to 1d3', () => {
    expect(
      monsterUnder(siz, { attacks: [{ name: 'Fists', form: 'unarmed', damage: '1d12' }] }).attacks[0].dice
        .small
    ).toBe('1d3')
  })

  it.each([
    [0.2, 1],
    [3, 4],
    [4, 6],
    [5, 7],
    [7, 19]
  ])('makes %d feet Siz %i', (heightFeet, expected) => {
    expect(monsterUnder(siz, { heightFeet }).abilities.siz).toBe(expected)
  })

  it('leaves a final stat block as it was typed, with no Defense', () => {
    const typed = {
      final: true,
      ac: 4,
      thac0: 12,
      hitPoints: 7,
      size: 'H',
      attacks: [{ name: 'Quarterstaff', damage: '1d6+2' }]
    }
    expect(monsterUnder(all, typed)).toEqual(monsterUnder({}, typed))
    expect(monsterUnder(all, typed)).toMatchObject({
      ac: { total: 4 },
      thac0: { total: 12 },
      maxHp: { total: 7 },
      defense: null
    })
  })
})

describe('his characters', () => {
  it('have half of Siz + Con in hit points, whatever their level', () => {
    const hp = (as) => profileUnder(siz, { as, abilities: { siz: 14, con: 17 } }).maxHp.total
    expect([hp('mage 1'), hp('fighter 12')]).toEqual([16, 16])
  })

  it('go from +5 to +12 when enlarged, with the same maximum hit points', () => {
    const abilities = { str: 18, siz: 18 }
    const conditions = [
      {
        name: 'Enlarge',
        temporaryHp: 9,
        modifiers: [
          { stat: 'str', value: 9 },
          { stat: 'siz', value: 9 }
        ]
      }
    ]
    const [before, after] = [{}, { conditions }].map((health) =>
      sheetUnder(siz, { abilities, exceptionalStrength: 100, health })
    )
    expect([before, after].map(({ weapons }) => weapons[0].damageBonus.total)).toEqual([5, 12])
    expect([before.maxHp.total, after.maxHp.total, after.hp]).toEqual([14, 14, 23])
  })

  it('are in scale mail under the armor spell, at no cost in Dexterity', () => {
    const health = { conditions: [{ name: 'Armor', states: ['armorSpell'], wardPoints: 5 }] }
    expect(profileUnder(all, { as: 'mage 1', abilities: { dex: 15 }, health })).toMatchObject({
      ac: { total: 8 },
      armour: { absorb: 2, damagePoints: { left: 5, max: 8 } }
    })
  })

  it.each([
    ['fighter 1', {}, '2', '2'],
    ['fighter 1', { shield: { name: 'small' } }, '3', '3'],
    ['fighter 1', { weapons: [{ weapon: 'long sword' }, { weapon: 'dagger', hand: 'off' }] }, '3', '3'],
    ['fighter 1', { ...armedWith('halberd'), shield: { name: 'small' } }, '2', '2'],
    ['fighter 1', armedWith('long bow', 3), '2', '2'],
    ['fighter 7', armedWith('long sword', 2), '4', '4'],
    ['cleric 4', {}, '1', '1'],
    ['cleric 5', {}, '3/2', '3/2'],
    ['cleric 9', { shield: { name: 'small' } }, '3', '3'],
    ['thief 9', {}, '1', '2'],
    ['bard 9', {}, '2', '1'],
    ['mage 20', { shield: { name: 'small' } }, '1', '1'],
    ['mage 3/fighter 2', {}, '2', '2']
  ])('count the defences of a %s with %j', (as, gear, parries, dodges) => {
    const { defense } = sheetUnder(all, { as, ...gear })
    expect([defense.parries.text, defense.dodges.text]).toEqual([parries, dodges])
  })

  it.each([
    ['quarterstaff', '1d8'],
    ['warhammer', '1d6'],
    ['longspear', '1d10'],
    ['sling', '1d8'],
    ['staff sling', '1d10']
  ])('roll a %s as %s against all sizes', (weapon, die) =>
    expect(profileUnder({ weaponDice: true }, armedWith(weapon)).attacks[0].dice).toEqual({
      small: die,
      large: die
    })
  )

  it('keep the points won by training only while it is in force', () => {
    const roll = { level: 2, class: 'Fighter', ability: 'str', score: 15, d100: 3, rose: true }
    const draft = { abilities: { str: 15 }, attributeRolls: [roll, { ...roll, d100: 80, rose: false }] }
    expect(
      [{ attributeTraining: true }, {}].map((rules) => profileUnder(rules, draft).abilities.str)
    ).toEqual([16, 15])
  })

  it.each([
    ['mage 1', { int: 18 }, 1],
    ['mage 5', { int: 18 }, 3],
    ['mage 20', { int: 18 }, 9],
    ['mage 20', { int: 12 }, 6],
    ['cleric 20', { wis: 17 }, 6],
    ['paladin 11', { wis: 13 }, 2]
  ])('let a %s with %j reach spell level %i', (as, abilities, highestSpellLevel) => {
    expect(profileUnder(all, { as, abilities }).casters).toMatchObject([{ highestSpellLevel, slots: null }])
  })

  it('give a mage and priest one pool, from the higher score and level', () => {
    expect(profileUnder(all, { as: 'mage 3/cleric 2', abilities: { int: 12, wis: 16 } }).mana.total).toBe(33)
    expect(profileUnder(all, { as: 'paladin 8' }).mana).toBeNull()
  })
})
