import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { readyMadeRules } from '../../builtins/readyMadeRules'
import { campaignWithRules } from '../../testing/testOwnRules'

const onDamage = (effects, conditions = []) => ({ parts: [{ when: 'damage', conditions, effects }] })
const changing = (how, amount) => onDamage([{ kind: 'number', how, amount }])

async function workshop(rules = [], options = {}) {
  const app = await campaignWithRules(rules, options)
  const { call } = app
  const { path: campaign } = await call('campaign.status')
  const rows = async () => (await call('ownRules.view')).rules
  return {
    ...app,
    rows,
    ids: (await rows()).map(({ id }) => id),
    get: (id) => call('ownRules.get', { id }),
    async edit(record, path, from, to) {
      const edits = [
        { id: randomUUID(), campaign, kind: 'house rule', record, changes: [{ path, from, to }] }
      ]
      return (await call('edit.save', { edits }))[0]
    },
    /** The damage of a hit with 3 on a d6. */
    async blow() {
      if (!(await call('fight.list')).length) await app.fight({ name: 'Orc' }, { name: 'Ogre' })
      const before = await app.hp('Ogre')
      await app.attack('Orc', 'Ogre', [15, 3])
      return before - (await app.hp('Ogre'))
    }
  }
}
const AMOUNT = ['parts', 0, 'effects', 0, 'amount']

it('plays rules in the order that the DM sets, and only those that are on', async () => {
  const { call, ids, rows, blow, get } = await workshop([changing('add', '1'), changing('multiply', '2')])
  expect(await blow()).toBe((3 + 1) * 2)
  await call('ownRules.move', { id: ids[1], by: -1 })
  expect(await blow()).toBe(3 * 2 + 1)
  expect((await get(ids[0])).overlaps).toEqual([expect.stringContaining('Rule 2 goes first')])
  await call('ownRules.switch', { id: ids[1], on: false })
  expect(await blow()).toBe(3 + 1)
  await call('ownRules.move', { id: ids[1], by: -5 })
  expect(await rows()).toMatchObject([
    { name: 'Rule 2', on: false, fired: 2 },
    { name: 'Rule 1', on: true, fired: 3 }
  ])
})

it('names the authors who run first', async () => {
  const { call } = await workshop([], { preset: 'grenier' })
  expect((await call('ownRules.view')).authors).toEqual(['Grenier'])
})

it('starts a new rule and a copy off, each with a name and a count of its own', async () => {
  const { call, ids, rows, blow } = await workshop(changing('add', '1'))
  await blow()
  await call('ownRules.new')
  await call('ownRules.new')
  await call('ownRules.copy', { id: ids[0] })
  expect(await rows()).toMatchObject([
    { name: 'Rule 1', fired: 1 },
    { name: 'New rule', on: false, acts: 'never' },
    { name: 'New rule 2', on: false },
    { name: 'Rule 1 (copy)', on: false, fired: 0 }
  ])
  expect(await blow()).toBe(4)
})

it('asks for no dice for a part that has no effects yet', async () => {
  const { blow, rows } = await workshop(
    onDamage([], [{ kind: 'compare', left: '1d20', is: '>', right: '1' }])
  )
  expect(await blow()).toBe(3)
  expect(await rows()).toMatchObject([{ faults: 1, fired: 0 }])
})

it('removes a rule with its count, and undo brings back both', async () => {
  const { call, ids, rows, blow } = await workshop('exploding-damage')
  await blow()
  const before = await rows()
  expect(before).toHaveLength(1)
  await call('ownRules.add', { rule: { key: 'more', name: 'More', ...changing('add', '1') } })
  await blow()
  const { id } = (await rows())[1]
  await call('ownRules.remove', { id })
  expect((await rows()).map((row) => row.id)).toEqual(ids)
  await call('ownRules.add', { rule: { key: 'more', name: 'More' } })
  expect((await rows())[1].fired).toBe(0)
  await call('campaign.undo')
  await call('campaign.undo')
  expect((await rows())[1]).toMatchObject({ id, fired: 1 })
})

it('leaves the past alone when a rule is edited, and undoes the edit', async () => {
  const { call, ids, edit, blow, entries, hp } = await workshop(changing('add', '1'))
  await blow()
  const past = await entries()
  await edit(ids[0], AMOUNT, '1', '5')
  await edit(ids[0], ['name'], 'Rule 1', 'Heavy hands')
  expect(await entries()).toEqual(past)
  expect(await hp('Ogre')).toBe(46)
  expect(await blow()).toBe(8)
  for (let step = 0; step < 3; step++) await call('campaign.undo')
  expect(await blow()).toBe(4)
})

it('says why a rule was stopped, until it is mended', async () => {
  const { ids, edit, blow, get } = await workshop(changing('add', '1 / (level − level)'))
  expect(await blow()).toBe(3)
  expect((await get(ids[0])).stopped).toContain('zero')
  await edit(ids[0], AMOUNT, '1 / (level − level)', '1')
  expect((await get(ids[0])).stopped).toBeNull()
})

