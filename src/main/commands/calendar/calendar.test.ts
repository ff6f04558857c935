import { describe, expect, it } from 'vitest'
import { BATCH } from '../../store/timeline/search'
import { testHistory } from '../../testing/testHistory'

it('lets a running campaign move in at any number and day', () => {
  const { run, log, addCharacter, summaries } = testHistory()
  const ragna = addCharacter('Ragna')
  const id = run('calendar.startSession', { number: 140, day: 2112, attendance: [ragna.characterId] })
  expect(run('history.entry', { id: log({}) })).toMatchObject({ gameSession: 140, day: 2112 })
  run('calendar.editSession', { id, title: 'The ford' })
  expect(run('calendar.overview').gameSession).toMatchObject({
    date: '2024-05-10',
    attendance: [ragna.characterId]
  })
  expect(summaries({ characterId: ragna.characterId })).toEqual(['Game session 140: The ford'])
  run('calendar.endSession')
  expect(run('history.entry', { id: log({}) }).gameSession).toBeNull()
  run('calendar.startSession')
  expect(run('calendar.sessions').entries.map(({ number }) => number)).toEqual([141, 140])
  expect(() => run('calendar.startSession', { number: 140 })).toThrow('There is already a game session 140.')
  expect(() => run('calendar.removeJournal', { id })).toThrow('stays in the history')
})

describe.each([
  ['new', 0],
  ['indexed', BATCH]
])('%s journals', (_, filler) => {
  function withJournals() {
    const table = testHistory()
    table.log({ summary: 'The troll falls.' })
    const ids = [
      [7, '2019-03-24'],
      [2, '1994-11-05'],
      [6, '2019-03-24'],
      [9, '2024-05-10']
    ].map(([number, date]) =>
      table.run('calendar.addJournal', { number, date, notes: `We met a **troll** at mile${number}.` })
    )
    table.act(() =>
      Array.from({ length: filler }, () => table.campaign.log({ kind: 'round', summary: 'Round.' }))
    )
    const numbers = (input) =>
      table
        .summaries({ kinds: ['session', 'attack'], ...input })
        .map((summary) => Number(summary.match(/\d+/) ?? 0))
    return { ...table, ids, numbers }
  }

  it('sort by date, then number, before that day’s play', () => {
    const { numbers, run } = withJournals()
    expect(numbers()).toEqual([0, 9, 7, 6, 2])
    expect(numbers({ text: 'troll', order: 'oldest' })).toEqual([2, 6, 7, 9, 0])
    expect(numbers({ text: 'troll', after: run('history.list', { text: 'troll', limit: 3 }).next })).toEqual([
      6, 2
    ])
    expect(numbers({ from: '2019-03-24' })).toEqual([7, 6, 2])
    expect(numbers({ from: '2019-03-24', order: 'oldest' })).toEqual([6, 7, 9, 0])
    expect(run('calendar.overview').nextNumber).toBe(10)
  })

  it('move and are searched afresh when edited, and undo puts them back', () => {
    const { campaign, db, numbers, run, ids } = withJournals()
    run('calendar.editSession', { id: ids[0], date: '1990-01-01', notes: 'A wyvern.' })
    expect(numbers()).toEqual([0, 9, 6, 2, 7])
    expect([numbers({ text: 'wyv' }), numbers({ text: 'mile7' })]).toEqual([[7], []])
    campaign.step('undo')
    expect(numbers({ text: 'troll' })).toEqual([0, 9, 7, 6, 2])
    expect([numbers({ text: 'wyv' }), numbers({ text: 'mile7' })]).toEqual([[], [7]])
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok')
  })

  it('can be removed and pasted again', () => {
    const { campaign, numbers, run, ids } = withJournals()
    run('calendar.removeJournal', { id: ids[0] })
    expect(numbers()).toEqual([0, 9, 6, 2])
    run('calendar.addJournal', { number: 7, date: '2019-03-24' })
    expect([numbers(), numbers({ text: 'mile7' })]).toEqual([[0, 9, 7, 6, 2], []])
    campaign.step('undo')
    campaign.step('undo')
    expect(numbers({ text: 'mile7' })).toEqual([7])
  })
})

it.each([
  ['2024-05-11', 'later than today'],
  ['2023-02-30', 'Write the date'],
  ['0019-03-24', 'between 1900']
])('refuses a journal dated %s', (date, message) => {
  const { run, summaries } = testHistory()
  expect(() => run('calendar.addJournal', { number: 1, date })).toThrow(message)
  expect(summaries({ withUndone: true })).toEqual([])
})

it('shows what is pending', () => {
  const { run, addCharacter } = testHistory()
  // A fighter reaches level 4 at 8,000 XP.
  const classes = [{ class: 'fighter', level: 3, xp: 8000, hpRolls: [10, 5, 5] }]
  addCharacter('Ragna', { classes, health: { damage: 6, wounds: [{ name: 'Cut forearm', bleeding: {} }] } })
  addCharacter('Old Tom', { retired: true })
  const [ragna, ...others] = run('calendar.overview').party
  expect(ragna).toMatchObject({ hp: 14, maxHp: 20, hurts: ['Cut forearm, bleeding'] })
  expect(ragna.advancement).toContainEqual(expect.stringMatching(/^fighter 4 is due$/i))
  expect(others).toEqual([])
})
