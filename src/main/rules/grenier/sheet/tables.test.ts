import { describe, expect, it } from 'vitest'
import { armedWith, monsterUnder, profileUnder, sheetUnder } from '../../../testing/testCharacter'

const numbers = (row) => row.split(' ').map(Number)
const levels = (count) => Array.from({ length: count }, (_, index) => index + 1)

describe('Table 1.1', () => {
  it.each([
    [2, 3, -5, -4],
    [4, 6, -4, -2],
    [7, 11, -3, -1],
    [12, 13, -2, -1],
    [14, 16, -1, 0],
    [17, 23, 0, 0],
    [24, 25, 0, 1],
    [26, 27, 1, 1],
    [28, 29, 1, 2],
    [30, 32, 1, 3],
    [33, 35, 2, 4],
    [36, 37, 2, 5],
    // The formula takes over: 6 × 14 / 16 is 5.25, and 6 × 17 / 16 is 6.375.
    [38, 40, 3, 6],
    [41, 42, 3, 7]
  ])('gives Str + Siz %i to %i a bonus of %i and %i', (from, to, toHit, damage) => {
    for (let sum = from; sum <= to; sum++) {
      const siz = Math.min(18, sum - 1)
      const [club] = profileUnder(
        { siz: true },
        { abilities: { siz, str: sum - siz }, ...armedWith('club') }
      ).attacks
      expect([club.toHit.total, club.damageBonus.total]).toEqual([toHit, damage])
    }
  })
})

describe('Table 1.2', () => {
  it.each(
    Object.entries({ human: 18, 'half-orc': 16, 'half-elf': 15, dwarf: 14, elf: 12, gnome: 9, halfling: 8 })
  )('stops a %s at Siz %i', (race, cap) => {
    const sizOf = (siz) => profileUnder({ siz: true }, { race, abilities: { siz } }).abilities.siz
    expect([cap - 1, cap, cap + 1].map(sizOf)).toEqual([cap - 1, cap, cap])
  })
})

describe('Table 1.4', () => {
  const manaAt = (level) =>
    profileUnder({ mana: true }, { as: `mage ${level}`, abilities: { int: 16 } }).mana.total

  it('grows Intelligence 16 as worked out', () => {
    expect([1, 2, 3, 4, 5, 10, 20].map(manaAt)).toEqual([16, 23, 33, 48, 65, 253, 1012])
  })

  it('multiplies at every level to 24, and then stops', () => {
    let pool = 16
    const multipliers = [1.45, 1.35, 1.25, 1.15, 1.1, 1.05, 1].flatMap((each) => [each, each, each, each])
    for (const level of levels(28).slice(1)) {
      pool *= multipliers[level - 1]
      expect(manaAt(level)).toBe(Math.floor(pool))
    }
  })
})

describe('Table 1.6', () => {
  it.each([
    ['Leather', 0, 1, 10, 0],
    ['Padded', 0, 1, 10, 0],
    ['Ring', 1, 1, 15, -1],
    ['Studded', 1, 1, 15, -1],
    ['Scale', 1, 2, 20, -2],
    ['Hide', 1, 2, 20, -3],
    ['Chain', 1, 3, 25, -2],
    ['Splint', 2, 3, 30, -2],
    ['Banded', 2, 3, 30, -2],
    ['Plate', 3, 3, 35, -3],
    ['Field Plate', 3, 4, 40, -3],
    ['Full Plate', 3, 5, 45, -3]
  ])('rates %s', (name, deflect, absorb, max, dexMod) => {
    const { ac, armour, abilities } = profileUnder(
      { defense: true },
      { armour: { name }, abilities: { dex: 12 } }
    )
    expect([ac.total, abilities.dex]).toEqual([10 - deflect, 12 + dexMod])
    expect(armour).toMatchObject({
      absorb,
      absorbBlunt: name === 'Chain' ? 1 : absorb,
      damagePoints: { left: max, max }
    })
  })

  it.each([
    [19, 7, 4],
    [20, 9, 2],
    [39, 9, 2],
    [40, 10, 0]
  ])('leaves field plate that has lost %i points at AC %i, absorbing %i', (armourWear, ac, absorb) => {
    const profile = profileUnder(
      { defense: true },
      { armour: { name: 'field plate' }, health: { armourWear } }
    )
    expect([profile.ac.total, profile.armour.absorb]).toEqual([ac, absorb])
  })

  it.each([
    [10, 0, 0],
    [9, 0, 0],
    [8, 0, 1],
    [7, 1, 1],
    [6, 1, 2],
    [5, 1, 3],
    [4, 2, 3],
    [3, 3, 3],
    [2, 3, 4],
    [1, 3, 5],
    [-3, 3, 5]
  ])('turns a natural AC of %i into %i and %i', (ac, deflect, absorb) => {
    const profile = monsterUnder({ defense: true }, { ac }, { armourWear: 99 })
    expect([profile.ac.total, profile.armour?.absorb ?? 0]).toEqual([10 - deflect, absorb])
  })
})

