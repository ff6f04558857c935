import { describe, expect, it } from 'vitest'
import { PARTY } from '@shared/treasure/holders'
import { thingKey } from '@shared/treasure/views'
import { thingsCampaign } from '../../testing/testThings'

describe('adding and giving', () => {
  it('adds things and coins as one step, stacks like with like, and totals them', async () => {
    const { call, ann, add, held, list, coins } = await thingsCampaign()
    await add(ann, '3 torches, 100 gp')
    await add(ann, '2 torches, a stuffed owl, 50 gp')
    expect(await held(ann)).toEqual(['1 Stuffed owl', '5 Torch'])
    // Five torches of a pound and a copper each, and 150 coins at 50 to the pound.
    expect((await list(ann)).totals).toEqual({ things: 2, weight: 800, value: 5, unweighed: 1, unvalued: 1 })
    await call('campaign.undo')
    expect([await held(ann), await coins(ann)]).toEqual([['3 Torch'], { gp: 100 }])
  })

  it('gives some or all, and no more than there are', async () => {
    const { ann, bo, add, move, held, said } = await thingsCampaign()
    await add(ann, '5 torches')
    await move('give', ann, 'Torch', { toId: bo, count: 2 })
    expect(await said()).toBe('Ann gives two torches to Bo.')
    await expect(move('give', ann, 'Torch', { toId: bo, count: 4 })).rejects.toThrow('there are only 3')
    await expect(move('give', ann, 'Torch', { toId: ann })).rejects.toThrow('already')
    await move('give', ann, 'Torch', { toId: bo })
    expect([await held(ann), await held(bo)]).toEqual([[], ['5 Torch']])
  })

  it('keeps apart what has charges or a story of its own', async () => {
    const { ann, bo, add, move, held } = await thingsCampaign()
    for (const holder of [ann, ann, bo]) await add(holder, 'wand of fire, dagger')
    await move('give', bo, 'Dagger', { toId: ann })
    expect(await held(ann)).toEqual(['2 Dagger', '1 Dagger', '1 Wand of fire', '1 Wand of fire'])
  })

  it('splits, counts and drops', async () => {
    const { ann, add, move, held } = await thingsCampaign()
    await add(ann, '3 torches')
    await expect(move('split', ann, 'Torch', { count: 3 })).rejects.toThrow('fewer than the 3')
    await move('split', ann, 'Torch', { count: 2 })
    expect(await held(ann)).toEqual(['1 Torch', '2 Torch'])
    expect(await move('recount', ann, 'Torch', { by: -1 })).toEqual({ id: null, said: 'Ann drops a torch.' })
    await move('recount', ann, 'Torch', { by: 1 })
    expect(await held(ann)).toEqual(['3 Torch'])
  })

  it('finds who has a thing, however it is asked', async () => {
    const { call, ann, mule, inn, add } = await thingsCampaign()
    await add(mule, 'wand of fire')
    await add(inn, 'wand of fear, torch')
    await add(ann, 'torch')
    const who = async (text) => (await call('things.find', { text })).found.map(({ holder }) => holder.name)
    expect(await who('Who has the WAND?')).toEqual(['Mule', 'The Boar'])
    expect(await who('torches')).toEqual(['Ann', 'The Boar'])
    expect(await who('who has')).toEqual([])
  })
})

