import { expect, it } from 'vitest'
import { weaponWords } from '@shared/ownRules/conditionWords'
import { builtInLists } from './lists'

it('has no weapon that a rule’s sentence takes for one weapon’s own name', () => {
  for (const { name } of builtInLists.weapons)
    expect(weaponWords([name]).replace(/^an? /, '')).toBe(name.toLowerCase())
  expect(weaponWords(['Sword of Kas', 'Morning Star'])).toBe('“Sword of Kas” or “Morning Star”')
})
