import { randomUUID } from 'node:crypto'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { testCampaign } from '../../testing/testBackend'

const abilities = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 }
const HALL = `A [[Well|low arch]] and [[Stair]]. [[Baron]] was here, and see [[Well#Rope]].

1d6 [[Ghoul]], two [[Goblin|goblins]], 2d4 [[Grue]] and the [[Orc]].

> [!secret]
> Behind the altar is the [[Vampire’s vault]].`

/** Ann and the thief Pim at the door of a crypt. */
async function crypt() {
  const app = await testCampaign()
  const { call } = app
  const recruit = (name, held = 'Fighter') =>
    call('party.create', {
      character: { name, race: 'Human', classes: [{ class: held, level: 5 }], abilities }
    })
  const place = (title, body = '', folder = 'Crypt') =>
    call('world.create', { title, body, folder, kind: 'place' })
  const [ann, pim] = [await recruit('Ann'), await recruit('Pim', 'Thief')]
  const [top, hall, well, vault] = [
    await place('Crypt'),
    await place('Hall', HALL),
    await place('Well', '[[Hall]]'),
    await place('Vampire’s vault')
  ]
  await call('world.create', { title: 'Baron', kind: 'person' })
  const session = await call('calendar.startSession')
  const go = (pageId, more) => call('rooms.go', { pageId, ...more })
  const here = () => call('rooms.here')
  const contents = () => call('rooms.contents', { pageId: hall })
  const health = async (id) => (await call('party.sheet', { id })).character.health
  const recap = async () => (await call('recap.view', { firstId: session, lastId: session })).text
  async function told() {
    await call('history.export', { format: 'markdown', edition: 'players', filter: {}, job: 'job' })
    return app.delivered.at(-1).bytes.toString()
  }

  /** Answers each die in turn with the faces given. */
  async function play(kind, trap, who, faces, more = {}) {
    const input = {
      fightId: null,
      action: { kind, ...who, choices: { trap: String(trap) } },
      answers: {},
      ...more
    }
    for (const each of faces) {
      const { pending, asked } = await call('fight.propose', input)
      const key = pending?.key ?? asked.find(({ question }) => !(question.key in input.answers)).question.key
      input.answers[key] = { faces: [each].flat(), by: 'table' }
    }
    return call('fight.apply', input)
  }
  const spring = (trap, targetIds, faces, more) =>
    play('springTrap', trap, { actorIds: [ann], targetIds }, faces, more)
  return {
    ...app,
    ann,
    pim,
    top,
    hall,
    well,
    vault,
    recruit,
    place,
    go,
    here,
    contents,
    health,
    recap,
    told,
    play,
    spring
  }
}

