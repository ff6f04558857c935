import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { highest, lowest, parseDice } from '../../rules/dice/notation'
import { diceForRange } from '../../rules/dice/ranges'
import * as reader from './damage'

const readAttacks = (damage, attacks, name = 'Thing') =>
  reader.readAttacks(damage, attacks, { name, armed: false })

const routine = (damage, attacks = '') =>
  readAttacks(damage, attacks).attacks.map(({ count, damage: dice }) =>
    count === 1 ? dice : `${count}×${dice}`
  )

it.each([
  [1, 6, '1d6'],
  [2, 8, '2d4'],
  [2, 7, '1d6+1'],
  [3, 18, '3d6'],
  [3, 12, '3d4'],
  [4, 10, '2d4+2'],
  [5, 12, '1d8+4'],
  [2, 4, '1d3+1'],
  [2, 6, '2d3'],
  [0, 3, '1d4-1'],
  [1, 5, '1d5'],
  [6, 36, '6d6']
])('reads %i-%i as %s', (low, high, dice) => expect(diceForRange(low, high)).toBe(dice))

it('gives dice with exactly the ends of any range', async () => {
  await fc.assert(
    fc.property(fc.nat(60), fc.nat(200), (low, span) => {
      const dice = parseDice(diceForRange(low, low + span))
      expect([lowest(dice), highest(dice)]).toEqual([low, low + span])
    })
  )
})

it.each([
  ['1-4/1-4/2-8', '3', ['1d4', '1d4', '2d4']],
  ['1 - 4 / 1 - 4, 2 to 8', '3', ['1d4', '1d4', '2d4']],
  ['2 x 1d4', '2', ['2×1d4']],
  ['2x1D4/d8+1', '', ['2×1d4', '1d8+1']],
  ['1-6 (x2)/2-12', '3', ['2×1d6', '2d6']],
  ['1-6×2', '', ['2×1d6']],
  ['1-6', '2', ['2×1d6']],
  ['1-3/1-6', '2 claws/1 bite', ['2×1d3', '1d6']],
  ['2 claws (1-4 each) and bite 2d4', '', ['2×1d4', '2d4']],
  ['1/1/1-3', '3', ['1', '1', '1d3']],
  ['1-8+2', '1', ['1d8+2']],
  ['2-7 (1d6 + 1)', '1', ['1d6+1']],
  ['1-4 + poison', '1', ['1d4']],
  ['1 + poison', '1', ['1']],
  ['by weapon (1d8)', '1', ['1d8']],
  ['1-8 (by weapon)', '1', ['1d8']],
  ['1-3/1-3 or 2-8', '2 or 1', ['1d3', '1d3', '0×2d4']],
  ['2W6+1', '', ['2d6+1']],
  ['', '2 × claw (1d4), 1 × bite (1d8)', ['2×1d4', '1d8']]
])('reads damage “%s” with attacks “%s”, and doubts nothing', (damage, attacks, expected) => {
  expect(routine(damage, attacks)).toEqual(expected)
  expect(readAttacks(damage, attacks).flags).toEqual([])
})

it.each([
  ['by weapon', '1', []],
  ['By weapon +2', '1', []],
  ['see below', '1', []],
  ['8-2', '1', []],
  ['1d0', '1', []],
  ['1-6 or by weapon', '1', ['1d6']],
  ['by weapon or 1-3', '1', ['1d3']],
  ['1-4/special', '2', ['1d4']],
  ['1-4 (2-8 when charging)', '1', ['1d4']],
  ['1-8', '3/2', ['1d8']],
  ['1-4/1-6', '5', ['1d4', '1d6']]
])('flags damage “%s” with attacks “%s”, and makes nothing up', (damage, attacks, expected) => {
  expect(routine(damage, attacks)).toEqual(expected)
  expect(readAttacks(damage, attacks).flags).toHaveLength(1)
})

