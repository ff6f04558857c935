import { expect, it } from 'vitest'
import { barsOf } from './bars'

const even = (most) => Array.from({ length: most }, (_, index) => ({ amount: index + 1, chance: 1 / most }))

it('gives each face of a d4 a bar, and a d20 ten bars of two', () => {
  expect(barsOf(even(4))).toEqual({ labels: ['1', '2', '3', '4'], values: [[25, 25, 25, 25]] })
  expect(barsOf(even(20)).labels.slice(-2)).toEqual(['17–18', '19–20'])
})

it('gathers a long thin tail into one open bar', () => {
  const spread = [
    { amount: 2, chance: 0.995 },
    { amount: 300, chance: 0.005 }
  ]
  expect(barsOf(spread)).toEqual({ labels: ['1', '2', '3+'], values: [[0, 99.5, 0.5]] })
})

it('draws nothing for an attack that cannot hurt', () => {
  expect(barsOf([])).toEqual({ labels: [], values: [[]] })
})
