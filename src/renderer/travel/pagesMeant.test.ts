import { expect, it } from 'vitest'
import { pagesMeant } from './pagesMeant'

const FOUND = ['Barrow Mouth', 'The mill', 'The mill race', 'Thornby'].map((name) => ({ name }))

it.each([
  ['barrow', ['Barrow Mouth']],
  ['MOU', ['Barrow Mouth']],
  ['the mill', ['The mill']],
  ['mill', ['The mill', 'The mill race']],
  ['arrow', []],
  ['', []]
])('takes “%s” for %j', (typed, names) => {
  expect(pagesMeant(typed, FOUND).map(({ name }) => name)).toEqual(names)
})
