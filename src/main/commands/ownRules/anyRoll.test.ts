import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../testing/testOwnRules'

const SWORD = { weapons: [{ weapon: 'Long sword' }], knows: { 'Long sword': 1 } }
const at = (purpose, ...effects) => ({
  parts: [{ when: 'anyRoll', conditions: purpose ? [{ kind: 'circumstance', is: purpose }] : [], effects }]
})
const d30 = { kind: 'dice', how: 'replace', amount: '1d30' }
const plus = (amount) => ({ kind: 'number', amount })

async function arena(rules, options) {
  const app = await campaignWithRules(rules, options)
  const ragna = await app.recruit({ fighter: 1 }, SWORD)
  const fightId = await app.fight({ name: 'Orc', ac: 0, hitPoints: '500' })
  const [actor, target] = [await app.card('Ragna'), await app.card('Orc')]
  const action = { kind: 'attack', actorIds: [actor.id], targetIds: [target.id] }
  const propose = (answers, more) => app.call('fight.propose', { fightId, action, answers, ...more })
  return { ...app, ragna, fightId, action, propose }
}

it('adds to an attack roll without making it a natural 20, and names its share', async () => {
  const app = await arena(at('attackRoll', plus('1')))
  await app.attack('Ragna', 'Orc', [19, 4])
  const [, attack] = await app.entries(2)
  expect([attack.result, attack.naturalD20, attack.damage]).toEqual(['hit', 19, 4])
  expect(attack.detail.workings[0].parts.slice(0, 2)).toEqual([
    { label: 'd20', value: 19 },
    { label: 'Rule 1', value: 1 }
  ])
})

it('stops an open-ended 20 after 100 further throws, where every die shows its maximum', async () => {
  const app = await arena(at(null, { kind: 'dice', how: 'maximise' }), { preset: 'brunborg' })
  await app.call('fight.apply', { fightId: app.fightId, action: app.action, rollAll: true, overrule: true })
  const attack = (await app.entries(400)).find(({ kind }) => kind === 'attack')
  expect(attack.detail.workings[0].parts).toContainEqual({ label: 'Open-ended', value: 100 * 20 })
})

it('stops a critical that escalates after 100 further throws, where every roll makes it', async () => {
  const rules = [
    at('attackRoll', { kind: 'dice', how: 'maximise' }, plus('10')),
    at('otherRoll', plus('9999'))
  ]
  const app = await arena(rules, { preset: 'grenier' })
  await app.call('fight.apply', { fightId: app.fightId, action: app.action, rollAll: true, overrule: true })
  expect(JSON.stringify(await app.entries(400))).toContain('×102')
})

it.each([
  ['saveRoll', 'save', [3]],
  ['checkRoll', 'check', [3]],
  ['moraleRoll', 'morale', [1, 2]],
  ['reactionRoll', 'reaction', [1, 2]],
  ['healingRoll', 'heal', [3]],
  ['damageRoll', 'damage', [3]]
])('knows a %s', async (purpose, kind, dice) => {
  const app = await arena(at(purpose, plus('10')))
  await app.act(kind, { on: kind === 'morale' ? 'Orc' : 'Ragna', dice, choices: { amount: '1d4' } })
  expect((await app.entries(4)).map(({ summary }) => summary).join(' ')).toContain('3 becomes 13')
})

describe.each(['book', 'all'])('under %s', (preset) => {
  it('plays whole rounds with every die a d30, or with rules that answer each other’s dice', async () => {
    const adding = at(null, { kind: 'dice', how: 'add', amount: '1d6' })
    for (const rules of [at(null, d30), [adding, adding], at(null, plus('-15'))]) {
      const app = await arena(rules, { preset })
      const apply = (action) =>
        app.call('fight.apply', { fightId: app.fightId, action, rollAll: true, overrule: true })
      await apply({ kind: 'openRound' })
      for (let blow = 0; blow < 12; blow++) await apply(app.action)
      const entries = await app.entries(200)
      expect(entries.filter(({ kind }) => kind === 'attack').length).toBeGreaterThanOrEqual(12)
      expect(entries.filter(({ summary }) => /stopped|NaN|undefined/.test(summary))).toEqual([])
    }
  })
})

it('offers only on request, says which roll, and leaves every other die as it fell', async () => {
  const app = await arena('luck-points')
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (which) => {
      const first = await app.propose({}, { rollAll: true })
      const offers = first.asked.map(({ question }) => question).filter(({ houseRule }) => houseRule)
      expect(offers.map(({ houseRule }) => houseRule.sort)).toEqual(offers.map(() => 'onRequest'))
      expect(offers[0].label).toBe(`reroll with luck (attack roll, ${first.asked[0].answer.faces[0]})`)
      const taken = { ...first.answers, [offers[which % offers.length].key]: { choice: 1 } }
      expect((await app.propose(taken, { rollAll: true })).answers).toMatchObject(first.answers)
    }),
    { numRuns: 15, seed: 1 }
  )
})

it('does not offer a last point twice in one action', async () => {
  const app = await arena('luck-points')
  await app.call('ownRules.setCount', { ownerId: app.ragna.characterId, id: 'luck-points.luck', count: 1 })
  await expect(app.attack('Ragna', 'Orc', [2, 20, 1, 8], { take: [1, 1] })).rejects.toThrow('not put')
})

