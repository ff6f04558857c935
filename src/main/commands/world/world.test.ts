import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { characters, fights, gameSessions, pages } from '../../store/kinds'
import { testHistory } from '../../testing/testHistory'

/** A campaign with these pages, by path. */
function world(notes = {}) {
  const table = testHistory()
  const ids = {}
  for (const [path, text] of Object.entries(notes)) {
    const steps = path.split('/')
    ids[path] = table.act(() =>
      table.campaign.add(pages, { title: steps.pop(), folder: steps.join('/'), text })
    ).id
  }
  return {
    ...table,
    ids,
    textOf: (path) => table.campaign.get(pages, ids[path]).text,
    edit: (path, changes) => table.run('world.edit', { id: ids[path], ...changes }),
    leads: (target, more) => table.run('world.resolve', { targets: [target], ...more })[0].leadsTo
  }
}

describe('a link', () => {
  const notes = {
    'A/B/Mill': '',
    'A/Mill': '',
    'A/B/Inn': '---\naliases: [The Boar]\n---\n',
    Goblin: '',
    Éowyn: ''
  }
  it.each([
    ['mill', '', 'A/Mill'],
    ['Mill', 'A/B', 'A/Mill'],
    ['B/Mill', '', 'A/B/Mill'],
    ['./Mill', 'A/B', 'A/B/Mill'],
    ['../Mill', 'A/B', 'A/Mill'],
    ['the boar', '', 'A/B/Inn'],
    ['Goblin', '', 'Goblin'],
    ['E\u0301owyn', '', 'Éowyn'],
    ['Eowyn', '', null],
    ['C/Mill', '', null]
  ])('to %s from “%s” reaches %s', (target, folder, path) => {
    const { leads, ids } = world(notes)
    expect(leads(target, { folder })?.key ?? null).toBe(path && String(ids[path]))
  })

  it('reaches everything else by name, or by its kind where a page has the name', () => {
    const { leads, run, addCharacter } = world(notes)
    addCharacter('Ragna')
    run('fight.create', { name: 'The ford' })
    run('chart.create', { charts: [{ name: 'Rumours', rows: [] }] })
    run('calendar.startSession', { number: 7, title: 'Rain' })
    const targets = [
      'ragna',
      'Monster/Goblin',
      'Rumours',
      'Fireball',
      'The Ford',
      'Game session 7',
      'Session 7'
    ]
    expect(targets.map((target) => leads(target)?.kind)).toEqual([
      'character',
      'monster',
      'chart',
      'spell',
      'fight',
      'game session',
      'game session'
    ])
  })
})

