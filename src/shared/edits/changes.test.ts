import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fingerprint, paired } from '../alike'
import { changesFrom, itemAt, withChanges } from './changes'
import { mergeProse } from './mergeProse'

const row = (from, text) => ({ from, to: from, text, effects: [], place: null })
const rows = [row(1, 'Mud'), row(2, 'Rain'), row(3, 'Hail')]
const placing = (at) => ({ changes: [{ path: ['rows', itemAt(rows, at), 'place'], from: null, to: 'head' }] })
const placed = (now, at) => withChanges({ rows: now }, placing(at)).value.rows.filter(({ place }) => place)

describe('an edit to a list’s item', () => {
  it('finds it wherever it has moved, and nothing else once it has gone', async () => {
    const others = [...rows, row(4, 'Snow'), row(5, 'Fog')]
    await fc.assert(
      fc.property(fc.shuffledSubarray(others), fc.nat(2), (now, at) => {
        if (now.includes(rows[at])) expect(placed(now, at)).toEqual([{ ...rows[at], place: 'head' }])
        else expect(() => placed(now, at)).toThrow('gone')
      })
    )
  })

  it('finds it after another of its fields has changed', () => {
    expect(placed(rows.with(1, row(7, 'Rain')), 1)).toEqual([{ ...row(7, 'Rain'), place: 'head' }])
  })

  it('removes only what the DM saw', () => {
    const change = { path: ['rows'], at: itemAt(rows, 1), remove: [fingerprint(rows[1])], insert: [] }
    const after = (now) => withChanges({ rows: now }, { changes: [change] }).value.rows
    expect(after([row(0, 'Sun'), ...rows])).toEqual([row(0, 'Sun'), rows[0], rows[2]])
    expect(() => after(rows.with(1, row(2, 'Rain, and a long tale')))).toThrow('moved')
  })
})

it('sends only the fields that differ, and they give the same record', async () => {
  expect(changesFrom([], { a: 1, b: { c: 2, d: 3 } }, { a: 1, b: { c: 2, d: 4 } })).toEqual([
    { path: ['b', 'd'], from: 3, to: 4 }
  ])
  const keys = fc.constantFrom('a', 'b', 'c')
  const leaf = fc.oneof(fc.nat(3), fc.array(fc.nat(3)))
  const record = fc.dictionary(keys, fc.oneof(leaf, fc.dictionary(keys, leaf)))
  await fc.assert(
    fc.property(record, record, (from, to) => {
      const changes = JSON.parse(JSON.stringify(changesFrom([], from, to)))
      expect(withChanges(from, { changes }).value).toEqual(to)
    })
  )
})

describe('prose that was changed in two places', () => {
  it.each([
    ['We rode.', 'We rode north.', 'At dawn: We rode.', 'At dawn: We rode north.'],
    ['Rain.', 'Rain. Mine.', 'Rain. Theirs.', 'Rain. Theirs. Mine.'],
    ['', 'Mine', 'Theirs', 'Theirs\nMine'],
    ['A\nthe mill\nZ', 'A\nthe hall\nZ', 'A\nthe milk\nZ', 'A\nthe milk\nthe hall\nZ'],
    ['Old words', 'Old words and new', '', ' and new']
  ])('joins %j', (base, mine, theirs, both) => expect(mergeProse(base, mine, theirs)).toBe(both))

  const long = 'You rode north through the rain. '.repeat(4)
  it.each([
    ['after a space', '', ' Mine', ' Theirs', ' Theirs Mine'],
    ['onto the last word', 'Wolf', 'Wolfhound', 'Wolfsbane', 'Wolfsbane Wolfhound'],
    ['over one word', 'The mill fell.', 'The hall fell.', 'The keep fell.', 'The keep hall fell.']
  ])('keeps a long paragraph once when both type %s', (_, base, mine, theirs, both) =>
    expect(mergeProse(long + base, long + mine, long + theirs)).toBe(long + both)
  )

  it('keeps both wordings of a secret inside their marks', () => {
    const saying = (word) => `${long}%%He is ${word}%%`
    expect(mergeProse(saying('ill'), saying('dead'), saying('mad'))).toBe(
      `${saying('mad')}\n${saying('dead')}`
    )
  })

  it('keeps every word that either added', async () => {
    const base = 'one two\nthree four five\n\nsix'
    const at = fc.nat(base.length)
    const typed = (word) =>
      fc
        .array(fc.tuple(at, fc.nat(6)), { minLength: 1, maxLength: 2 })
        .map((strokes) =>
          strokes.reduce(
            (text, [from, cut], n) => `${text.slice(0, from)} ${word}${n} ${text.slice(from + cut)}`,
            base
          )
        )
    await fc.assert(
      fc.property(typed('MINE'), typed('THEIRS'), (mine, theirs) => {
        const both = mergeProse(base, mine, theirs)
        for (const word of `${mine} ${theirs}`.match(/[A-Z]+\d?/g)) expect(both).toContain(word)
      }),
      { numRuns: 500 }
    )
  })
})

it('pairs things by their surest mark first, and twins in order', () => {
  const before = [
    ['a', 'orc'],
    ['b', 'orc'],
    ['c', 'elf']
  ]
  expect(
    paired(before, [
      ['x', 'orc'],
      ['a', 'orc'],
      ['y', 'imp']
    ])
  ).toEqual([1, 0, undefined])
})