it('rerolls a miss that the table only called, and keeps a secret roll’s reroll secret', async () => {
  const app = await arena('luck-points')
  const { pending } = await app.propose({})
  const called = await app.propose({ [pending.key]: { passed: false } })
  const offer = called.asked.find(({ question }) => question.houseRule).question
  expect((await app.propose({ ...called.answers, [offer.key]: { choice: 1 } })).pending.sides).toEqual([20])

  await app.act('check', { on: 'Ragna', choices: { secret: true }, dice: [19, 2], take: [1] })
  expect((await app.entries(2)).map(({ detail }) => detail.secret)).toEqual([true, true])
})

it('reaches the check for wandering monsters while exploring', async () => {
  const app = await campaignWithRules(at('wanderingRoll', plus('1')))
  await app.recruit({ fighter: 1 })
  await app.call('explore.chooseChart', { chart: 'encounters-dungeon' })
  expect(await app.rolling([1], () => app.call('explore.pass', { minutes: 30 }))).toMatchObject({
    met: false
  })
  expect((await app.entries(1))[0].summary).toBe('Rule 1: Wandering monsters, 1 becomes 2.')
})

it('lets luck turn wanderers away on a journey', async () => {
  const app = await campaignWithRules('luck-points')
  const { characterId } = await app.recruit({ fighter: 1 })
  await app.call('calendar.set', { minute: 420 })
  const going = { begin: { length: 1, unit: 'days', terrain: 'Plains' }, answers: {} }
  const questions = async () =>
    (await app.call('travel.propose', going)).asked.map(({ question }) => question)
  const [check, offer] = await questions()
  Object.assign(going.answers, { [check.key]: { faces: [1] }, [offer.key]: { choice: 1 } })
  for (
    let next;
    (next = (await questions()).find(({ kind, key }) => kind === 'roll' && !going.answers[key]));
  )
    going.answers[next.key] = { faces: [10] }
  expect((await app.call('travel.propose', going)).ending).toBe('arrival')
  await app.call('travel.go', going)
  expect((await app.call('ownRules.counts', { ownerId: characterId }))[0].count).toBe(2)
})

describe('learning a spell', () => {
  // Intelligence 12 learns on 50 or less.
  async function studying(rules) {
    const app = await campaignWithRules(rules)
    const { characterId, sheet } = await app.recruit({ mage: 1 })
    const book = async () => (await sheet()).character.spellBook.map(({ spell }) => spell.toLowerCase())
    const about = { characterId, spell: 'Sleep' }
    return { ...app, characterId, book, about }
  }

  it('is a check, which a rule may change', async () => {
    const app = await studying(at('checkRoll', plus('-10')))
    const answers = { learn: { faces: [60] } }
    expect(await app.call('spells.proposeLearning', { ...app.about, answers })).toMatchObject({
      learnt: true,
      notes: [expect.stringContaining('60 becomes 50')]
    })
    expect(await app.rolling([61], () => app.call('spells.learn', app.about))).toEqual({ learnt: false })
  })

  it('is rolled again for a point of luck, and one undo gives back both', async () => {
    const app = await studying('luck-points')
    const luck = async () => (await app.call('ownRules.counts', { ownerId: app.characterId }))[0].count
    const answers = { learn: { faces: [90] } }
    const propose = () => app.call('spells.proposeLearning', { ...app.about, answers })
    const failed = await propose()
    expect(failed.learnt).toBe(false)
    answers[failed.asked[1].question.key] = { choice: 1 }
    answers[(await propose()).pending.key] = { faces: [20] }
    expect([(await propose()).learnt, await luck()]).toEqual([true, 3])
    await app.rolling([], () => app.call('spells.learn', { ...app.about, answers }))
    expect([await app.book(), await luck()]).toEqual([['sleep'], 2])
    await app.call('campaign.undo')
    expect([await app.book(), await luck()]).toEqual([[], 3])
  })
})

describe('a repair as days pass', () => {
  async function mending(rules) {
    const app = await campaignWithRules(rules, { preset: 'grenier' })
    const worn = { armour: { name: 'chain mail' }, health: { armourWear: 7, armourBlows: [1, 3, 3] } }
    const ragna = await app.recruit({ fighter: 1 }, worn)
    const hob = await app.recruit(
      { fighter: 1 },
      { name: 'Hob', nonWeaponProficiencies: [{ name: 'Armorer' }] }
    )
    const order = { days: 1, everyone: { repair: 'field' }, answers: {} }
    const wear = async () => (await ragna.sheet()).character.health.armourWear
    return { ...app, ragna, hob, order, wear }
  }

  it('is rolled again for the armourer’s luck', async () => {
    const app = await mending('luck-points')
    const { order } = app
    const questions = async () =>
      (await app.call('calendar.proposeDays', order)).asked.map(({ question }) => question)
    const [repair, offer, ...others] = await questions()
    expect([offer.houseRule.whose, others]).toEqual(['Hob', []])
    Object.assign(order.answers, { [repair.key]: { faces: [1, 1, 1] }, [offer.key]: { choice: 1 } })
    order.answers[(await questions())[2].key] = { faces: [2, 3, 2] }
    await app.rolling([], () => app.call('calendar.passDays', order))
    const luck = async ({ characterId }) =>
      (await app.call('ownRules.counts', { ownerId: characterId }))[0].count
    // The first blow cost only 1, so 1 + 3 + 2 of the 7 are mended.
    expect([await app.wear(), await luck(app.hob), await luck(app.ragna)]).toEqual([1, 2, 3])
    expect((await app.entries()).filter(({ summary }) => summary.includes('3 becomes 7'))).toHaveLength(1)
  })

  it('does no harm, whatever a rule takes off it', async () => {
    const app = await mending(at('otherRoll', plus('-20')))
    await app.rolling([3, 3, 3], () => app.call('calendar.passDays', app.order))
    expect(await app.wear()).toBe(7)
  })
})