describe('a rename', () => {
  it('follows in tables, front matter, addresses and other records, as one step of undo', () => {
    const before =
      '---\nat: "[[Old Mill]]"\n---\n| [[Old Mill\\|the mill]] | ![[old mill#Loft]] |\n[x](Old%20Mill.md) `[[Old Mill]]` [[Quern]]'
    const { edit, textOf, run, campaign, addCharacter } = world({
      'Old Mill': '---\nalias: Quern\n---\n[[Old Mill]]',
      Baron: before
    })
    const { characterId } = addCharacter('Ragna', { notes: 'Born at [[Old Mill]].' })
    const session = run('calendar.startSession', { notes: 'To [[Old Mill|it]].' })
    const texts = () => [
      textOf('Baron'),
      campaign.get(characters, characterId).notes,
      run('history.list', { kinds: ['session'] }).entries[0].detail.text
    ]
    edit('Old Mill', { title: 'Red Mill' })
    expect(texts()).toEqual([
      '---\nat: "[[Red Mill]]"\n---\n| [[Red Mill\\|the mill]] | ![[Red Mill#Loft]] |\n[x](Red%20Mill.md) `[[Old Mill]]` [[Quern]]',
      'Born at [[Red Mill]].',
      'To [[Red Mill|it]].'
    ])
    expect(textOf('Old Mill')).toMatch(/\[\[Red Mill\]\]$/)
    expect(campaign.step('undo')).toBe('Rename Old Mill to Red Mill')
    expect(texts()).toEqual([before, 'Born at [[Old Mill]].', 'To [[Old Mill|it]].'])
    expect(campaign.get(gameSessions, session).notes).toBe('To [[Old Mill|it]].')
  })

  it('may change only the letter case', () => {
    const { edit, textOf, run } = world({ 'black keep': '', Baron: '[[black keep]]' })
    edit('black keep', { title: 'Black Keep' })
    expect([textOf('Baron'), run('world.list').pages.map(({ title }) => title)]).toEqual([
      '[[Black Keep]]',
      ['Baron', 'Black Keep']
    ])
  })

  it('is refused a title that is taken or cannot be linked', () => {
    const { edit } = world({ Mill: '', Inn: '' })
    expect(() => edit('Inn', { title: 'MILL' })).toThrow('There is already a page called Mill.')
    expect(() => edit('Inn', { title: 'Inn #2' })).toThrow(/links could not reach it/)
  })

  it('follows a character, a fight and a game session too', () => {
    const { run, textOf, addCharacter, campaign } = world({
      Plot: '---\nsheet: "[[Ragna]]"\n---\n[[Ford]] [[Game session 7]]'
    })
    const { characterId: id } = addCharacter('Ragna')
    run('party.edit', { id, patch: { name: 'Ragna "Red"' } })
    run('fight.edit', { fightId: run('fight.create', { name: 'Ford' }), name: 'Plot' })
    run('calendar.editSession', { id: run('calendar.startSession', { number: 7 }), number: 8 })
    expect(textOf('Plot')).toBe('---\nsheet: "[[Ragna \\"Red\\"]]"\n---\n[[Fight/Plot]] [[Game session 8]]')
    expect(campaign.within(fights, 'open')).toHaveLength(1)
  })

  it('follows into a recap, which is among the backlinks', () => {
    const { run, edit, ids } = world({ 'Old Mill': '' })
    const id = run('calendar.startSession')
    run('recap.keep', { firstId: id, lastId: id, text: 'You left [[Old Mill]].' })
    edit('Old Mill', { title: 'Red Mill' })
    expect(run('world.backlinks', { id: ids['Old Mill'] }).found).toMatchObject([
      { kind: 'recap', key: `${id}-${id}`, words: 'You left Red Mill.' }
    ])
  })

  it('leaves the history’s words alone, and their links still lead there', () => {
    const { run, edit, leads, ids } = world({ 'Old Mill': '' })
    run('history.addNote', { text: 'Smoke over [[Old Mill]].' })
    edit('Old Mill', { title: 'Red Mill' })
    expect([leads('Old Mill'), leads('Old Mill', { inHistory: true }).name]).toEqual([null, 'Red Mill'])
    expect(run('world.past', { id: ids['Old Mill'] }).moments).toMatchObject([
      { title: 'Smoke over Old Mill.' }
    ])
  })

  it('never changes where a link leads, whatever is renamed or moved, and is undone exactly', () => {
    const paths = ['Mill', 'A/Mill', 'A/B/Inn', 'B/Keep']
    const links = '[[Mill]] [[A/Mill]] [[inn]] [[B/Inn]] [x](B/Keep.md) [[./Mill]] [[../Mill]]'
    const move = fc.tuple(
      fc.constantFrom(...paths),
      fc.oneof(
        fc.record({ title: fc.constantFrom('Mill', 'Inn', 'keep', 'New') }),
        fc.record({ folder: fc.constantFrom('', 'A', 'B', 'A/B') })
      )
    )
    return fc.assert(
      fc.property(fc.array(move, { maxLength: 6 }), (moves) => {
        const { edit, campaign, ids, leads, textOf } = world(
          Object.fromEntries(paths.map((path) => [path, links]))
        )
        const led = () =>
          paths.flatMap((path) => {
            const { text, folder } = campaign.get(pages, ids[path])
            return [...text.matchAll(/\[\[(.*?)\]\]|\((.*?)\.md\)/g)].map(
              ([, one, other]) => leads(one ?? other, { folder })?.key
            )
          })
        const first = led()
        for (const [path, change] of moves) {
          try {
            edit(path, change)
          } catch (error) {
            expect(error.message).toMatch(/already a page/)
          }
          expect(led().filter((_, at) => first[at])).toEqual(first.filter(Boolean))
        }
        while (campaign.undoLabels().undo !== 'Arrange') campaign.step('undo')
        expect([paths.map(textOf), led()]).toEqual([paths.map(() => links), first])
      }),
      { numRuns: 60 }
    )
  })
})

