import { describe, expect, it } from 'vitest'
import { testBackend, testCampaign } from '../../testing/testBackend'
import { everyMonster } from '../../testing/wholeKinds'

const NUMBERS = { ac: 7, thac0: 20, hitPoints: '6', attacks: '1d6' }

async function emptyFight(preset = 'book') {
  const app = await testCampaign(preset)
  const fightId = await app.call('fight.create', { name: 'Brawl' })
  const add = (name, numbers = {}) =>
    app.call('fight.addByNumbers', { fightId, name, ...NUMBERS, ...numbers })
  return { ...app, fightId, add, cards: async () => (await app.call('fight.view')).cards }
}

async function sampleFight() {
  const app = testBackend()
  await app.call('campaign.sample', { bare: true })
  const { fight, cards } = await app.call('fight.view')
  const id = Object.fromEntries(cards.map((card) => [card.name, card.id]))
  const apply = (action, more = {}) => app.call('fight.apply', { fightId: fight.id, action, ...more })
  await apply({ kind: 'openRound' }, { rollAll: true })
  const hurt = (name, amount) =>
    apply({ kind: 'damage', actorIds: [id[name]], targetIds: [id[name]], choices: { amount } })
  const card = async (name) => (await app.call('fight.view')).cards.find((one) => one.name === name)
  return { ...app, fightId: fight.id, id, apply, hurt, card }
}

describe('adding combatants', () => {
  it('makes “4 bandits” four numbered ones, each with its own hit points, and numbers on from them', async () => {
    const { add, cards } = await emptyFight()
    await add('4 bandits', { hitPoints: '10d100' })
    await add('bandit')
    const added = await cards()
    expect(added.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5].map((number) => `Bandit ${number}`))
    expect(new Set(added.map(({ maxHp }) => maxHp)).size).toBe(5)
  })

  it.each([
    ['2 wolves', ['Wolf 1', 'Wolf 2']],
    ['2 men-at-arms', ['Man-at-arms 1', 'Man-at-arms 2']],
    ['Cyrus', ['Cyrus']],
    ['Cyrus\u202e', ['Cyrus']],
    ['<b>Bob</b>; DROP TABLE', ['<b>Bob</b>; DROP TABLE']]
  ])('reads %j', async (typed, names) => {
    const { add, cards } = await emptyFight()
    await add(typed)
    expect((await cards()).map(({ name }) => name)).toEqual(names)
  })

  it.each([
    ['name', '201 rats', {}],
    ['name', '0 rats', {}],
    ['hitPoints', 'Rat', { hitPoints: 'lots' }],
    ['hitPoints', 'Rat', { hitPoints: '0' }],
    ['attacks', 'Rat', { attacks: '1d' }],
    ['ac', 'Rat', { ac: 99 }]
  ])('refuses a bad %s and adds nobody', async (field, name, numbers) => {
    const { add, cards } = await emptyFight()
    await expect(add(name, numbers)).rejects.toMatchObject({ code: 'invalid', field })
    expect(await cards()).toEqual([])
  })

  it('keeps typed numbers as typed under every house rule', async () => {
    const { add, cards } = await emptyFight('all')
    await add('Golem', { ac: -2, hitPoints: '40' })
    expect(await cards()).toMatchObject([{ maxHp: 40, facts: ['AC −2'] }])
  })

  it('gives reinforcements the last turn of the round, and leaves the present turn alone', async () => {
    const { call, fightId } = await sampleFight()
    const before = await call('fight.view')
    await call('fight.addMonsters', { fightId, key: 'wolf', count: 2 })
    const after = await call('fight.view')
    expect(after.actingId).toBe(before.actingId)
    expect(after.cards.slice(-2).map(({ name, turn }) => [name, turn.heading])).toEqual([
      ['Wolf 1', 'Joining'],
      ['Wolf 2', 'Joining']
    ])
  })
})