describe('containers', () => {
  async function packed() {
    const app = await thingsCampaign()
    const { ann, add, move, thing } = app
    await add(ann, 'backpack, 2 small sacks, 20 torches')
    const into = async (name) => ({ into: (await thing(ann, name)).id })
    await move('put', ann, 'Torch', { count: 4, ...(await into('Sack (small)')) })
    await move('put', ann, 'Sack (small)', await into('Backpack'))
    return { ...app, into }
  }

  it('fills one of several, nests, and never goes inside itself', async () => {
    const { ann, held, move, into } = await packed()
    expect(await held(ann)).toEqual([
      '1 Backpack',
      '-1 Sack (small)',
      '--4 Torch',
      '1 Sack (small)',
      '16 Torch'
    ])
    for (const name of ['Backpack', 'Sack (small)'])
      await expect(move('put', ann, 'Backpack', await into(name))).rejects.toThrow('inside itself')
    await move('put', ann, 'Torch', { into: null })
    expect(await held(ann)).toEqual(['1 Backpack', '-1 Sack (small)', '1 Sack (small)', '20 Torch'])
  })

  it('warns of too much, and takes it all the same', async () => {
    const { call, ann, mule, add, list, into } = await packed()
    const { id } = (await list(ann)).rows.at(-1).thing
    const { warning } = await call('things.put', { holderId: ann, id, ...(await into('Sack (small)')) })
    expect(warning).toBe('Sack (small) has 20 lb in it, and holds 15 lb.')
    expect((await add(mule, '101 torches')).warning).toBe('Mule has 101 lb, and can carry 100 lb.')
  })

  it('takes its contents along, and the history lists them', async () => {
    const { call, ann, bo, held, move } = await packed()
    await move('give', ann, 'Backpack', { toId: bo })
    expect(await held(bo)).toEqual(['1 Backpack', '-1 Sack (small)', '--4 Torch'])
    await move('drop', bo, 'Backpack')
    const [entry] = (await call('history.list', { limit: 1 })).entries
    expect(entry.summary).toBe('Bo drops a backpack (with 2 things inside).')
    expect(entry.detail.effects.toSorted()).toEqual(['4 × Torch', 'Backpack', 'Sack (small)'])
    expect(await held(bo)).toEqual([])
  })

  it('spills when it is edited into something else', async () => {
    const { ann, held, edit } = await packed()
    await edit(ann, 'Sack (small)', { container: null, name: 'Rag' })
    expect((await held(ann)).slice(0, 3)).toEqual(['1 Backpack', '-1 Rag', '-4 Torch'])
  })
})

describe('buying and selling', () => {
  it('prices from the lists, objects to a short purse, and can owe the rest', async () => {
    const { call, ann, inn, add, held, coins, said } = await thingsCampaign()
    await add(ann, '10 gp')
    // A long sword is 15 gp and a torch 1 cp.
    expect(await call('things.price', { text: 'long sword, 3 torches, a map' })).toEqual({
      price: 1503,
      unpriced: ['Map']
    })
    await expect(call('things.price', { text: '1d4 torches' })).rejects.toThrow('not dice')
    const deal = {
      holderId: ann,
      text: 'long sword',
      price: { gp: 15 },
      other: { id: inn, name: 'The Boar' }
    }
    await expect(call('things.buy', deal)).rejects.toMatchObject({ field: 'ifShort' })
    expect(await held(ann)).toEqual([])
    await call('things.buy', { ...deal, ifShort: 'owe' })
    expect(await said()).toBe('Ann buys a long sword from The Boar for 15 gp, with 5 gp owing.')
    expect([await held(ann), await coins(ann)]).toEqual([['1 Long sword'], {}])
  })

  it('pays the party for what a mule carried, and one character for what another buys', async () => {
    const { call, ann, bo, mule, add, move, held, coins } = await thingsCampaign()
    await add(mule, '3 rubies 50 gp each')
    await add(ann, 'dagger')
    await add(bo, '5 gp')
    await call('things.sell', {
      holderId: mule,
      id: (await call('things.find', { text: 'rub' })).found[0].id,
      count: 2,
      price: { gp: 90 }
    })
    await move('sell', ann, 'Dagger', { price: { gp: 2 }, other: { id: bo, name: 'Bo' } })
    expect(await Promise.all([PARTY, ann, bo].map(coins))).toEqual([{ gp: 90 }, { gp: 2 }, { gp: 3 }])
    expect(await held(bo)).toEqual(['1 Dagger'])
    expect((await call('ledger.list')).entries.map(({ reason }) => reason)).toContain('Sold a dagger')
  })
})

