import { expect, it } from 'vitest'
import { followsLatest, offersIn, offersShown } from './offers'

const options = [
  { value: 0, label: 'No' },
  { value: 1, label: 'Yes' }
]
function line(labels, how) {
  const asked = [...labels].map((label) => ({
    question: { kind: 'choice', key: label, label, options, preset: 0, houseRule: { sort: 'offer' } },
    answer: {}
  }))
  return offersShown(offersIn(asked), how).map(({ words, press = '' }) => words + press)
}

it('shows as many offers as there are keys', () => {
  expect(line('ABCDEF')).toEqual(['AV', 'BZ', 'CJ'])
})

it('shows the latest while a die is awaited, and each keeps its key', () => {
  expect(line('ABCDEF', { latest: true })).toEqual(['DV', 'EZ', 'FJ'])
  expect(line('ABCDE', { latest: true })).toEqual(['CJ', 'DV', 'EZ'])
})

it('stays with the latest after the last die, if an awaited die had moved it on', () => {
  const offers = (count) => Array(count).fill({ sort: 'offer' })
  expect(followsLatest(false, offers(6), true)).toBe(true)
  expect(followsLatest(true, offers(7), false)).toBe(true)
  // A fireball's offers all come after its dice.
  expect(followsLatest(false, offers(3), true)).toBe(false)
  expect(followsLatest(false, offers(7), false)).toBe(false)
  expect(followsLatest(true, offers(2), false)).toBe(false)
})
