import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { patchOf, replayed } from './patches'

const row = (body) => ({ kind: 'thing', grouping: String(body.length % 2), body })
const stored = (before, after) => JSON.parse(JSON.stringify(patchOf({ id: 1, before, after })))

it('turns either text into the other, however they were edited', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', 'b', '0,'.repeat(8), '"', '😀', '😁'), maxLength: 30 })
  const edits = fc.array(fc.tuple(piece, piece, piece), { maxLength: 6 })
  fc.assert(
    fc.property(edits, (parts) => {
      const [before, after] = [1, 2].map((side) => row(parts.map((part) => part[0] + part[side]).join('')))
      const patch = stored(before, after)
      expect(replayed(patch, 'undo', after).after).toEqual(before)
      expect(replayed(patch, 'redo', before).after).toEqual(after)
    }),
    { numRuns: 500 }
  )
})

it('keeps only the two ends of a long record that changed at both', () => {
  const sheet = Array.from({ length: 300 }, (_, index) => `item ${index}`).join()
  expect(stored(row(`9${sheet}1`), row(`12${sheet}2`)).hunks).toEqual([
    [0, '9', '12'],
    [sheet.length, '1', '2']
  ])
})
