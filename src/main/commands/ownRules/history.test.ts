import { expect, it } from 'vitest'
import { isCorrectable } from '@shared/history/corrections'
import { campaignWithRules } from '../../testing/testOwnRules'

const hurts = (who, amount) => ({ kind: 'hitPoints', who, how: 'subtract', amount })

/** Ragna and Pip face an orc, and the rule acts on every attack that is rolled. */
async function table(effects, { counters, conditions, foes = [] } = {}) {
  const app = await campaignWithRules({
    name: 'Omen',
    counters,
    parts: [{ when: 'hitKnown', conditions, effects }]
  })
  await app.recruit({ fighter: 3 }, { shield: { name: 'Medium shield' } })
  await app.recruit({ fighter: 3 }, { name: 'Pip' })
  const fightId = await app.fight({ name: 'Orc' }, ...foes)
  const ofRules = async () =>
    (await app.call('history.list', { kinds: ['houseRule'], order: 'oldest' })).entries
  return {
    ...app,
    ofRules,
    said: async () => (await ofRules()).map(({ summary }) => summary),
    /** A miss, reviewed by `verdict` for each line of the rule's. */
    async miss(verdict, faces = []) {
      const [actorIds, targetIds] = [[(await app.card('Ragna')).id], [(await app.card('Orc')).id]]
      const input = { fightId, action: { kind: 'attack', actorIds, targetIds }, rollAll: true }
      const { happenings } = await app.rolling([2, ...faces], () => app.call('fight.propose', input))
      const lines = happenings.filter(({ title }) => title === 'Omen').flatMap(({ outcomes }) => outcomes)
      const review = Object.fromEntries(lines.map(({ key }) => [key, verdict ?? {}]))
      await app.attack('Ragna', 'Orc', [2, ...faces], { review })
    },
    async forPlayers() {
      await app.call('history.export', { filter: {}, job: 'export', edition: 'players', format: 'markdown' })
      return app.delivered.at(-1).bytes.toString()
    }
  }
}

it.each([
  [[hurts('self', '3')], 'Omen: Ragna takes 3.'],
  [[hurts('other', '50')], 'Omen: Orc takes 50 and dies.'],
  [[{ kind: 'status', name: 'Shaken' }, hurts('self', '1')], 'Omen: Ragna gains “Shaken” and takes 1.'],
  [[{ kind: 'thing', how: 'break', which: 'shield' }], 'Omen: Ragna’s medium shield is destroyed.'],
  [[{ kind: 'note', text: 'The crows gather.' }], 'Omen (Ragna): The crows gather.'],
  [[{ kind: 'row', who: 'other', effects: [{ kind: 'death' }] }], 'Omen (Ragna): Orc dies.'],
  [[{ kind: 'counter', counter: 'luck' }], 'Omen: Ragna gains 1 luck point.']
])('tells %j', async (effects, sentence) => {
  const app = await table(effects, { counters: [{ id: 'luck', name: 'luck points' }] })
  await app.miss()
  expect(await app.said()).toEqual([sentence])
})

it.each([
  [[{ kind: 'xp', amount: '10' }], [], ['Ragna earns 10 XP: Omen.']],
  [
    [{ kind: 'coins', amount: '7' }, hurts('self', '1')],
    [],
    ['Omen: Ragna takes 1.', 'Ragna gets 7 gp: Omen.']
  ],
  [[{ kind: 'xp', amount: '1d6 * 10' }], [4], ['Ragna earns 40 XP: Omen.']]
])('tells XP and coins once: %j', async (effects, faces, sentences) => {
  const app = await table(effects, { conditions: [{ kind: 'circumstance', is: 'miss' }] })
  await app.miss(undefined, faces)
  const entries = (await app.entries()).filter(({ summary }) => /Omen[:.]/.test(summary)).reverse()
  expect(entries.map(({ summary }) => summary)).toEqual(sentences)
  expect(JSON.stringify(entries.map(({ detail }) => detail?.effects))).not.toMatch(/XP|gp/)
})

it('says of a chance whether it came up, and what was rolled', async () => {
  const chance = { kind: 'chance', chance: '30', outOf: 100, yes: [hurts('self', '1')] }
  const app = await table([chance], { conditions: [{ kind: 'circumstance', is: 'miss' }] })
  await app.miss(undefined, [95])
  await app.miss(undefined, [30])
  expect((await app.ofRules()).map(({ detail }) => detail.workings[0].title)).toEqual([
    'Omen: 30% chance, it does not happen (rolled 95)',
    'Omen: 30% chance, it happens (rolled 30)'
  ])
})