describe('arms', () => {
  it('are ready at once, in an open fight too, and keep their story', async () => {
    const { call, ann, bo, add, edit, move, thing, sheet } = await thingsCampaign()
    await add(ann, 'long sword +1')
    await edit(ann, 'Long sword +1', { story: ['taken from the bandit captain'], kills: 14 })
    await call('fight.create', { name: 'The ford' })
    await move('give', ann, 'Long sword +1', { toId: bo })
    expect(await thing(bo, 'Long sword +1')).toMatchObject({
      story: ['taken from the bandit captain', 'given by Ann to Bo'],
      kills: 14
    })
    expect((await sheet(ann)).character.weapons).toEqual([])
    const selectedId = (await call('fight.view')).cards.find(({ name }) => name === 'Bo').id
    expect((await call('fight.view', { selectedId })).selected.weapon.name).toMatch(/^Long sword/)
  })

  it('wearing a suit takes off the other, which keeps its magic and its damage', async () => {
    const { call, ann, add, move, thing, sheet, said } = await thingsCampaign()
    const ac = async () => (await call('party.list')).find(({ id }) => id === ann).ac
    await add(ann, 'chain mail +2, plate mail')
    expect(await ac()).toBe(10)
    expect((await move('wield', ann, 'Chain mail +2', { inUse: true })).id).toBe('armour')
    expect(await ac()).toBe(3)
    await call('party.edit', { id: ann, changes: [{ op: 'set', path: ['health', 'armourDents'], value: 1 }] })
    await move('wield', ann, 'Plate mail', { inUse: true })
    expect(await said()).toBe('Ann puts on plate mail in place of chain mail +2.')
    expect((await sheet(ann)).character.health.armourDents).toBe(0)
    expect((await thing(ann, 'Chain mail +2')).armour).toMatchObject({ magicPlus: 2, dents: 1 })
    await move('wield', ann, 'Chain mail +2', { inUse: true })
    expect(await ac()).toBe(4)
    await move('restore', ann, 'Chain mail +2')
    expect(await ac()).toBe(3)
  })

  it.each(['dropped', 'destroyed'])(
    'a weapon that is %s in a fight cannot be passed on or packed',
    async (fate) => {
      const { call, ann, bo, add, move, thing, held } = await thingsCampaign()
      await add(ann, 'long sword, backpack')
      const rows = [{ from: 1, to: 2, text: fate, effects: [{ kind: 'weapon', who: 'self', fate }] }]
      const chart = await call('chart.create', { charts: [{ name: 'Mishaps', dice: '1d2', rows }] })
      const fightId = await call('fight.create', { name: 'The ford' })
      const ids = [(await call('fight.view')).cards.find(({ name }) => name === 'Ann').id]
      const action = { kind: 'chart', actorIds: ids, targetIds: ids, choices: { chart, row: 1 } }
      await call('fight.apply', { fightId, action, rollAll: true, overrule: true })

      const into = (await thing(ann, 'Backpack')).id
      for (const [command, more] of [
        ['give', { toId: bo }],
        ['sell', { price: {} }],
        ['put', { into }],
        ['wield', { inUse: false }]
      ])
        await expect(move(command, ann, 'Long sword', more)).rejects.toThrow(fate)
      await add(ann, 'long sword')
      await call('things.giveAll', { holderId: ann, toId: bo })
      expect([await held(ann), await held(bo)]).toEqual([['1 Long sword'], ['1 Long sword', '1 Backpack']])
      await move('drop', ann, 'Long sword')
      expect(await held(ann)).toEqual([])
    }
  )

  it('a plain name follows the plus, and a kind that is in no list is refused', async () => {
    const { ann, add, edit, thing, held } = await thingsCampaign()
    await add(ann, 'dagger')
    const { weapon } = await thing(ann, 'Dagger')
    await expect(edit(ann, 'Dagger', { weapon: { ...weapon, weapon: 'Laser' } })).rejects.toThrow(
      'not on the list'
    )
    await edit(ann, 'Dagger', { weapon: { ...weapon, magicPlus: 2 } })
    expect(await held(ann)).toEqual(['1 Dagger +2'])
  })
})

describe('editing', () => {
  it('logs a change of charges, and lands on nothing once the thing has changed hands', async () => {
    const { call, ann, bo, add, move, thing, said } = await thingsCampaign()
    await add(ann, 'wand of fire (12 charges)')
    const record = thingKey(ann, (await thing(ann, 'Wand of fire')).id)
    const { path: campaign } = await call('campaign.status')
    const save = (from, to) =>
      call('edit.save', {
        edits: [{ id: `e${to}`, campaign, kind: 'thing', record, changes: [{ path: ['charges'], from, to }] }]
      })
    expect(await save(12, 9)).toEqual([{ is: 'saved' }])
    expect(await said()).toBe('The charges of Wand of fire, with Ann, are changed from 12 to 9.')
    await move('give', ann, 'Wand of fire', { toId: bo })
    await add(ann, 'wand of fire (9 charges)')
    expect(await save(9, 1)).toEqual([{ is: 'gone' }])
  })

  it('lets an own item stand in for a built-in one, until it is removed', async () => {
    const { call, ann, add, list } = await thingsCampaign()
    const { item } = await call('items.get', { key: 'Torch' })
    const { id } = await call('items.save', { item: { ...item, weight: 250 } })
    expect((await call('items.save', { item, apart: true })).name).toBe('Torch 2')
    await expect(call('items.save', { item })).rejects.toThrow('already has')
    const { rows } = await call('catalogue.page', { kind: 'item', text: 'torch', namesOnly: true })
    expect(rows.map(({ name, builtIn }) => [name, builtIn])).toEqual([
      ['Torch', false],
      ['Torch 2', false]
    ])
    expect(await call('things.suggest', { text: 'torc' })).toEqual(['Torch', 'Torch 2'])
    await add(ann, '2 torches')
    await call('items.remove', { id })
    expect((await list(ann)).totals.weight).toBe(500)
    expect((await call('items.get', { key: `own-${id}`, name: 'Torch' })).item.weight).toBe(100)
  })
})