describe('Table 1.7', () => {
  it.each([
    ['buckler', 0, 1, 1],
    ['small', 1, 2, 2],
    ['medium', 2, 3, 3],
    ['body', 3, 4, 4]
  ])('rates a %s shield', (name, melee, blows, missile) => {
    const { shield, ac } = profileUnder({ defense: true }, { shield: { name } })
    expect(shield).toMatchObject({ melee, blows, missile })
    expect(ac.total).toBe(10 - melee)
  })
})

describe('Table 1.8', () => {
  const rules = { siz: true, defense: true, specialisation: true }
  // Defense 5, splint 2, medium shield 2, Expert +2, elf +1, Str + Siz 29 +1/+2, and Dexterity 18 cut to 16.
  const elf = {
    as: 'fighter 5',
    race: 'elf',
    abilities: { str: 17, siz: 12, dex: 18 },
    armour: { name: 'splint' },
    shield: { name: 'medium' },
    ...armedWith('long sword', 4)
  }
  const byTag = ({ parts }) => Object.fromEntries(parts.map(({ tag, value }) => [tag, value]))

  it('builds a parry from all seven terms', () => {
    const { parryAc } = profileUnder(rules, elf).defense
    expect(byTag(parryAc)).toEqual({
      base: 10,
      defense: -5,
      armour: -2,
      shield: -2,
      specialisation: -2,
      race: -1,
      strength: -1,
      dexterity: -2
    })
    expect(parryAc.total).toBe(-5)
  })

  it('builds a dodge from Defense, armour and Dexterity', () => {
    expect(byTag(profileUnder(rules, elf).defense.dodgeAc)).toEqual({
      base: 10,
      defense: -5,
      armour: -2,
      dexterity: -2
    })
  })

  it('builds an attack from training, race and Str + Siz', () => {
    const [sword] = sheetUnder(rules, elf).weapons
    expect(byTag(sword.toHit)).toEqual({ specialisation: 2, race: 1, strength: 1 })
    expect(sword.damage).toBe('1d8+1d4+2')
  })

  it.each([
    ['javelin', {}, 2, 5],
    ['long bow', {}, 2, 0],
    ['long bow', { builtForStrength: true }, 2, 5],
    ['light crossbow', {}, 1, 0]
  ])('gives a %s %j its share of +2/+5, and Dexterity’s +1', (weapon, carried, toHit, damage) => {
    const { attacks } = profileUnder(
      { siz: true },
      { abilities: { str: 18, siz: 18, dex: 16 }, ...armedWith(weapon, 1, carried) }
    )
    const missile = attacks.find(({ reach }) => reach !== 'melee')
    expect([missile.toHit.total, missile.damageBonus.total]).toEqual([toHit, damage])
  })
})

describe('Table 1.9', () => {
  const WARRIOR = '1 2 3 4 5 6 7 7 8 9 10 11 12 13 14 15 16 17 18 19'
  const PRIEST = '1 2 2 3 4 5 5 6 7 7 8 9 9 10 11 11 12 13 13 14'
  const ROGUE = '1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11'
  const MAGE = '1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5'
  const MONSTER = '1 2 3 4 5 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21'
  const ROGUE_THAC0 = '20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12 12 11 11'
  const BEST_THAC0 = '20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1'

  it.each([
    ['fighter', BEST_THAC0, WARRIOR, WARRIOR],
    ['cleric', '20 19 19 18 18 17 16 16 15 15 14 13 13 12 11 11 10 9 9 8', PRIEST, PRIEST],
    ['thief', ROGUE_THAC0, ROGUE, WARRIOR],
    ['bard', ROGUE_THAC0, PRIEST, ROGUE],
    ['mage', '20 20 19 19 19 19 18 18 18 17 17 17 16 16 16 15 15 15 14 14', MAGE, MAGE],
    ['monster', BEST_THAC0, MONSTER, MONSTER]
  ])('gives a %s THAC0 and Defense at every level', (kind, thac0, parry, dodge) => {
    const profiles = levels(20).map((level) =>
      kind === 'monster'
        ? monsterUnder({ defense: true }, { hitDice: `${level}`, thac0: 13 })
        : profileUnder({ defense: true }, { as: `${kind} ${level}` })
    )
    expect(profiles.map((each) => each.thac0.total)).toEqual(numbers(thac0))
    expect(profiles.map((each) => 10 - each.defense.parryAc.total)).toEqual(numbers(parry))
    expect(profiles.map((each) => 10 - each.defense.dodgeAc.total)).toEqual(numbers(dodge))
  })
})