describe('going from place to place', () => {
  it('is nowhere in a campaign with no pages, and writes its first place', async () => {
    const { call } = await testCampaign()
    expect(await call('rooms.here')).toMatchObject({ page: null, ways: [], back: null })
    await expect(call('rooms.goToNew', { target: 'Room #1' })).rejects.toThrow(/A title cannot hold/)
    await call('rooms.goToNew', { target: 'Gate' })
    expect((await call('rooms.here')).page.fields).toMatchObject({ title: 'Gate', kind: 'place' })
  })

  it('offers each linked place once, marking the visited, the secret and the unwritten', async () => {
    const { go, here, hall, well, vault, call } = await crypt()
    await go(well)
    await go(hall)
    expect(await here()).toMatchObject({
      within: ['Crypt'],
      back: { pageId: well },
      ways: [
        { pageId: well, label: 'low arch', visited: true, secret: false },
        { pageId: null, title: 'Stair' },
        { pageId: vault, visited: false, secret: true }
      ]
    })
    const { pageId: stair } = await call('rooms.goToNew', { target: 'Stair' })
    expect((await here()).page.fields).toMatchObject({ id: stair, folder: 'Crypt' })
    await go(hall)
    expect((await here()).back.pageId).toBe(well)
  })

  it('offers a plain note of another folder last, and as a place once the party has been there', async () => {
    const { call, place, go, here, well } = await crypt()
    const barrow = await call('world.create', { title: 'Barrow', folder: 'Moor', kind: 'note' })
    const village = await place('Thornby', 'The [[Baron]] fears the [[Barrow]] and the [[Well]].', 'Vale')
    await go(village)
    expect((await here()).ways).toMatchObject([
      { pageId: well, note: false },
      { pageId: barrow, note: true }
    ])
    await go(barrow)
    await go(village)
    expect((await here()).ways[0]).toMatchObject({ pageId: barrow, note: false, visited: true })
  })

  it('takes a turn only when asked, in the same step of undo', async () => {
    const { go, here, hall, well, call } = await crypt()
    const clock = async () => (await call('explore.view')).minute
    const before = await clock()
    await go(hall)
    await go(well, { takesTurn: true })
    expect(await clock()).toBe(before + 10)
    await call('campaign.undo')
    expect([await clock(), (await here()).page.fields.id]).toEqual([before, hall])
  })

  it('is in the page’s past, and gives the players only the names that they know', async () => {
    const { go, hall, well, vault, call, recap, told } = await crypt()
    await call('world.edit', { id: hall, known: true })
    for (const id of [hall, well, vault, hall]) await go(id)
    expect((await call('world.past', { id: vault })).moments).toMatchObject([
      { title: 'The party visits Vampire’s vault.' }
    ])
    expect(await recap()).toBe('Last time, you came to Hall. Then you explored further.')
    expect(await told()).not.toMatch(/Vampire|Well/)
    await call('world.meet', { id: well })
    expect(await recap()).toContain('Well')
  })

  it('is visited once, though the players learn its name afterwards', async () => {
    const { go, hall, well, call, told } = await crypt()
    await go(well)
    await call('world.meet', { id: well })
    expect((await call('world.past', { id: well })).moments.map(({ title }) => title)).toEqual([
      'The party learns the name of Well.',
      'The party visits Well.'
    ])
    expect(await told()).toContain('The party learns the name of Well.')

    await call('world.edit', { id: hall, known: true })
    await go(hall)
    expect((await call('world.past', { id: hall })).lastMet.today).toBe(true)
  })

  it('tells of one exploring, though a fight comes in the middle of it', async () => {
    const { go, well, vault, call, recap } = await crypt()
    await call('world.edit', { id: well, body: '2 [[Goblin]]s' })
    await go(well)
    await call('rooms.meet', { only: null })
    const fightId = await call('encounter.fight', { id: (await call('encounter.waiting')).id })
    await call('fight.end', { fightId })
    await go(vault)
    expect(await recap()).toMatch(/^Last time, you went exploring\. .*goblins/)
    expect(await recap()).not.toContain('explored further')
  })

  it('tells of a plain note that the party entered as of a place, and once', async () => {
    const { go, call, recap } = await crypt()
    const id = await call('world.create', { title: 'Cellar', kind: 'note' })
    await go(id)
    await call('world.meet', { id })
    expect(await recap()).toBe('Last time, you came to Cellar.')
  })

  it('follows a renamed page, and is left with its way back by a deleted one', async () => {
    const { go, here, hall, well, call, contents } = await crypt()
    await call('traps.add', { pageId: hall })
    await go(well)
    await go(hall)
    await call('world.edit', { id: hall, title: 'Nave' })
    expect((await here()).page.fields.title).toBe('Nave')
    await call('world.remove', { id: hall })
    expect(await here()).toMatchObject({ page: null, back: { pageId: well } })
    await call('campaign.undo')
    expect([(await here()).page.fields.id, (await contents()).traps.length]).toEqual([hall, 1])
  })

  it('is undone exactly, whatever the walk', async () => {
    const { go, here, top, hall, well, vault, call } = await crypt()
    await go(top)
    const walks = fc.array(fc.constantFrom(top, hall, well, vault, null), { maxLength: 6 })
    await fc.assert(
      fc.asyncProperty(walks, async (walk) => {
        const before = []
        for (const id of walk.filter((one, at) => one !== (at === 0 ? top : walk[at - 1]))) {
          before.push(await here())
          await go(id)
        }
        for (const was of before.reverse()) {
          await call('campaign.undo')
          expect(await here()).toEqual(was)
        }
      }),
      { numRuns: 15 }
    )
  })
})