describe('a fight in the campaign', () => {
  it.each([
    ['party', 'Round 1 begins: Orc is first.'],
    ['foes', 'Round 1 begins: Ann is the first who can act.']
  ])('says who is first as the screen has it, with the %s surprised', async (surprise, told) => {
    const { call, fightId, add } = await emptyFight()
    await add('Orc')
    await add('Ann', { side: 'party' })
    const action = { kind: 'openRound', choices: { surprise } }
    const { asked } = await call('fight.propose', { fightId, action, rollAll: true })
    // The foes roll 1 and the party 10.
    const answers = Object.fromEntries(
      asked.map(({ question: { key } }) => [key, { faces: [key.includes('foes') ? 1 : 10] }])
    )
    await call('fight.apply', { fightId, action, answers })
    expect((await call('history.list', { limit: 1 })).entries[0].summary).toBe(told)
  })

  it('applies nothing while a die is missing, or over an objection that was not overruled', async () => {
    const { apply, id, call, fightId } = await sampleFight()
    const attack = { kind: 'attack', actorIds: [id.Pip], targetIds: [id['Bandit 1']] }
    await expect(apply(attack)).rejects.toThrow('A die is still missing')
    const { pending } = await call('fight.propose', { fightId, action: attack })
    const answers = { [pending.key]: { passed: false } }
    await apply(attack, { answers })
    await expect(apply(attack, { answers })).rejects.toThrow('Pip has no attack left')
    await apply(attack, { answers, overrule: true })
    const [overruled, first] = (await call('history.list', { fightId })).entries
    expect([first.result, first.naturalD20, overruled.detail.overruled]).toEqual([
      'miss',
      undefined,
      ['Pip has no attack left this round.']
    ])
  })

  it.each(['2-12', '-3'])('refuses damage typed as %s, which would come to nothing', async (amount) => {
    const { hurt } = await sampleFight()
    await expect(hurt('Ragna', amount)).rejects.toMatchObject({ code: 'invalid', field: 'amount' })
  })

  it('shares a character’s hurts between open fights and the sheet, and keeps an ended fight as it was', async () => {
    const { call, hurt, card, fightId } = await sampleFight()
    await hurt('Oswin', '4')
    await call('fight.end', { fightId })
    const [other] = await call('fight.list')
    await call('fight.show', { fightId: other.id })
    const { hp, characterId } = await card('Oswin')
    expect(hp).toBe(4 + 3 + 4 - 4)
    await call('party.heal', { id: characterId, amount: 4 })
    await call('fight.show', { fightId })
    expect((await card('Oswin')).hp).toBe(7)
  })

  it('sums up an ended fight without what was undone, and counts XP for the foes overcome', async () => {
    const { call, hurt, apply, id, fightId } = await sampleFight()
    await hurt('Ragna', '5')
    await hurt('Ragna', '7')
    expect(await call('campaign.undo')).toBe('Ragna takes 7.')
    await apply({
      kind: 'surrender',
      actorIds: [id['Bandit 1']],
      targetIds: [id['Bandit 1'], id['Bandit 2']]
    })
    await call('fight.end', { fightId })
    const { rows, xp } = await call('fight.summary', { fightId })
    const bandit = (await everyMonster(call)).find(({ key }) => key === 'bandit').statBlock
    expect([rows.find(({ name }) => name === 'Ragna').taken, xp]).toEqual([5, 2 * bandit.xp])
    await expect(hurt('Ragna', '1')).rejects.toThrow('has ended')
  })

  it('resumes a paused fight at the same turn after a restart', async () => {
    const { call, backend, dataDir, fightId } = await sampleFight()
    await call('fight.pause', { fightId })
    const [view, { path }] = [await call('fight.view'), await call('campaign.status')]
    backend.close()
    const later = testBackend({ dataDir })
    await later.call('campaign.open', { path })
    expect(await later.call('fight.view')).toEqual(view)
  })

  it('moves on when whoever is acting is removed', async () => {
    const { call } = await sampleFight()
    const { cards } = await call('fight.view')
    await call('fight.removeCombatant', { id: cards[0].id })
    expect((await call('fight.view')).actingId).toBe(cards[1].id)
  })

  it('opens only files that the welcome screen lists', async () => {
    const { call, dataDir } = await emptyFight()
    await expect(call('campaign.open', { path: `${dataDir}/elsewhere.critbook` })).rejects.toMatchObject({
      code: 'forbidden'
    })
  })
})

it('takes a voided fire blow’s burns back with its hit points', async () => {
  const { call, fightId, cards } = await emptyFight()
  await call('fight.addMonsters', { fightId, key: 'troll', count: 1 })
  const [{ id, maxHp }] = await cards()
  const apply = (action) => call('fight.apply', { fightId, action, rollAll: true })
  const hurt = (amount, burns) =>
    apply({ kind: 'damage', actorIds: [id], targetIds: [id], choices: { amount, burns } })
  await apply({ kind: 'openRound' })
  await hurt('3', false)
  await hurt('7', true)
  const [fire] = (await call('history.list', { kinds: ['damage'] })).entries
  await call('history.correct', { id: fire.id, facts: null, takeOffer: true })
  await apply({ kind: 'endRound' })
  expect((await cards())[0].hp).toBe(maxHp)
})
