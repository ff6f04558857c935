import { expect, it } from 'vitest'
import { isExpected } from './loot'

it('expects a lair’s treasure only of foes who carry none', () => {
  const letters = [
    { letter: 'C', foe: 'Goblin', carried: false },
    { letter: 'K', foe: 'Goblin', carried: true },
    { letter: 'B', foe: 'Ghoul', carried: false }
  ]
  expect(letters.filter((one) => isExpected(one, letters)).map(({ letter }) => letter)).toEqual(['K', 'B'])
})