describe('holders that go', () => {
  it('a mount and a page give everything back to the party, and undo returns it', async () => {
    const { call, mule, inn, add, held, coins } = await thingsCampaign()
    await add(mule, '2 torches, 5 gp')
    await add(inn, '3 torches, 7 sp')
    await call('mounts.remove', { id: mule })
    expect(await call('world.remove', { id: inn })).toBe(
      'The page The Boar is deleted. The party takes back 1 thing and 7 sp.'
    )
    expect([await held(PARTY), await coins(PARTY)]).toEqual([['5 Torch'], { gp: 5, sp: 7 }])
    expect((await call('treasure.holders')).map(({ name }) => name)).toEqual(['The party', 'Ann', 'Bo'])
    await call('campaign.undo')
    await call('campaign.undo')
    expect(await Promise.all([PARTY, mule, inn].map(held))).toEqual([[], ['2 Torch'], ['3 Torch']])
  })

  it('a deleted character leaves a hoard, unless it had only plain arms', async () => {
    const { call, ann, bo, add, coins } = await thingsCampaign()
    await add(ann, 'wand of fire, 9 gp')
    await add(bo, 'dagger')
    expect(await call('party.remove', { id: bo })).toBe('Bo is deleted.')
    expect(await call('party.remove', { id: ann })).toContain('What Ann left')
    const [{ holder }] = (await call('things.find', { text: 'wand' })).found
    expect([holder.kind, await coins(holder.id), await coins(PARTY)]).toEqual(['hoard', { gp: 9 }, {}])
  })

  it('a page that is emptied is no longer a holder', async () => {
    const { call, ann, inn, add, move } = await thingsCampaign()
    await add(inn, 'torch')
    await move('give', inn, 'Torch', { toId: ann })
    expect((await call('treasure.holders')).map(({ kind }) => kind)).not.toContain('store')
  })
})

it('tells the players no true name and no secret page', async () => {
  const { call, delivered, ann, bo, inn, edit, move } = await thingsCampaign()
  await call('things.add', { holderId: ann, text: 'wand of fire, dagger +2, torch', identified: false })
  await edit(ann, 'Wand of fire', { looksLike: 'Charred stick' })
  await move('give', ann, 'Wand of fire', { toId: bo })
  await move('give', ann, 'Torch', { toId: inn })
  await call('history.export', { format: 'markdown', edition: 'players', filter: {}, job: 'test' })
  const told = String(delivered[0].bytes)
  expect(told).toContain('Ann gives a charred stick to Bo.')
  expect(told).not.toMatch(/Wand of fire|\+2|Boar/i)
})

it('world search, links and “used by” pass over things, mounts and items', async () => {
  const { call, mule, inn, add } = await thingsCampaign()
  await call('items.save', { item: { name: 'Mule whistle', notes: 'From [[The Boar]]' } })
  const { id } = await call('spells.save', { spell: { name: 'Bray', effects: [] } })
  await call('items.save', { item: { name: 'Horn', powers: [{ spell: 'Bray' }] } })
  await add(mule, 'horn')
  expect((await call('world.search', { text: 'mule' })).map(({ kind }) => kind)).toEqual(['entry'])
  expect(await call('world.complete', { text: 'mule' })).toEqual([])
  expect((await call('world.backlinks', { id: inn, limit: 5 })).found).toEqual([])
  await expect(call('spells.remove', { id })).rejects.toThrow('used by the item Horn and Mule')
})

it('pages and searches a store of 5,000 things, and refuses one more', async () => {
  const { call, inn, add } = await thingsCampaign()
  for (let batch = 0; batch < 5; batch++)
    await add(inn, Array.from({ length: 1000 }, (_, at) => `relic no${batch * 1000 + at}x`).join(', '))
  const { found, rows } = await call('things.list', { holderId: inn, from: 4998 })
  expect([found, rows.map(({ thing }) => thing.name)]).toEqual([5000, ['Relic no4998x', 'Relic no4999x']])
  expect((await call('things.list', { holderId: inn, text: 'no777x' })).found).toBe(1)
  await expect(add(inn, 'torch')).rejects.toThrow('no more than 5,000')
}, 60_000)
