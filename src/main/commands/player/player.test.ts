import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { commands } from '@shared/commands'
import { Refusal } from '@shared/errors'
import { testBackend, testCampaign } from '../../testing/testBackend'
import { PlayerGate } from './playerGate'

/** Ragna, and foes with AC 4 and 40 hit points, watched from a player screen. The Lurker is hidden. */
async function table(names = ['Ogre', 'Lurker', 'Wolf'], preset = 'brunborg') {
  const faces = []
  const app = await testCampaign(preset, { dice: (sides) => Math.min(sides, faces.shift() ?? 3) })
  const { call } = app
  await call('party.create', { character: RAGNA })
  const fightId = await call('fight.create', { name: 'Secret ambush' })
  for (const name of names) {
    const numbers = { ac: 4, thac0: 15, hitPoints: '40', attacks: '1d8' }
    await call('fight.addByNumbers', { fightId, name, hidden: name === 'Lurker', ...numbers })
  }
  const ids = Object.fromEntries((await call('fight.view')).cards.map(({ name, id }) => [name, id]))
  const view = () => call('player.view', {}, { role: 'player' })
  const act = (kind, by, on, choices) => {
    const action = { kind, actorIds: by && [ids[by]], targetIds: on && [ids[on]], choices }
    return call('fight.apply', { fightId, action, rollAll: true, overrule: true })
  }
  const notices = []
  app.backend.listen('player', (notice) => notices.push(JSON.parse(notice)))
  return {
    ...app,
    fightId,
    ids,
    view,
    act,
    notices,
    /** The party wins initiative unless told otherwise. The foes go in the order given. */
    open: (rolls = [1, 10]) => (faces.splice(0, Infinity, ...rolls), act('openRound')),
    swing: (by, on, rolls) => (faces.splice(0, Infinity, ...rolls), act('attack', by, on)),
    hide: (name, hidden = true) => call('fight.editCombatant', { id: ids[name], hidden }),
    acting: async () => (await view()).fight.order.find(({ turn }) => turn === 'acting')?.name,
    spectacle: async () => (await view()).fight.spectacle
  }
}

const RAGNA = {
  name: 'Ragna',
  race: 'human',
  classes: [{ class: 'fighter', level: 3 }],
  abilities: { str: 12, dex: 12, con: 12, int: 9, wis: 10, cha: 11, siz: 12 },
  weapons: [{ weapon: 'long sword', slots: 1 }]
}
/** An open-ended 20 and 6. */
const CRITICAL = [20, 6]

describe('the player screen', () => {
  it('is calm with no campaign, and while a fight is prepared, paused or over', async () => {
    expect(await testBackend().call('player.view', {}, { role: 'player' })).toEqual({
      campaign: null,
      fight: null
    })
    const { view, open, call, fightId } = await table()
    const calm = { campaign: { name: 'Test', day: 1, date: 'Day 1' }, fight: null }
    expect(await view()).toEqual(calm)
    await open()
    expect((await view()).fight.round).toBe(1)
    await call('fight.pause', { fightId })
    expect(await view()).toEqual(calm)
    await call('fight.end', { fightId })
    expect(await view()).toEqual(calm)
  })

  it('lists the coming events that the players know of, and no others', async () => {
    const { view, call } = await table()
    await call('calendar.addEvent', { title: 'The fair%% and the theft%%', day: 5, known: true })
    await call('calendar.addEvent', { title: 'The raid', day: 3 })
    await call('calendar.addEvent', { title: 'Last week', day: 0, known: true })
    expect((await view()).coming).toEqual([{ title: 'The fair', date: 'Day 5' }])
  })

  it('shows the order without the hidden, and a foe’s state in words alone', async () => {
    const { view, open, act } = await table()
    await open()
    const ogre = async () => (await view()).fight.order[1]
    expect((await view()).fight.order.map(({ name, turn }) => `${name} ${turn}`)).toEqual([
      'Ragna acting',
      'Ogre next',
      'Wolf waiting'
    ])
    expect(await ogre()).toEqual({ name: 'Ogre', side: 'foes', hurt: 'unhurt', fate: null, turn: 'next' })
    for (const [amount, state] of [
      [1, { hurt: 'hurt' }],
      [18, { hurt: 'hurt' }],
      [1, { hurt: 'badly hurt', fate: null }],
      [20, { fate: 'slain' }]
    ]) {
      await act('damage', 'Ogre', 'Ogre', { amount: String(amount) })
      expect(await ogre()).toMatchObject(state)
    }
  })

  it('can run no command but its own', async () => {
    const { send } = await table()
    const allowed = []
    for (const name of Object.keys(commands)) {
      if ((await send(name, {}, { role: 'player' })).error?.code !== 'forbidden') allowed.push(name)
    }
    expect(allowed).toEqual(['player.view', 'player.handout'])
  })

  it('hears nothing of a change that it cannot see, even by the revision', async () => {
    const { open, act, swing, send, call, notices, fightId, backend } = await table()
    await open()
    await act('damage', 'Lurker', 'Lurker', { amount: '30' })
    await swing('Lurker', 'Ragna', [2])
    await call('fight.edit', { fightId, notes: 'A trap' })
    expect(notices).toEqual([{ kind: 'changed', revision: 1 }])
    for (const command of ['player.view', 'fight.view'])
      expect((await send(command, {}, { role: 'player' })).revision).toBe(1)
    expect(JSON.parse(backend.reply({ error: new Refusal('forbidden', 'No.') })).revision).toBe(0)
  })

  it('is not told what went wrong', () => {
    const error = { code: 'not-found', message: 'The Lurker is not in this fight.' }
    expect(JSON.stringify(new PlayerGate().screened({ ok: false, error, revision: 9 }))).not.toMatch(
      /Lurker|9/
    )
  })
})