it('heals only the hurt, and says nothing of the others', async () => {
  const heals = { kind: 'each', among: 'side', effects: [{ kind: 'hitPoints', who: 'each', amount: '2' }] }
  const unhurt = await table([heals])
  await unhurt.miss()
  expect(await unhurt.said()).toEqual([])

  const app = await table([hurts('self', '3'), heals])
  const whole = await app.hp('Ragna')
  await app.miss()
  expect(await app.said()).toEqual(['Omen: Ragna takes 3 and regains 2.'])
  expect(await app.hp('Ragna')).toBe(whole - 1)
})

it('tells what stood after the review', async () => {
  const app = await table([hurts('other', '9')])
  await app.miss({ amount: 4 })
  await app.miss({ skip: true })
  expect(await app.said()).toEqual(['Omen: Orc takes 4.', 'Omen (Ragna): the DM sets it aside.'])
  expect(await app.hp('Orc')).toBe(46)
})

it('counts and corrects each creature that one firing hurts', async () => {
  const app = await table([{ kind: 'each', among: 'side', effects: [hurts('each', '2')] }])
  const whole = await app.hp('Pip')
  await app.miss()
  expect(await app.said()).toEqual(['Omen: Ragna takes 2.', 'Omen: Pip takes 2.'])
  const [, pip] = await app.ofRules()
  expect([pip.damage, pip.target.name, isCorrectable(pip)]).toEqual([2, 'Pip', true])
  const taken = async () =>
    (await app.call('history.character', { characterId: pip.target.characterId })).damageTaken
  expect(await taken()).toBe(2)
  await app.call('history.correct', { id: pip.id, facts: null, takeOffer: true })
  expect([await app.hp('Pip'), await taken()]).toEqual([whole, 0])
})

it('gives one line to what befalls several alike, and none of it to one who is hidden', async () => {
  const parts = [{ when: 'roundBegins', effects: [{ kind: 'status', name: 'Chilled' }] }]
  const app = await campaignWithRules({ name: 'Frost', parts })
  await app.recruit({ fighter: 3 })
  await app.fight({ name: 'Orc' }, { name: 'Lurker' })
  await app.call('fight.editCombatant', { id: (await app.card('Lurker')).id, hidden: true })
  await app.call('fight.apply', {
    fightId: (await app.call('fight.view')).fight.id,
    action: { kind: 'openRound' },
    rollAll: true
  })
  const { entries } = await app.call('history.list', { kinds: ['houseRule'] })
  expect(entries.map(({ summary }) => summary).sort()).toEqual([
    'Frost: Lurker gains “Chilled”.',
    'Frost: Ragna and Orc gain “Chilled”.'
  ])
})

it('keeps a hidden creature and a foe’s hit points from the players', async () => {
  const effects = [
    {
      kind: 'each',
      among: 'foes',
      effects: [hurts('each', '3'), { kind: 'status', who: 'each', name: 'Shaken' }]
    }
  ]
  const app = await table(effects, { foes: [{ name: 'Lurker' }] })
  await app.call('fight.editCombatant', { id: (await app.card('Lurker')).id, hidden: true })
  await app.miss()
  expect(await app.said()).toHaveLength(2)
  const text = await app.forPlayers()
  expect(text).toContain('Omen: Orc takes 3 and gains “Shaken”.')
  expect(text + JSON.stringify(await app.call('player.view'))).not.toMatch(/Lurker|\b47\b(?!:)/)
})

it('stops, names and skips a rule for as long as its class is missing', async () => {
  const app = await table([hurts('other', '1')])
  const name = 'New class'
  const conditions = [
    {
      kind: 'any',
      of: [
        { kind: 'is', standing: 'character' },
        { kind: 'class', names: [name.toUpperCase()] }
      ]
    }
  ]
  const parts = [{ when: 'hitKnown', conditions, effects: [hurts('other', '10')] }]
  await app.call('ownRules.add', { rule: { key: 'doom', name: 'Doom', parts } })
  await app.miss()
  expect(await app.hp('Orc')).toBe(49)
  expect((await app.said()).at(-1)).toBe(
    `The house rule “Doom” was stopped and skipped: the campaign has no class called “${name.toUpperCase()}”.`
  )
  expect(await app.forPlayers()).not.toContain('stopped')
  await app.call('lists.add', { list: 'classes' })
  await app.miss()
  expect(await app.hp('Orc')).toBe(38)
})