describe('lists', () => {
  const notes = {
    'Places/Keep/Room 10': '#dark',
    'Places/Keep/Room 2': '#Dark #darker',
    'Places/Keeper/Hut': '',
    'Quests/Rats': '#quest',
    'Quests/Wolves': '---\nstatus: done\n---\n'
  }
  const titles = ({ pages: rows }) => rows.map(({ title }) => title)

  it('give a folder, a kind, a tag and the open quests', () => {
    const { run } = world(notes)
    expect([run('world.list').folders, run('world.list', { folder: 'Places' }).folders]).toEqual([
      ['Places', 'Quests'],
      ['Keep', 'Keeper']
    ])
    expect(titles(run('world.list', { kind: 'place' }))).toEqual(['Hut', 'Room 2', 'Room 10'])
    expect([run('world.tags'), titles(run('world.list', { tag: 'dark' }))]).toEqual([
      ['dark', 'darker', 'quest'],
      ['Room 2', 'Room 10']
    ])
    expect(titles(run('world.openQuests'))).toEqual(['Rats'])
    expect(run('world.list', { kind: 'place', limit: 2 }).more).toBe(true)
  })

  it('follow a folder that is renamed, whose pages keep their kind', () => {
    const { run, textOf } = world({ ...notes, Index: '[[Places/Keep/Room 2]]' })
    run('world.moveFolder', { from: 'Places', to: 'North' })
    expect([run('world.list').folders, textOf('Index')]).toEqual([
      ['North', 'Quests'],
      '[[North/Keep/Room 2]]'
    ])
    expect(run('world.list', { kind: 'place' }).pages).toHaveLength(3)
  })
})

describe('a page’s past', () => {
  it('has its game sessions, meetings, fights and states, by game date', () => {
    const { run, ids, edit, campaign } = world({ 'People/Baron': '' })
    const id = ids['People/Baron']
    run('calendar.startSession', {
      number: 2,
      day: 10,
      notes: 'It rained. We owe [[baron|him]] money. Then we left.'
    })
    run('calendar.addJournal', { number: 1, date: '2019-03-24', day: 3, notes: '[[Baron]] is named.' })
    run('world.meet', { id })
    expect(() => run('world.meet', { id })).toThrow('already recorded')
    run('calendar.set', { day: 12 })
    const fightId = run('fight.create', { name: 'The hall' })
    const numbers = { fightId, ac: 5, thac0: 15, hitPoints: '30', attacks: '1' }
    const [[guard], [baron]] = [
      run('fight.addByNumbers', { ...numbers, name: 'Guard', side: 'party' }),
      run('fight.addByNumbers', { ...numbers, name: 'Baron' })
    ]
    run('fight.apply', { fightId, action: { kind: 'openRound' }, rollAll: true })
    run('fight.apply', {
      fightId,
      action: { kind: 'attack', actorIds: [guard], targetIds: [baron] },
      rollAll: true,
      overrule: true
    })
    run('calendar.set', { day: 13 })
    edit('People/Baron', { status: 'dead' })

    const { moments, lastMet } = run('world.past', { id })
    expect(moments.map(({ day, title }) => [day, title])).toEqual([
      [13, 'Baron is now dead.'],
      [12, 'The hall'],
      [10, 'The party meets Baron.'],
      [10, 'Game session 2'],
      [3, 'Game session 1']
    ])
    expect([moments[3].words, lastMet]).toEqual(['We owe him money.', { day: 10, session: 2, today: false }])
    campaign.step('undo')
    expect(run('world.past', { id }).moments).toHaveLength(4)
  })

  it('lists what links to it with the sentence, and not what links to its namesake', () => {
    const { run, ids } = world({
      Mill: '',
      'Far/Mill': '',
      Baron: '# Lands\n- He owns **the [[Mill]]**. And more.',
      Other: '[[Far/Mill]]'
    })
    expect(run('world.backlinks', { id: ids.Mill }).found).toMatchObject([
      { name: 'Baron', words: 'He owns the Mill.' }
    ])
  })
})