it('rewrites formulas when a counter is renamed, in one step of undo', async () => {
  const counters = [{ id: 'luck', name: 'luck', starts: '2' }]
  const { call, ids, edit, blow, get } = await workshop({ counters, ...changing('add', 'luck') })
  await edit(ids[0], ['counters', 0, 'name'], 'luck', 'fate')
  expect((await get(ids[0])).rule.parts[0].effects[0].amount).toBe('fate')
  await call('campaign.undo')
  expect(await get(ids[0])).toMatchObject({ faults: [], rule: { counters } })
  expect(await blow()).toBe(5)
})

it('uses a ready-made rule once, tells when it differs, and puts it back', async () => {
  const { call, edit, get } = await workshop()
  const key = 'exploding-damage'
  const inUse = async () => (await call('ownRules.readyMade')).find((rule) => rule.key === key).inUse
  await call('ownRules.copy', { key })
  expect(await inUse()).toBeNull()
  const id = await call('ownRules.use', { key })
  await expect(call('ownRules.use', { key })).rejects.toThrow('already has that rule')
  await expect(call('ownRules.use', { key: 'nothing' })).rejects.toThrow('no ready-made rule')
  await edit(id, ['parts', 0, 'effects', 0, 'how'], 'explode', 'maximise')
  expect(await inUse()).toEqual({ id, on: true, differs: true })
  await call('ownRules.putBack', { id })
  expect(await get(id)).toMatchObject({
    readyMade: 'same',
    rule: { parts: [{ effects: [{ how: 'explode' }] }] }
  })
})

it('shelves a ready-made rule by what it is about', async () => {
  const { call } = await workshop()
  const areas = Object.fromEntries((await call('ownRules.readyMade')).map(({ key, area }) => [key, area]))
  expect(areas).toMatchObject({
    cleave: 'Fights',
    bandaging: 'Harm and healing',
    'xp-for-blood': 'Advancement'
  })
})

it('stores every ready-made rule as it is shipped, with no fault', async () => {
  const { call, get } = await workshop()
  for (const { key } of readyMadeRules()) {
    const { readyMade, faults } = await get(await call('ownRules.use', { key }))
    expect({ key, readyMade, faults }).toEqual({ key, readyMade: 'same', faults: [] })
  }
})

it('follows a renamed class, race, weapon or monster at any depth, and leaves groups as they are', async () => {
  const { call, get } = await workshop()
  const rename = (list, name, to) => call('lists.edit', { list, name, values: { name: to } })
  const own = { classes: 'Warrior', races: 'Troll-kin', weapons: 'Maul' }
  for (const [list, name] of Object.entries(own)) await rename(list, await call('lists.add', { list }), name)
  await rename('classes', await call('lists.add', { list: 'classes' }), 'Skald')
  const monster = async (name, id) => (await call('bestiary.save', { id, statBlock: { name, ac: 7 } })).id
  const undead = await monster('Undead')
  const conditions = (skald, kin, hag, maul) => [
    { kind: 'class', names: ['warrior', skald, 'Thief'] },
    {
      kind: 'any',
      of: [
        { kind: 'race', names: ['undead', kin, hag, 'Elf', 'Goblin'] },
        { kind: 'weapon', names: [maul] }
      ]
    }
  ]
  const body = (...names) =>
    onDamage([{ kind: 'offer', no: [{ kind: 'if', conditions: conditions(...names) }] }])
  const rule = { key: 'deep', name: 'Deep', ...body('Skald', 'Troll-kin', 'Bog hag', 'Maul') }
  const id = await call('ownRules.add', { rule })
  // This one is written only after the rule that names it.
  await monster('Fen hag', await monster('Bog hag'))
  await monster('Restless', undead)
  await rename('classes', 'Warrior', 'Soldier')
  await rename('classes', 'Skald', 'Singer')
  await rename('races', 'Troll-kin', 'Half-troll')
  await rename('weapons', 'Maul', 'Sledge')
  expect((await get(id)).rule).toMatchObject(body('Singer', 'Half-troll', 'Fen hag', 'Sledge'))
  await expect(call('lists.remove', { list: 'weapons', name: 'Sledge' })).rejects.toThrow(
    'the house rule “Deep”'
  )
})

it('keeps a chart that a rule rolls on, and is found by its words, whose links follow a page', async () => {
  const { call, get } = await workshop()
  const rows = [{ from: 1, to: 4, text: 'Mud.', effects: [] }]
  const chart = await call('chart.create', { charts: [{ name: 'Mishaps', dice: '1d4', rows }] })
  const page = await call('world.create', { title: 'Fens' })
  const words = 'Quagmires of the [[Fens]].'
  const id = await call('ownRules.add', {
    rule: {
      key: 'mud',
      name: 'Mud',
      words,
      ...onDamage([{ kind: 'chance', yes: [{ kind: 'chart', chart }] }])
    }
  })
  await expect(call('chart.delete', { key: chart })).rejects.toThrow('the house rule “Mud”')
  expect(await call('world.search', { text: 'quagmire' })).toMatchObject([
    { kind: 'house rule', key: String(id) }
  ])
  await call('world.edit', { id: page, title: 'Marches' })
  expect(await get(id)).toMatchObject({
    rule: { words: 'Quagmires of the [[Marches]].' },
    chartNames: { [chart]: 'Mishaps' }
  })
})
