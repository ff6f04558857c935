import { expect, it } from 'vitest'
import { ranked, withoutTwins } from './ranking'

const COMMANDS = [
  { id: 'round', label: 'End the round now', group: 'Fight' },
  { id: 'end', label: 'End this fight', group: 'Fight' },
  { id: 'new', label: 'New campaign', group: 'Campaign' },
  { id: 'travel.journey', label: 'Journey', group: 'Travel' },
  { id: 'travel.night', label: 'A night’s rest', group: 'Travel' }
]

it.each([
  ['end fight', ['end', 'round']],
  ['camp', ['travel.night', 'new']],
  ['campaign', ['new']],
  ['Forced march', ['travel.journey']],
  ['', COMMANDS.map(({ id }) => id)]
])('puts the best match for “%s” first', (typed, ids) => {
  const { leading, others } = ranked(COMMANDS, typed)
  expect([...leading, ...others].map(({ id }) => id)).toEqual(ids)
})

it('lists a power once', () => {
  const [wren, edda] = ['Wren', 'Edda'].map((name) => ({ id: name, label: `Lay on hands: ${name}` }))
  expect(withoutTwins([wren, edda], [{ id: 'roll', label: 'Wren: Lay on hands' }])).toEqual([edda])
})

it('takes “the” for “this”', () => {
  const round = { id: 'round', label: 'End the round now', group: 'In a fight' }
  const fight = { id: 'fight', label: 'End this fight', group: 'Fights' }
  expect(ranked([round, fight], 'End the fight')).toEqual({ leading: [fight], others: [round] })
  expect(ranked([round, fight], 'end this')).toEqual({ leading: [fight], others: [] })
})
