import { expect, it } from 'vitest'
import { firingWords, rowsOf } from './findings'

const figures = (anyDeath, victory, rounds, hpLost) => ({
  anyDeath: { value: anyDeath },
  victory: { value: victory },
  rounds: { value: rounds },
  hpLost: { value: hpLost }
})

it('says in words which way a rule moves each figure, and by how much', () => {
  const difference = {
    anyDeath: { value: 0.08, low: 0.065, high: 0.1 },
    victory: { value: -0.001, low: -0.006, high: 0.004 },
    rounds: { value: -0.25, low: -0.254, high: -0.246 },
    hpLost: { value: 3.5, low: 3, high: 4 }
  }
  const rows = rowsOf(figures(0.14, 0.98, 4.5, 12), { ...figures(0.22, 0.979, 4.25, 15.5), difference })
  expect(rows.map((row) => row.difference)).toEqual([
    '8 more in 100 fights, give or take 2',
    null,
    '0.25 fewer a fight, give or take 0.004',
    '3.5 more a fight, give or take 0.5'
  ])
})

it('blames a question that is left alone, and not the requirements, where only its other answer acts', () => {
  const question = { kind: 'question', text: 'Flanked?', yes: [{ kind: 'number' }], no: [] }
  const words = (preset) =>
    firingWords(
      { parts: [{ when: 'attack', effects: [{ ...question, preset }] }] },
      { watched: { fired: 0, offered: 0, stopped: null } }
    ).join()
  expect(words(false)).toContain('leaves “Flanked?” alone, which means no')
  expect(words(true)).toContain('requirements')
})
