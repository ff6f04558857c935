import { expect, it } from 'vitest'
import { campaignWithRules } from '../../testing/testOwnRules'

/** Ragna, a fighter of 3rd level with a long sword and a shield, faces these foes, or an orc. */
async function table(rules, ...foes) {
  const app = await campaignWithRules(rules)
  await app.recruit(
    { fighter: 3 },
    { weapons: [{ weapon: 'Long sword' }], shield: { name: 'Medium shield' } }
  )
  const fightId = await app.fight(...(foes.length > 0 ? foes : [{ name: 'Orc', attacks: '1d100' }]))
  const lines = async (count) =>
    (await app.entries(count)).toReversed().map(({ summary, detail }) => [summary, detail.footnote])
  return { ...app, fightId, lines }
}

it('says which rule stopped a blow, and how much of it', async () => {
  const app = await table('splintered-shields')
  await app.attack('Orc', 'Ragna', [19, 9], { take: [1] })
  expect(await app.lines(2)).toEqual([
    ['Orc hits Ragna for no damage.', expect.stringMatching(/ · 9 stopped by Splintered shields$/)],
    ['Splintered shields: Ragna’s medium shield is destroyed.', undefined]
  ])
})

it('credits no rule with stopping more than was left', async () => {
  const less = (name, amount) => ({
    name,
    parts: [{ when: 'takingDamage', effects: [{ kind: 'number', how: 'subtract', amount }] }]
  })
  const app = await table([less('Hide', '2'), less('Ward', '10'), less('Charm', '1')])
  await app.attack('Orc', 'Ragna', [19, 5])
  expect((await app.lines(1))[0][1]).toMatch(/needed \d+ · 2 stopped by Hide · 3 stopped by Ward$/)
})

it('says what a die in a comparison is for, and afterwards what it came to', async () => {
  const app = await table('injuries-at-zero')
  const [actorIds, targetIds] = [[(await app.card('Orc')).id], [(await app.card('Ragna')).id]]
  const input = { fightId: app.fightId, action: { kind: 'attack', actorIds, targetIds }, rollAll: true }
  const { asked } = await app.rolling([19, 90, 2, 3], () => app.call('fight.propose', input))
  expect(asked.at(-1).question.note).toBe('To see if a roll of 2d6 is at least 12')
  await app.attack('Orc', 'Ragna', [19, 90, 2, 3])
  expect(await app.lines(3)).toContainEqual([expect.stringContaining('Look the roll up'), 'rolled 5'])
})

it('tells a weapon’s wear with its dice, and names the wear in later sums', async () => {
  const app = await table('fumbles-wear-weapons')
  await app.attack('Ragna', 'Orc', [1, 5, 3])
  await app.attack('Ragna', 'Orc', [1, 4, 13])
  const [worn, fumble] = await app.entries(2)
  expect(worn.summary).toContain('Ragna’s long sword goes from −1 to −2')
  expect(worn.detail.footnote).toBe('rolled 4 for mishap · Ragna: save against death, failed with 13')
  const partsOf = async ({ id }) => (await app.call('history.entry', { id })).detail.workings[0].parts
  expect(await partsOf(worn)).toContainEqual({ label: 'Fumbles wear weapons', value: 1 })
  expect(await partsOf(fumble)).toContainEqual(
    expect.objectContaining({ label: 'Weapon’s minus', value: -1 })
  )
})

it('tells each kill of a cleave after its own blow', async () => {
  const goblin = (name) => ({ name, hitPoints: '1' })
  const app = await table(['cleave', 'notches'], goblin('Snaga'), goblin('Grish'))
  await app.attack('Ragna', 'Snaga', [18, 5, 18, 5])
  const notch = 'Notches on the haft: Ragna gains 1 kill (long sword).'
  expect((await app.lines(4)).map(([summary]) => summary)).toEqual([
    expect.stringContaining('Snaga dies'),
    notch,
    expect.stringContaining('Grish dies'),
    notch
  ])
})

it('tells counts beside a note, with one verb for them all', async () => {
  const counters = [
    { id: 'wis', name: 'lost Wisdom' },
    { id: 'pot', name: 'XP owed' }
  ]
  const counts = counters.map(({ id }) => ({ kind: 'counter', counter: id, how: 'add', amount: '2' }))
  const effects = [{ kind: 'note', text: 'A chill' }, ...counts]
  const app = await table({ name: 'Omen', counters, parts: [{ when: 'hitKnown', effects }] })
  await app.attack('Ragna', 'Orc', [2])
  expect((await app.lines(1))[0][0]).toBe('Omen: A chill; Ragna gains 2 lost Wisdom and 2 XP owed.')
})
