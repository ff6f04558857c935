import { describe, expect, it } from 'vitest'
import { campaignWithRules } from '../../testing/testOwnRules'

const whenHurt = (...effects) => ({ name: 'Toll', parts: [{ when: 'tookDamage', effects }] })
const thing = (how, which, more) => ({ kind: 'thing', how, which, ...more })
const KIT = {
  classes: [{ class: 'Fighter', level: 2, hpRolls: [10, 10] }],
  abilities: { con: 15 },
  weapons: [{ weapon: 'Long sword', magicPlus: 1 }, { weapon: 'Short bow' }],
  armour: { name: 'Chain mail' },
  shield: { name: 'Medium shield' },
  helm: true,
  coins: { gp: 30 },
  things: [
    { name: 'Arrow', count: 20, shotFrom: 'bow' },
    { name: 'Flask of wine', count: 1 }
  ]
}

async function hurting(rule, { preset, inFight = true, kit } = {}) {
  const app = await campaignWithRules(rule, { preset })
  const ragna = await app.recruit({}, { ...KIT, ...kit })
  if (inFight) await app.fight({ name: 'Orc', ac: 5, shield: 'Medium shield', helm: true, attacks: '1d8' })
  const hurt = (on = 'Ragna', review) => app.act('damage', { on, choices: { amount: '1' }, review })
  const effects = async () => (await app.entries()).find(({ kind }) => kind === 'houseRule').detail.effects
  return { ...app, ragna, hurt, effects, character: async () => (await ragna.sheet()).character }
}

it('keeps, with the entry, the hit points that a lost point of Constitution leaves', async () => {
  const app = await hurting(whenHurt({ kind: 'ability', ability: 'con', how: 'subtract' }))
  await app.hurt()
  const { detail } = (await app.entries()).find(({ kind }) => kind === 'houseRule')
  // Two hit dice of 10 lose the +1 each of Constitution 15, and she has taken 1.
  expect(detail.hitPoints).toMatchObject([{ name: 'Ragna', hp: 19, maxHp: 20 }])
})

const EVERYTHING = [
  { kind: 'ability', ability: 'con', how: 'subtract' },
  { kind: 'xp', amount: '50' },
  { kind: 'coins', how: 'subtract', amount: '12.5' },
  thing('break', 'shield'),
  thing('break', 'helm'),
  thing('weaken', 'weapon', { amount: '2' }),
  thing('use', 'ammunition', { amount: '3' }),
  thing('use', 'named', { name: 'wine' }),
  thing('gain', 'named', { name: 'Wolf tooth', amount: '2' })
]

describe.each([
  ['book', true],
  ['book', false],
  ['all', true]
])('under %s, in a fight: %s', (preset, inFight) => {
  it('changes the sheet, says how, and undo takes it all back', async () => {
    const app = await hurting(whenHurt(...EVERYTHING), { preset, inFight })
    const before = await app.character()
    await app.hurt()
    expect(await app.effects()).toEqual([
      'Ragna: Constitution 15 → 14',
      'Ragna’s medium shield: destroyed',
      'Ragna’s helm: destroyed',
      'Ragna’s long sword: +1 → −1',
      'Ragna’s Arrow: 20 → 17',
      'Ragna’s Flask of wine: used up',
      'Ragna gains 2 × Wolf tooth'
    ])
    expect(await app.character()).toMatchObject({
      abilities: { con: 14 },
      classes: [{ xp: 2050 }],
      coins: { gp: 17, sp: 5 },
      shield: null,
      helm: false,
      weapons: [{ magicPlus: -1 }, {}],
      things: [{ count: 17 }, { name: 'Wolf tooth', count: 2, id: expect.stringMatching(/^t\d+$/) }]
    })
    expect((await app.ragna.timeline())[0].summary).toBe('Ragna earns 50 XP: Toll.')
    await app.call('campaign.undo')
    expect(await app.character()).toEqual(before)
    if (inFight) expect((await app.card('Ragna')).maxHp).toBe((await app.ragna.sheet()).maxHp.total)
  })
})

