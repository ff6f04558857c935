import { expect, it } from 'vitest'
import { headingOf } from './heading'

const paid = { title: 'Blood', summary: 'Blood: Pip earns 5 XP.', outcomes: [{ text: 'Pip earns 5 XP' }] }

it('heads a rule’s outcomes with its name and whatever they leave unsaid', () => {
  expect(headingOf({ ...paid, ofRule: true })).toBe('Blood')
  expect(headingOf({ ...paid, ofRule: true, subtitle: 'A chill' })).toBe('Blood: A chill')
})

it('keeps the summary of anything else, and of a rule with no outcomes', () => {
  expect(headingOf(paid)).toBe(paid.summary)
  expect(headingOf({ ...paid, ofRule: true, outcomes: [] })).toBe(paid.summary)
})
