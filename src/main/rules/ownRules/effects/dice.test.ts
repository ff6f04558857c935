import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ruleBodySchema } from '@shared/ownRules/ownRules'
import { testScene } from '../../../testing/testScene'
import { createPlay } from '../../combat/play'
import { scriptedAnswerer } from '../../dice/answerers'
import { parseDice, totalOf } from '../../dice/notation'
import { compileRules } from '../compile'
import { DiceInPlay } from '../diceInPlay'
import { firingsIn, runRules } from '../running'

const scene = testScene([], [])
const sum = (faces) => faces.reduce((total, face) => total + face, 0)

/** Each of `rules` is "how amount", or several with semicolons. Every face is used, after any `called` total. */
function changed(notation, rules, faces, called) {
  const left = [...faces]
  const ask = scriptedAnswerer([], { rest: () => left.shift() })
  const play = createPlay(scene, ask)
  function throwFirst(thrown) {
    if (called !== undefined) return { faces: [], total: called }
    const { faces: shown } = ask({ kind: 'roll', key: 'first', label: '', sides: thrown.sides.map(Math.abs) })
    return { faces: shown, total: totalOf(thrown, shown) }
  }
  const dice = new DiceInPlay(parseDice(notation), { throwFirst })
  const bodies = [rules].flat().map((text, at) => {
    const effects = text
      .split('; ')
      .map((each) => ({ kind: 'dice', how: each.split(' ')[0], amount: each.split(' ')[1] }))
    return ruleBodySchema.parse({
      key: `r${at}`,
      name: `Rule ${at + 1}`,
      parts: [{ when: 'damage', effects }]
    })
  })
  runRules(compileRules(bodies), {
    name: 'damage',
    play,
    key: 'blow',
    self: null,
    other: null,
    dice,
    shares: []
  })
  const total = dice.total()
  expect(left).toEqual([])
  expect(sum(dice.parts().map(({ value }) => value))).toBe(total)
  return { total, dice, stopped: [...firingsIn(play).stopped.values()] }
}

describe('with typed faces', () => {
  it.each([
    ['1d8', 'replace 2d6+1', [3, 4], 8],
    ['1d8', 'replace 5', [], 5],
    ['1d8', 'replace roll+1d4', [6, 2], 8],
    ['1d8+1', 'add 1d4', [5, 2], 8],
    ['1d8', 'add 1d4-1d6', [5, 2, 6], 1],
    ['2d4', 'keepBest 1', [1, 4, 3], 7],
    ['2d4', 'keepWorst 2', [2, 4, 3, 1], 3],
    ['1d8+1d4', 'keepBest 1', [2, 1, 7], 8],
    ['1d8', 'keepBest 0', [2], 2],
    ['2d4', 'explode', [4, 3], 7],
    ['2d4+1', 'explode', [4, 4, 4, 4, 1, 2], 20],
    ['2d4', 'explodeEach', [4, 3, 4, 1], 12],
    ['1d1', 'explode', [1], 1],
    ['3', 'explode', [], 3],
    ['1d8', 'reroll', [7, 2], 2],
    ['1d8', 'rerollBetter', [7, 2], 7],
    ['1d8', 'rerollBetter', [2, 7], 7],
    ['1d8', 'rerollWorse', [7, 2], 2],
    ['3d6', 'rerollLow 2', [1, 5, 2, 1, 6], 12],
    ['2d6-1d4+1', 'maximise', [], 12],
    ['1d6', 'maximise; explode', [2], 8],
    ['1d6', 'reroll; explode', [1, 6, 3], 9],
    ['1d6', 'add 1d4; reroll', [1, 3, 5], 8],
    ['1d6', 'add 1; replace 4; maximise', [2], 5],
    ['1d6', 'keepBest 1; maximise', [2, 3], 6]
  ])('%s, %s, on %j is %i', (notation, rule, faces, total) => {
    expect(changed(notation, rule, faces)).toMatchObject({ total, stopped: [] })
  })

  it('swaps the dice before a rule that comes earlier throws them', () => {
    const { total, dice } = changed('1d4', ['explode', 'replace 1d30'], [30, 3])
    expect([total, dice.swappedBy]).toEqual([33, 'Rule 2'])
  })
})

describe('with a called total', () => {
  it.each([
    ['2d4', 'add 1d6', 5, [3], 8],
    ['2d4', 'explode', 8, [1, 2], 11],
    ['2d4', 'explode', 7, [], 7],
    ['2d4', 'rerollBetter', 5, [4, 4], 8],
    ['2d4', 'add 1; maximise', 5, [], 9],
    ['1d8+1', 'keepBest 1', 4, [6], 7],
    ['1d8+1', 'explodeEach', 9, [2], 11],
    ['1d8', 'rerollLow 1', 1, [5], 5]
  ])('%s, %s, called as %i and then %j is %i', (notation, rule, called, faces, total) => {
    expect(changed(notation, rule, faces, called)).toMatchObject({ total, stopped: [] })
  })

  it.each(['keepBest 1', 'explodeEach', 'rerollLow 1'])('%s says that it needs each die', (rule) => {
    expect(changed('2d4', rule, [], 5)).toMatchObject({
      total: 5,
      stopped: [expect.stringMatching(/each die/)]
    })
  })
})

describe('a rule that is stopped', () => {
  it.each([
    ['maximise; add 1/0', [2, 3], 3],
    ['replace 1d20; add 101d6', [2, 3], 3]
  ])('leaves the dice to the next as they were: %s', (rule, faces, total) => {
    expect(changed('1d6', [rule, 'rerollBetter'], faces)).toMatchObject({
      total,
      stopped: [expect.any(String)]
    })
  })

  it('leaves the first faces, and not those that it rolled', () => {
    expect(changed('1d6', ['reroll; add 1/0', 'explode'], [2, 6]).total).toBe(2)
  })

  it('gives up on dice that explode for ever', () => {
    expect(changed('1d2', 'explode', Array(101).fill(2))).toMatchObject({
      total: 2,
      stopped: [expect.stringMatching(/100/)]
    })
  })
})

describe('for any faces', () => {
  const d6s = (most) => fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: most })
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 18, numRuns: 60 })

  it('keeps the best or the worst, as many as were first rolled', () =>
    holds(d6s(4), d6s(3), (first, more) => {
      const sorted = [...first, ...more].sort()
      const kept = (how) => changed(`${first.length}d6`, `${how} ${more.length}`, [...first, ...more]).total
      expect(kept('keepBest')).toBe(sum(sorted.slice(more.length)))
      expect(kept('keepWorst')).toBe(sum(sorted.slice(0, first.length)))
    }))

  it('adds every face of a die that explodes', () =>
    holds(
      fc.nat(8),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom('explode', 'explodeEach'),
      (sixes, last, how) => {
        expect(changed('1d6', how, [...Array(sixes).fill(6), last]).total).toBe(6 * sixes + last)
      }
    ))

  it('rolls each low die again, once', () =>
    holds(d6s(5), fc.integer({ min: 1, max: 6 }), (first, again) => {
      const high = first.filter((face) => face > 2)
      const second = Array(first.length - high.length).fill(again)
      expect(changed(`${first.length}d6`, 'rerollLow 2', [...first, ...second]).total).toBe(
        sum([...high, ...second])
      )
    }))
})
