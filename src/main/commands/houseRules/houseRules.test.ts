import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { allSwitches, partsOf } from '../../rules/inForce'
import { growthCampaign } from '../../testing/testGrowth'

const swordsman = {
  knows: { 'Long sword': 3 },
  weapons: [{ weapon: 'Long sword' }],
  armour: { name: 'Chain mail' }
}

it('lists every switch once, each explained in one sentence and needing only a switch that exists', async () => {
  const { groups, presets } = await (await growthCampaign()).call('houseRules.view')
  const switches = groups.flatMap((group) => group.switches)
  const ids = switches.map(({ id }) => id)
  expect(new Set(ids).size).toBe(allSwitches().length)
  expect(new Set(switches.map(({ label }) => label)).size).toBe(ids.length)
  for (const { explanation, needs } of switches) {
    expect(explanation).toMatch(/^[^.]+\.$/)
    expect([undefined, ...ids]).toContain(needs)
  }
  expect(presets.map(({ label }) => label)).toEqual([
    'By the book',
    'Brunborg',
    'Grenier',
    'Hawke',
    'All three'
  ])
})

it('shows how each sheet would change, and changes nothing until it is applied and logged', async () => {
  const app = await growthCampaign()
  const hero = await app.recruit({ fighter: 3 }, swordsman)
  await app.recruit({ mage: 1 }, { name: 'Oswin' })
  const before = await hero.sheet()
  const choices = { specialisation: true }
  const { sheets, unchanged } = await app.call('houseRules.preview', { choices })
  expect(unchanged).toBe(1)
  expect(sheets[0].changes).toContainEqual({ label: 'Long sword, damage', before: '1d8+2', after: '1d8+1d4' })
  expect(await hero.sheet()).toEqual(before)

  await app.call('houseRules.change', { choices })
  expect((await hero.sheet()).weapons[0].damage).toBe('1d8+1d4')
  const [entry] = (await app.call('history.list')).entries
  expect(entry.summary).toBe('The house rules change: “Specialisation” on.')
  await app.call('campaign.undo')
  expect(await hero.sheet()).toEqual(before)
})

it('warns when old damage would fell a character with fewer hit points', async () => {
  const app = await growthCampaign()
  const { characterId } = await app.recruit({ fighter: 9 })
  await app.call('party.damage', { id: characterId, amount: 20 })
  const { sheets } = await app.call('houseRules.preview', { choices: partsOf(['grenier']) })
  expect(sheets[0].warning).toMatch(/at −8 hit points/)
})

it.each([
  [{ flying: true }, /no house rule “flying”/],
  [{ mana: 1 }, /“Mana” must be on or off/],
  [{ trainingDays: -1 }, /whole number from 0 to 3,650/],
  [{ trainingDays: 1.5 }, /whole number/],
  [{ mercy: 'always' }, /“Mercy” must be/]
])('refuses %o', async (choices, message) => {
  await expect((await growthCampaign()).call('houseRules.change', { choices })).rejects.toThrow(message)
})

it('leaves every sheet as it was when any rules are switched and switched back', async () => {
  const app = await growthCampaign('all')
  const party = [
    await app.recruit({ fighter: 3 }, swordsman),
    await app.recruit({ cleric: 4, mage: 3 }, { race: 'Half-elf', shield: { name: 'Buckler' } }),
    await app.recruit({ ranger: 8 }, { knows: { 'Long bow': 3 }, weapons: [{ weapon: 'Long bow' }] })
  ]
  for (const hero of party) {
    await hero.earn(200_000)
    await hero.ask('gainLevels')
    await app.call('party.damage', { id: hero.characterId, amount: 5 })
  }
  const valueOf = (rule) =>
    rule.kind === 'number'
      ? fc.integer({ min: rule.min, max: rule.max })
      : rule.kind === 'choice'
        ? fc.constantFrom(...rule.options.map(({ value }) => value))
        : fc.boolean()
  const anyRules = fc.record(Object.fromEntries(allSwitches().map((rule) => [rule.id, valueOf(rule)])))
  const sheetsUnder = async (choices) => {
    await app.call('houseRules.change', { choices })
    return Promise.all(party.map((hero) => hero.sheet()))
  }
  let differed = 0
  const property = fc.asyncProperty(anyRules, anyRules, async (first, second) => {
    const before = await sheetsUnder(first)
    if (JSON.stringify(await sheetsUnder(second)) !== JSON.stringify(before)) differed++
    expect(await sheetsUnder(first)).toEqual(before)
  })
  await fc.assert(property, { numRuns: 25 })
  expect(differed).toBeGreaterThan(20)
})
