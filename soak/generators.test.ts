// Part of `npm test`, so that a change which outdates the soak is found before its next long run.
import { expect, it } from 'vitest'
import { commands } from '@shared/commands'
import { inputFor } from './parsers/inputs'
import { parsers } from './parsers/parsers'
import { inputs, OUTSIDE_UNDO } from './play/inputs'
import { hasGenerator, KINDS } from './play/table'

it('has a generator for every kind of action, and none for a kind that is gone', () => {
  expect(KINDS.filter((kind) => !hasGenerator(kind))).toEqual([])
  expect([...Object.keys(inputs), ...OUTSIDE_UNDO].filter((name) => !(name in commands))).toEqual([])
})

it('can make an input for every parser', () => {
  const lacking = Object.keys(parsers).filter((name) => typeof inputFor(parsers[name], 1, 0) !== 'string')
  expect(lacking).toEqual([])
})
