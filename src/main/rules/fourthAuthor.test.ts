import { beforeEach, expect, it } from 'vitest'
import { growthCampaign } from '../testing/testGrowth'
import { quickStore } from '../testing/testStore'
import { builtInLists } from '../builtins/lists'
import { readCharacter } from '../formats/characters'
import { part } from './switch'
import { combatantOf } from './scene/scene'
import { hasState, newCondition } from './core/health'
import { unlessZero } from './core/explain'
import { loadScene } from '../commands/fight/scene'
import { authors } from './authors'
import { runLog, simulate } from './odds/simulate'
import { newScene } from './scene/newScene'
import { rulesInForce } from './inForce'
const zeal = part(
  'zeal',
  'Zeal',
  'Each kill earns a point of zeal, which adds to every blow and can be spent on a war cry.'
)
const points = { id: 'zeal', name: 'Zeal', lasts: 'ever' }
const inspired = { id: 'inspired', helps: true }
const zealOf = (health) => health.counters[points.id] ?? 0

const warCry = {
  kind: 'warCry',
  offer: ({ rules }) =>
    rules.on(zeal) ? { label: 'War cry', hint: 'Spend 1 zeal.', targets: 'own', fields: [] } : null,
  perform(play, { actorIds: [targetId] }) {
    const { name, health } = combatantOf(play.scene, targetId)
    if (zealOf(health) === 0) play.object(`${name} has no zeal.`)
    const condition = newCondition({ name: 'War cry', states: [inspired.id], lasts: 'rounds', left: 30 })
    play.record({
      key: 'cry',
      kind: 'condition',
      targetId,
      changes: [
        { kind: 'count', targetId, counter: points, by: -1 },
        { kind: 'condition', targetId, condition }
      ],
      describe: () => ({ title: 'War cry', summary: `${name} gives a war cry.` })
    })
  }
}

/** All that a new system of house rules has to write. */
const fourth = {
  id: 'fourth',
  name: 'Fourth',
  credit: '',
  switches: [zeal],
  counters: [points],
  statuses: [inspired],
  sheet: {
    attack(draft, creature) {
      const value = creature.rules.on(zeal) ? creature.fromHealth('zeal', zealOf) : 0
      return { ...draft, damage: [...draft.damage, ...unlessZero('Zeal', value)] }
    }
  },
  blow: {
    toHit({ attacker, toHit }) {
      if (hasState(attacker.health, inspired.id)) toHit.push({ label: 'Inspired', value: 5 })
    }
  },
  round: { actions: [warCry] },
  life: {
    dropped(play, victim, { key, actorId }) {
      if (!play.scene.rules.on(zeal) || !actorId || actorId === victim.id) return
      const summary = `${combatantOf(play.scene, actorId).name} gains zeal.`
      const changes = [{ kind: 'count', targetId: actorId, counter: points, by: 1 }]
      play.record({
        key: `${key}-zeal`,
        kind: 'note',
        actorId,
        changes,
        describe: () => ({ title: summary, summary })
      })
    }
  }
}

// Its registration: the one line that would go in `authors.ts`.
beforeEach(() => {
  authors.push(fourth)
  return () => void authors.pop()
})

/** Ann, with a long sword and no bonuses, has just killed one of three rats. */
async function afterAKill() {
  const app = await growthCampaign('fourth')
  const { call } = app
  const ann = await app.recruit(
    { fighter: 1 },
    { name: 'Ann', knows: { 'Long sword': 1 }, weapons: [{ weapon: 'Long sword' }] }
  )
  const fightId = await call('fight.create', { name: 'Cellar' })
  const numbers = { name: '3 rats', ac: 10, thac0: 20, hitPoints: '2', attacks: '1d2' }
  const rats = await call('fight.addByNumbers', { fightId, ...numbers })
  const card = async () => (await call('fight.view')).cards.find(({ name }) => name === 'Ann')
  const { id } = await card()
  const apply = (action, answers) =>
    call('fight.apply', { fightId, action, answers, rollAll: true, overrule: true })
  const attack = (rat, d20, d8) =>
    apply(
      { kind: 'attack', actorIds: [id], targetIds: [rat] },
      { 'blow/d20': { faces: [d20] }, 'blow/damage': { faces: [d8] } }
    )
  await apply({ kind: 'openRound' })
  await attack(rats[0], 15, 4)
  const damage = async () => (await ann.sheet()).weapons[0].damage
  return { ...app, ann, id, fightId, rats, card, apply, attack, damage }
}

it('keeps a fourth author’s counter, shows it, and takes it back on undo', async () => {
  const { call, card, damage } = await afterAKill()
  expect([(await card()).facts, await damage()]).toEqual([['AC 10', 'Zeal 1'], '1d8+1'])
  const { entries } = await call('history.list', { limit: 1 })
  expect(entries[0]).toMatchObject({ summary: 'Ann gains zeal.', detail: { effects: ['Ann: Zeal 0 → 1'] } })
  await call('campaign.undo')
  expect([(await card()).facts, await damage()]).toEqual([['AC 10'], '1d8'])
  await call('campaign.redo')
  expect(await damage()).toBe('1d8+1')
})

it('offers its action, and keeps its status and counter through a reopening, an export and an import', async () => {
  const { call, backend, delivered, ann, id, rats, card, apply, attack } = await afterAKill()
  const { selected } = await call('fight.view', { selectedId: id })
  expect(selected.offers.map(({ label }) => label)).toContain('War cry')
  await apply({ kind: 'warCry', actorIds: [id] })
  const path = backend.openPath()
  backend.close()
  await backend.open(path)
  expect(await card()).toMatchObject({
    facts: ['AC 10'],
    marks: [{ text: 'War cry · 30 rounds', tone: 'info' }]
  })

  // THAC0 20 against AC 10 needs 10, or 5 when inspired.
  await attack(rats[1], 5, 2)
  await call('fight.end', { fightId: (await call('fight.view')).fight.id })
  await call('party.export', { id: ann.characterId })
  // Read here, since a worker thread would not know of this test's author.
  const copy = await call('party.import', readCharacter(delivered[0].bytes))
  expect((await call('party.sheet', copy)).character.health).toMatchObject({
    counters: { zeal: 1 },
    conditions: [{ states: ['inspired'], left: 20 }]
  })
})

it('plays its rule in the simulator, where each kill adds to the next blow', async () => {
  const { backend, fightId } = await afterAKill()
  const path = backend.openPath()
  backend.close()
  const scene = loadScene(quickStore({ path }).campaign, fightId)
  const plan = { seed: 1, tactics: { party: 'nearest', foes: 'nearest' } }
  const { entries } = runLog(scene, plan, simulate(scene, plan, 20).examples.clean)
  const zealOfHits = entries
    .filter(({ actor, result }) => actor?.name === 'Ann' && result === 'hit')
    .map(
      ({ detail }) =>
        detail.workings.find(({ title }) => title === 'Damage').parts.find(({ label }) => label === 'Zeal')
          .value
    )
  expect(zealOfHits).toEqual([1, 2])

  // A d8 and 1 always kills a rat of 2 hit points, so with zeal every hit does, and without it some do not.
  const attacksUnder = (choices) =>
    simulate(newScene({ ...scene, lists: builtInLists, rules: rulesInForce(choices) }), plan, 600).attacks
  expect(attacksUnder({ zeal: true })).toBeLessThan(attacksUnder({ zeal: false }))
})