it('searches pages, journals, sheets, charts and the history', () => {
  const { run, addCharacter } = world({ Marsh: 'Wet. A grey héron stands here. Cold.', 'Heron Gate': '' })
  addCharacter('Ragna', { notes: 'Fears herons' })
  run('calendar.startSession', { notes: 'The heron again' })
  run('chart.create', { charts: [{ name: 'Birds', rows: [{ from: 1, to: 20, text: 'A heron' }] }] })
  run('history.addNote', { text: 'Heron feathers found' })
  const found = run('world.search', { text: 'heron' })
  expect(found[0].name).toBe('Heron Gate')
  expect(found.map(({ kind }) => kind).sort()).toEqual([
    'character',
    'chart',
    'entry',
    'game session',
    'page',
    'page'
  ])
  expect(found.find(({ name }) => name === 'Marsh').words).toBe('A grey héron stands here.')
  expect(run('world.search', { text: '" OR *' }).map(({ kind }) => kind)).not.toContain('page')
})

it('completes names by any word, other names, namesakes and headings', () => {
  const { run } = world({
    'Baron Aldric': '---\nalias: Ironhand\n---\n## Debts\n## Kin',
    Goblin: '',
    'Far/Goblin': ''
  })
  const offered = (text) => run('world.complete', { text }).map((one) => one.text)
  expect([offered('ald'), offered('ironh'), offered('Baron Aldric#k')]).toEqual([
    ['Baron Aldric'],
    ['Baron Aldric|Ironhand'],
    ['Baron Aldric#Kin']
  ])
  expect(offered('gobl')).toEqual(['Goblin', 'Far/Goblin', 'Monster/Goblin'])
})

it('keeps a picture’s bytes once, under however many names, and parts two of one name', () => {
  const { run, db, leads } = world()
  const add = (name, bytes) => run('world.addPicture', { name, base64: btoa(bytes) })
  expect([add('a.png', 'one'), add('a.png', 'one'), add('b#1.png', 'one'), add('A.png', 'two')]).toEqual([
    'a.png',
    'a.png',
    'b 1.png',
    'A 2.png'
  ])
  expect(db.prepare('SELECT count(*) FROM picture').pluck().get()).toBe(2)
  expect(run('world.picture', { id: Number(leads('b 1.png').key) })).toBe(
    `data:image/png;base64,${btoa('one')}`
  )
  expect(() => add('notes.txt', 'x')).toThrow('is not a picture')
})

it('keeps an NPC off the Overview and out of new fights until it travels with the party', () => {
  const { run, addCharacter } = world()
  const { characterId: id } = addCharacter('Reeve', { role: 'npc' })
  const counts = () => (
    run('fight.create', { name: 'Test' }),
    [run('calendar.overview').party.length, run('fight.view').cards.length]
  )
  expect(counts()).toEqual([0, 0])
  run('party.edit', { id, patch: { travels: true } })
  expect(counts()).toEqual([1, 1])
})

it('keeps a comment one in an embed that begins within it', () => {
  const { run, ids } = world({ Mill: '%%\n## Hid\nGold\n%%\nOpen' })
  expect(run('world.excerpt', { kind: 'page', key: String(ids.Mill), part: 'Hid' }).text).toBe(
    '%%\n## Hid\nGold\n%%\nOpen'
  )
})

it('opens on the party’s place, or else on the first page, however deep that lies', () => {
  const { run } = testHistory()
  expect(run('world.firstPage')).toBeNull()
  const well = run('world.create', { title: 'Well', folder: 'Vale' })
  const hall = run('world.create', { title: 'Hall', folder: 'Moor/Crypt' })
  expect(run('world.firstPage')).toBe(hall)
  const index = run('world.create', { title: 'Start here' })
  expect(run('world.firstPage')).toBe(index)
  run('rooms.go', { pageId: well })
  expect(run('world.firstPage')).toBe(well)
})