it('leaves the sheet alone where the DM strikes a change out', async () => {
  const app = await hurting(whenHurt(...EVERYTHING), { inFight: false })
  const { health, ...before } = await app.character()
  const action = { kind: 'damage', actorIds: [before.id], targetIds: [before.id], choices: { amount: '1' } }
  const { happenings } = await app.call('fight.propose', { fightId: null, action })
  await app.hurt('Ragna', Object.fromEntries(happenings[1].outcomes.map(({ key }) => [key, { skip: true }])))
  expect(await app.character()).toMatchObject({ ...before, health: { damage: 1 } })
})

it('lets what follows in the same action see the new sheet', async () => {
  const app = await hurting([
    whenHurt(thing('break', 'armour'), { kind: 'ability', ability: 'con', how: 'set', amount: '10' })
  ])
  await app.hurt()
  // Two dice of 10 without the +1 each, less the point of damage. Only the shield is left.
  expect(await app.card('Ragna')).toMatchObject({ hp: 19, facts: ['AC 9'] })
})

it('empties a short purse and owes the rest', async () => {
  const app = await hurting(whenHurt({ kind: 'coins', how: 'subtract', amount: '50' }))
  await app.hurt()
  expect((await app.character()).coins).toEqual({})
  expect((await app.entries(1))[0].summary).toBe('Ragna pays 30 gp and owes 20 gp: Toll.')
})

it('keeps the dice of a rule that does nothing but give XP', async () => {
  const app = await hurting(whenHurt({ kind: 'xp', amount: '1d6 * 10' }))
  await app.act('damage', { on: 'Ragna', choices: { amount: '1' }, dice: [4] })
  expect(await app.entries(2)).toMatchObject([
    { summary: 'Ragna earns 40 XP: Toll.' },
    { summary: 'Toll: the dice are rolled.', detail: { rolls: [{ faces: [4] }] } }
  ])
})

it('splits XP among classes, and takes none below the level', async () => {
  const classes = [
    { class: 'Fighter', level: 2, xp: 2400 },
    { class: 'Thief', level: 2, xp: 1300 }
  ]
  const app = await hurting(whenHurt({ kind: 'xp', how: 'subtract', amount: '200' }), {
    kit: { classes, race: 'Elf' }
  })
  await app.hurt()
  expect((await app.character()).classes.map(({ xp }) => xp)).toEqual([2300, 1250])
})

it('breaks a monster’s shield and helm once, and has nothing else to do to it', async () => {
  const app = await hurting(whenHurt(...EVERYTHING.filter(({ which }) => which !== 'weapon')))
  await app.hurt('Orc')
  expect(await app.effects()).toEqual(['Orc’s medium shield: destroyed', 'Orc’s helm: destroyed'])
  await app.hurt('Orc')
  expect([(await app.card('Orc')).facts, (await app.entries(1))[0].kind]).toEqual([['AC 6'], 'damage'])
})

it('leaves a broken weapon broken when the fight is over', async () => {
  const app = await hurting(whenHurt(thing('break', 'weapon')))
  await app.hurt()
  await app.endFight()
  expect((await app.character()).health.weaponMishaps).toMatchObject([{ fate: 'destroyed' }])
})

it('keeps what a rule does while days pass', async () => {
  const effects = [{ kind: 'coins', amount: '2' }, { kind: 'xp', amount: '10' }, thing('use', 'ammunition')]
  const app = await hurting({ parts: [{ when: 'newDay', effects }] }, { inFight: false })
  await app.call('calendar.passDays', { days: 3 })
  expect(await app.character()).toMatchObject({
    coins: { gp: 36 },
    classes: [{ xp: 2030 }],
    things: [{ count: 17 }, {}]
  })
  const said = (await app.entries()).map(({ summary }) => summary)
  expect(said.filter((line) => /XP|gp/.test(line)).sort()).toEqual([
    'Ragna earns 30 XP: Rule 1.',
    'Ragna gets 6 gp: Rule 1.'
  ])
})