describe('a hidden creature’s turn', () => {
  it.each([
    ['between two others', ['Ogre', 'Lurker', 'Wolf'], 'Wolf'],
    ['at the round’s end', ['Ogre', 'Lurker'], undefined]
  ])('changes nothing when it comes %s', async (_when, names, after) => {
    const { open, act, view, notices, acting } = await table(names)
    await open()
    await act('nextTurn')
    const [before, heard] = [await view(), notices.length]
    await act('nextTurn')
    expect([await view(), notices.length, await acting()]).toEqual([before, heard, 'Ogre'])
    await act('nextTurn')
    expect([notices.length, await acting()]).toEqual([heard + 1, after])
  })

  it('holds back a round that opens with it', async () => {
    const { open, act, notices, acting } = await table(['Lurker', 'Ogre'])
    await open([10, 1])
    expect(notices).toEqual([])
    await act('nextTurn')
    expect([notices.length, await acting()]).toEqual([1, 'Ogre'])
  })

  it('lets a wound that it deals be seen, and a combatant be hidden meanwhile', async () => {
    const { open, act, swing, view, notices, hide } = await table(['Lurker', 'Ogre'])
    await open()
    await act('nextTurn')
    await swing('Lurker', 'Ragna', [10, 5])
    const [{ hp, maxHp }] = (await view()).fight.party
    expect([hp < maxHp, notices.length]).toEqual([true, 2])
    await hide('Ogre')
    expect(notices).toHaveLength(3)
  })

  it('takes away at once one who is hidden on its own turn', async () => {
    const { open, act, hide, notices, view } = await table()
    await open()
    await act('nextTurn')
    await hide('Ogre')
    expect(notices).toHaveLength(3)
    expect(JSON.stringify(await view())).not.toContain('Ogre')
  })

  it('offers no opportunity attack that only a hidden foe gives occasion for', async () => {
    const { open, act, swing, call, view, notices } = await table(['Lurker'], 'grenier')
    await open()
    // The Lurker's phase comes before the long sword's.
    await act('nextTurn')
    await swing('Ragna', 'Lurker', [2])
    const [before, heard] = [await view(), notices.length]
    await act('nextTurn')
    const { fight, actingId } = await call('fight.view')
    expect(fight.turns.find(({ done }) => !done)).toMatchObject({ kind: 'closing', combatantId: actingId })
    expect([await view(), notices.length]).toEqual([before, heard])
  })

  it('sends no notice and no name, however the fight goes', async () => {
    const names = ['Ragna', 'Ogre', 'Lurker', 'Wolf']
    const [someone, die] = [fc.constantFrom(...names), fc.integer({ min: 1, max: 20 })]
    const blow = fc.tuple(someone, someone, fc.array(fc.oneof(die, fc.constantFrom(1, 20)), { maxLength: 6 }))
    let hiddenTurns = 0
    const property = fc.asyncProperty(fc.array(blow, { minLength: 12, maxLength: 12 }), async (blows) => {
      const { open, act, swing, call, view, notices, ids } = await table(undefined, 'all')
      for (const [by, on, rolls] of blows) {
        const heard = notices.length
        await ((await call('fight.view')).actingId ? act('nextTurn') : open(rolls))
        if ((await call('fight.view')).actingId === ids.Lurker) {
          hiddenTurns++
          expect(notices).toHaveLength(heard)
        }
        if (by !== on) await swing(by, on, rolls)
        expect(JSON.stringify(await view())).not.toMatch(/Lurker|Secret/)
      }
    })
    await fc.assert(property, { numRuns: 5 })
    expect(hiddenTurns).toBeGreaterThan(0)
  })
})

describe('the latest critical or fumble', () => {
  it('gives the chart’s words, without margin or damage', async () => {
    const { open, swing, spectacle, call, fightId } = await table()
    await open()
    await swing('Ragna', 'Ogre', CRITICAL)
    const [{ detail }] = (await call('history.list', { fightId })).entries
    expect(await spectacle()).toEqual({
      result: 'critical',
      round: 1,
      sentence: 'Ragna strikes Ogre',
      readings: [detail.readings[0].text]
    })
    await swing('Wolf', 'Ragna', [1, 2])
    expect(await spectacle()).toMatchObject({ result: 'fumble', sentence: 'Wolf fumbles' })
  })

  it('passes over one with a combatant who was hidden then, or is now', async () => {
    const { open, swing, spectacle, hide } = await table()
    await open()
    await swing('Ragna', 'Ogre', CRITICAL)
    await swing('Ragna', 'Lurker', CRITICAL)
    await swing('Lurker', 'Wolf', CRITICAL)
    await hide('Lurker', false)
    expect((await spectacle()).sentence).toBe('Ragna strikes Ogre')
    await hide('Ogre')
    expect(await spectacle()).toBeNull()
  })

  it('passes over one that is undone or void', async () => {
    const { open, swing, spectacle, call, fightId } = await table()
    await open()
    await swing('Ragna', 'Ogre', CRITICAL)
    const [{ id }] = await call('fight.log', { fightId })
    await swing('Ragna', 'Wolf', CRITICAL)
    await call('campaign.undo')
    expect((await spectacle()).sentence).toBe('Ragna strikes Ogre')
    await call('history.correct', { id, facts: null })
    expect(await spectacle()).toBeNull()
  })
})
