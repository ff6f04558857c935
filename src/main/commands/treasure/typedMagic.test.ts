import { expect, it } from 'vitest'
import { thingsCampaign } from '../../testing/testThings'

const looks = async (app, text, hiding) =>
  (await app.call('treasure.readHaul', { text, hiding })).map(({ looksLike }) => looksLike)

it('hides magic that is on no list, under its noun', async () => {
  const app = await thingsCampaign()
  const magic = {
    'necklace of strangulation': 'Necklace',
    'cloak of poisonousness': 'Cloak',
    'bag of devouring': 'Bag',
    'sword of sharpness': 'Sword',
    'cursed scroll': 'Scroll',
    'helm of opposite alignment': 'Helm',
    'bracers AC 6': 'Bracers',
    '5 arrows +1': 'Arrow',
    'dagger of venom': 'Dagger',
    'spear (cursed)': 'Spear'
  }
  const text = Object.keys(magic).join(', ')
  expect(await looks(app, text, 'magic')).toEqual(Object.values(magic))
  expect(await looks(app, 'bag of flour, flask of oil, ring of keys, necklace of pearls', 'magic')).toEqual(
    Array(4).fill(null)
  )

  await app.call('loot.stock', { id: app.inn, from: { haul: text } })
  const { found } = await app.call('things.find', { text: 'strangulation' })
  const { rows } = await app.list(found[0].holder.id)
  expect(rows.map(({ thing }) => thing.identified)).toEqual(Array(10).fill(false))
})

it('never lets the tick do nothing', async () => {
  const app = await thingsCampaign()
  expect(await looks(app, 'bracers AC 6, torch, glowing orb', 'ticked')).toEqual(['Bracers', null, 'Orb'])
  expect(await looks(app, 'spear', 'ticked')).toEqual(['Spear'])
  await app.call('things.add', { holderId: app.ann, text: 'bracers AC 6, 5 arrows +1', identified: false })
  expect(await app.said()).toBe('Ann gains bracers and five arrows.')
})

it('gives typed ammunition its plus', async () => {
  const app = await thingsCampaign()
  await app.add(app.ann, '6 arrows +2, 3 +1 bolts')
  const bonus = (value) => ['toHit', 'damage'].map((stat) => ({ stat, value }))
  expect(await app.thing(app.ann, 'Arrow +2')).toMatchObject({
    count: 6,
    shotFrom: 'bow',
    modifiers: bonus(2)
  })
  expect(await app.thing(app.ann, '+1 bolt')).toMatchObject({
    kind: 'ammunition',
    shotFrom: 'crossbow',
    modifiers: bonus(1)
  })
})

it('neither gives nor sells what has run out', async () => {
  const app = await thingsCampaign()
  await app.add(app.ann, 'arrow')
  await app.edit(app.ann, 'Arrow', { count: 0 })
  await expect(app.move('give', app.ann, 'Arrow', { toId: app.bo })).rejects.toThrow('none left')
  await expect(app.move('sell', app.ann, 'Arrow', { price: { gp: 1 } })).rejects.toThrow('none left')
})

it('counts priced jewellery with the gems, and says where a chest’s coins go', async () => {
  const app = await thingsCampaign()
  const text = 'chest: 500 gp, 2 gems 10 gp each, necklace 500 gp'
  const lines = await app.call('treasure.readHaul', { text })
  expect(lines[1].remarks).toEqual(['They go in the purse, not in the chest'])
  expect(lines[2].name).toBe('Gem')
  await app.add(app.ann, text)
  expect((await app.call('ledger.purse', { holderId: app.ann })).gems).toMatchObject({
    count: 3,
    worth: 52_000
  })
})

it('weighs the list as the sheet does', async () => {
  const app = await thingsCampaign()
  const before = (await app.list(app.ann)).totals.weight
  await app.add(app.ann, 'long bow, long bow (sheaf arrow)')
  const { weight } = (await app.list(app.ann)).totals
  expect([weight - before, weight / 100]).toEqual([300, (await app.sheet(app.ann)).load.pounds.total])
})