describe('a place’s settings', () => {
  it('are its own or those of the place round it, and follow a renamed chart', async () => {
    const { call, top, hall } = await crypt()
    const rows = [{ from: 1, to: 4, text: 'Bats.', effects: [] }]
    const [key] = [await call('chart.create', { charts: [{ name: 'Crypt life', dice: '1d4', rows }] })].flat()
    await call('world.edit', {
      id: top,
      wandering: 'crypt life',
      wanderingChance: '2 in 6',
      wanderingEvery: '1 hour'
    })
    await call('world.edit', { id: hall, wanderingChance: '15%', terrain: 'Swamp' })
    await call('chart.describe', { ...(await call('chart.get', { key })).chart, key, name: 'The restless' })
    expect(await call('world.placeSettings', { id: hall })).toEqual({
      chart: { key, name: 'The restless' },
      chance: { chance: 15, outOf: 100 },
      everyTurns: 6,
      terrain: 'Swamp',
      from: { chart: 'Crypt', everyTurns: 'Crypt' },
      faults: []
    })
  })

  it('come back from an exported vault', async () => {
    const { call, top, delivered } = await crypt()
    await call('world.edit', {
      id: top,
      wanderingChance: '1 in 8',
      wanderingEvery: '2 turns',
      terrain: 'Cave: wet'
    })
    const [chart] = (await call('catalogue.page', { kind: 'chart' })).rows
    await call('world.edit', { id: top, wandering: chart.name })
    await call('vault.export', { job: 'job' })
    const [other, stage] = [await testCampaign(), randomUUID()]
    await other.call('vault.send', { stage, at: 0, base64: delivered[0].bytes.toString('base64') })
    await other.call('vault.preview', { stage, job: 'job' })
    await other.call('vault.import', { stage })
    const [{ key }] = await other.call('world.search', { text: 'Hall', pagesOnly: true })
    expect(await other.call('world.placeSettings', { id: Number(key) })).toMatchObject({
      chart: { key: chart.key },
      chance: { chance: 1, outOf: 8 },
      everyTurns: 2,
      terrain: 'Cave: wet'
    })
  })

  it('say what cannot be read, and end a ring of places within each other', async () => {
    const { call, hall, well } = await crypt()
    await expect(call('world.edit', { id: hall, wanderingChance: '7 in 6' })).rejects.toThrow(/1 in 6/)
    await call('world.edit', { id: hall, properties: 'Within: [[Well]]\nwandering-every: often' })
    await call('world.edit', { id: well, within: 'Hall', wandering: 'Nothing' })
    expect((await call('world.placeSettings', { id: hall })).faults).toEqual([
      expect.stringMatching(/“Nothing” on Well .* no chart/),
      expect.stringMatching(/“often” on Hall/)
    ])
  })
})

describe('a place’s fight', () => {
  it('is prepared from its text, takes the party as it is then, and ends as fought', async () => {
    const { call, hall, contents, recruit } = await crypt()
    expect((await contents()).creatures).toMatchObject([
      { name: 'Ghoul', number: '1d6' },
      { name: 'Goblin', number: '2' }
    ])
    const fightId = await call('rooms.prepareFight', { pageId: hall })
    expect(await call('fight.view')).toBeNull()
    await call('world.edit', { id: hall, title: 'Nave' })
    await recruit('Newcomer')
    await call('rooms.startFight', { fightId })
    await call('rooms.startFight', { fightId })
    const { cards } = await call('fight.view')
    expect(
      cards
        .filter(({ side }) => side === 'party')
        .map(({ name }) => name)
        .sort()
    ).toEqual(['Ann', 'Newcomer', 'Pim'])
    await call('fight.end', { fightId })
    expect((await contents()).fights).toMatchObject([
      { status: 'ended', foes: expect.stringMatching(/Ghoul, 2 × Goblin$/) }
    ])
    await expect(call('rooms.startFight', { fightId })).rejects.toThrow(/has been fought/)
  })

  it('drops from a linked fight whoever has retired since it was prepared', async () => {
    const { call, hall, ann, contents } = await crypt()
    const fightId = await call('fight.create', { name: 'Ambush' })
    await call('world.edit', { id: hall, body: '[[Ambush]]' })
    await call('party.edit', { id: ann, patch: { retired: true } })
    await call('rooms.startFight', { fightId: (await contents()).fights[0].id })
    expect(await call('fight.view')).toMatchObject({ fight: { id: fightId }, cards: [{ name: 'Pim' }] })
  })

  it('can be met as an encounter', async () => {
    const { call, hall, go } = await crypt()
    await go(hall)
    await call('rooms.meet', { only: 1 })
    expect((await call('encounter.waiting')).meeting.creatures).toEqual([{ monster: 'Goblin', count: 2 }])
  })

  it('shows as fought at its place once those who were met there are', async () => {
    const { call, hall, go, contents, told } = await crypt()
    await go(hall)
    await call('rooms.meet', { only: 1 })
    const fightId = await call('encounter.fight', { id: (await call('encounter.waiting')).id, begin: true })
    await call('fight.end', { fightId })
    expect((await contents()).fights).toEqual([
      { id: fightId, name: 'The fight at Hall', status: 'ended', foes: '2 × Goblin' }
    ])
    expect(await told()).not.toContain('Hall')
    expect((await contents()).creatures.map(({ beaten }) => beaten)).toEqual([false, false])
  })

  it('marks the beaten until that is undone, and meets the rest, or them again', async () => {
    const { call, hall, go, contents } = await crypt()
    const beaten = async () => (await contents()).creatures.map((one) => one.beaten)
    async function meet(only = null) {
      await call('rooms.meet', { only })
      return (await call('encounter.waiting')).meeting.creatures.map(({ monster }) => monster)
    }
    async function win() {
      const fightId = await call('encounter.fight', { id: (await call('encounter.waiting')).id })
      for (const { id } of (await call('fight.view')).cards.filter(({ side }) => side === 'foes'))
        await call('fight.apply', { fightId, action: { kind: 'slay', actorIds: [id], targetIds: [id] } })
      await call('fight.end', { fightId })
    }
    await go(hall)
    await meet(1)
    await win()
    expect(await beaten()).toEqual([false, true])
    await call('campaign.undo')
    expect(await beaten()).toEqual([false, false])
    await call('campaign.redo')
    expect([await meet(1), await meet()]).toEqual([['Goblin'], ['Ghoul']])
    await win()
    expect([await beaten(), await meet()]).toEqual([
      [true, true],
      ['Ghoul', 'Goblin']
    ])
  })
})