it('names attacks from either field, and keeps what was written', () => {
  expect(readAttacks('1-3/1-3/2-8', '3 (claw/claw/bite)').attacks).toMatchObject([
    { name: 'Claw', type: 'slashing', written: '1-3' },
    { name: 'Claw' },
    { name: 'Bite', form: 'bite', written: '2-8' }
  ])
  expect(readAttacks('1d8 (long sword)', '1').attacks).toMatchObject([
    { name: 'Long sword', type: 'slashing' }
  ])
})

const blows = ({ attacks }) =>
  attacks
    .map(
      ({ count, blowsInstead = 1, name, damage }) =>
        `${count ? count : `or ${blowsInstead}`} ${name} ${damage}`
    )
    .join(', ')

it.each([
  ['1-3/1-3/1-6 (claw/claw/bite)', '3', '1 Claw 1d3, 1 Claw 1d3, 1 Bite 1d6'],
  ['1-4/1-4/2-8 (claw/claw/bite) plus disease', '3', '1 Claw 1d4, 1 Claw 1d4, 1 Bite 2d4'],
  ['1-3 (x2)/1-6 (claws, bite)', '', '2 Claw 1d3, 1 Bite 1d6'],
  ['claw/claw/bite: 1-3/1-3/1-6', '3', '1 Claw 1d3, 1 Claw 1d3, 1 Bite 1d6'],
  ['1-4', '3 (claw/claw/bite)', '1 Claw 1d4, 1 Claw 1d4, 1 Bite 1d4'],
  ['', '2 claws/1 bite (1d4/1d4/1d8)', '1 Claw 1d4, 1 Claw 1d4, 1 Bite 1d8'],
  ['', '[2 × claw (1d4), 1 × bite (2d8)] or 1 × tail (1d6)', '2 Claw 1d4, 1 Bite 2d8, or 1 Tail 1d6'],
  ['', '1 × bite (2d8) or [2 × kick (1d4)]', '1 Bite 2d8, or 2 Kick 1d4'],
  ['2-8 or 1-4', '1 bite or 4 tentacles', '1 Bite 2d4, or 4 Tentacle 1d4'],
  ['1-4 or 2-8', '2 or 1', '2 Attack 1d4, or 1 Second attack 2d4'],
  ['', '1 bite (1d8 piercing)', '1 Bite 1d8']
])('reads the routine “%s” with attacks “%s”', (damage, attacks, expected) => {
  const read = readAttacks(damage, attacks)
  expect([blows(read), read.flags]).toEqual([expected, []])
})

it.each([
  ['1-6; regenerates 1d4 hp a round', 'regenerates 1d4 hp a round'],
  ['1-6, save vs. poison or take 2d6', 'save vs. poison or take 2d6'],
  ['1-6. Hugs for 2-16 on an 18', 'Hugs for 2-16 on an 18'],
  ['1-6; 25% chance of disease', '25% chance of disease'],
  ['1-6, paralysis for 2-8 turns', 'paralysis for 2-8 turns']
])('makes no attack of the remark in “%s”', (damage, remark) => {
  expect(readAttacks(damage, '1')).toMatchObject({ attacks: [{ damage: '1d6' }], remark, flags: [] })
})

it.each([
  ['Dire wolf', '2-8', ['bite'], true],
  ['Rat, giant', '1-3', ['bite'], true],
  ['Cave bear', '1-8/1-8/2-12', ['swipe', 'swipe', 'bite'], true],
  ['Grell', '1-4', ['other'], true],
  ['Orc', '1-8', ['weapon'], true],
  ['Hill giant', '2-16', ['weapon'], true],
  ['Grell', '1-4 (tendril)', ['other'], false],
  ['Grell', '1-8 (by weapon)', ['weapon'], false],
  ['Orc', '1-6 (bite)', ['bite'], false],
  ['Wolf', '2-8 (morning star)', ['weapon'], false]
])('tells what a %s’s “%s” is made with', (name, damage, forms, guessed) => {
  const read = readAttacks(damage, '', name)
  expect([read.attacks.map(({ form }) => form), read.guessed]).toEqual([forms, guessed])
})