describe('a trap', () => {
  const STUN = { kind: 'condition', name: 'Choking', lasts: 'rounds', rounds: '5' }

  it('halves its damage and spares its effects on a save, and is undone whole', async () => {
    const { call, hall, ann, pim, go, spring, health, contents, told } = await crypt()
    const trap = await call('traps.add', {
      pageId: hall,
      name: 'Spores',
      damage: '2d4',
      half: true,
      effects: [STUN]
    })
    await go(hall)
    expect(await told()).not.toMatch(/Spores|trap/)
    await spring(trap, [ann, pim], [2, [3, 4], 19, [1, 4]])
    expect(await health(ann)).toMatchObject({ damage: 7, conditions: [{ name: 'Choking' }] })
    expect(await health(pim)).toMatchObject({ damage: 2, conditions: [] })
    expect((await contents()).traps[0].state).toBe('sprung')
    expect(await told()).toContain('Ann is caught by a trap (Spores) and takes 7.')
    expect(await told()).not.toContain('Hall')
    expect((await call('world.past', { id: hall })).moments[0].title).toBe('A trap is sprung: Spores.')
    await expect(spring(trap, [ann], [2, [1, 1]])).rejects.toThrow(/already sprung/)
    await call('campaign.undo')
    expect([(await health(ann)).damage, (await contents()).traps[0].state]).toEqual([0, 'hidden'])
  })

  it('hits AC 10 on a 5 with THAC0 15, for the damage that the DM lets stand', async () => {
    const { call, hall, ann, pim, go, spring, health } = await crypt()
    const trap = await call('traps.add', { pageId: hall, by: 'attack', thac0: 15 })
    await go(hall)
    await spring(trap, [ann, pim], [4, 5, 6], { review: { [`trap-${pim}#0`]: { amount: 3 } } })
    expect([(await health(ann)).damage, (await health(pim)).damage]).toEqual([0, 3])
  })

  it('is found in secret, disarmed, reset unseen, and sprung on a thief who rolls 96', async () => {
    const { call, hall, pim, go, play, contents, told, health, recap } = await crypt()
    const trap = await call('traps.add', { pageId: hall, name: 'Needle', by: 'sure', damage: '2' })
    const state = async () => (await contents()).traps[0].state
    const work = (kind, face) => play(kind, trap, { actorIds: [pim] }, [face])
    await go(hall)
    await work('findTrap', 96)
    expect(await state()).toBe('hidden')
    expect(await told()).not.toMatch(/Needle|trap/)
    await work('findTrap', 1)
    await work('disarmTrap', 95)
    expect(await state()).toBe('found')
    await work('disarmTrap', 1)
    expect(await state()).toBe('disarmed')
    await call('traps.mark', { id: trap, state: 'hidden' })
    expect(await told()).toContain('Pim disarms a trap: Needle.')
    expect(await told()).not.toContain('reset')
    await work('disarmTrap', 96)
    expect([await state(), (await health(pim)).damage]).toEqual(['sprung', 2])
    expect(await recap()).toBe('Last time, you went exploring.')
  })

  it('cannot be sprung from another place', async () => {
    const { call, hall, well, ann, go, spring } = await crypt()
    const trap = await call('traps.add', { pageId: hall })
    await call('traps.add', { pageId: well })
    await go(well)
    await expect(spring(trap, [ann], [])).rejects.toThrow(/not where the party is/)
  })
})
