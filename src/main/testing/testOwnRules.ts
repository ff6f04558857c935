import { readyMadeRules } from '../builtins/readyMadeRules'
import { seededDice } from '../rules/dice/source'
import { growthCampaign } from './testGrowth'

/**
 * A campaign with these rules on, each a ready-made one's id or a rule's body, played through the dispatcher.
 * Every die is the app's, and comes from the list that goes with the step.
 */
export async function campaignWithRules(rules, { preset = 'book', choices = {} } = {}) {
  const spare = seededDice(1)
  let script = null
  /** While a choice is looked for, the dice that come of taking it may go to another die. */
  let looking = false
  const dice = (sides) => {
    if (!script) return spare(sides)
    if (script.length === 0) throw new Error(`A d${sides} was rolled that the test did not give.`)
    if (looking) return Math.min(sides, script.shift())
    if (script[0] > sides) throw new Error(`The test gave ${script[0]} for a d${sides}.`)
    return script.shift()
  }
  const app = await growthCampaign(preset, choices, { dice })
  const { call } = app
  for (const [at, rule] of [rules].flat().entries()) {
    const body = typeof rule === 'string' ? readyMadeRules().find(({ key }) => key === rule) : rule
    await call('ownRules.add', { rule: { key: `rule-${at}`, name: `Rule ${at + 1}`, ...body } })
  }

  /** Fails unless `work` rolls exactly these dice. */
  async function rolling(faces, work) {
    script = [...faces]
    try {
      const result = await work()
      if (script.length > 0) throw new Error(`These dice were never rolled: ${script}.`)
      return result
    } finally {
      script = null
    }
  }

  let fightId = null
  const cards = async () => (await call('fight.view')).cards
  const card = async (name) => (await cards()).find((each) => each.name === name)
  async function idsOf(names = []) {
    const all = fightId ? await cards() : await call('party.list')
    return [names].flat().map((name) => all.find((each) => each.name === name).id)
  }

  /** `take` answers the choices that come, in order: 1 is yes, or an offer's first real option. */
  async function act(kind, { by, on, dice: faces = [], take = [], choices: chosen, review } = {}) {
    const action = { kind, actorIds: await idsOf(by ?? on), targetIds: await idsOf(on), choices: chosen }
    const input = { fightId, action, review, rollAll: true, answers: {} }
    for (const choice of take) {
      script = [...faces, ...Array(200).fill(1)]
      looking = true
      const { asked } = await call('fight.propose', input).finally(() => (looking = false))
      const next = asked.find(({ question }) => question.houseRule && !input.answers[question.key])
      if (!next) throw new Error('The test takes a choice that was not put.')
      input.answers[next.question.key] = { choice }
    }
    return rolling(faces, () => call('fight.apply', { ...input, overrule: true }))
  }

  return {
    ...app,
    rolling,
    act,
    card,
    hp: async (name) => (await card(name)).hp,
    attack: (by, on, faces, more) => act('attack', { by, on, dice: faces, ...more }),
    /** The party, and foes by their numbers: `{ name: 'Orc', ac: 6, hitPoints: '8', attacks: '1d8' }`. */
    async fight(...foes) {
      fightId = await call('fight.create', { name: 'Cellar' })
      for (const foe of foes)
        await call('fight.addByNumbers', {
          fightId,
          ac: 10,
          thac0: 20,
          hitPoints: '50',
          attacks: '1d6',
          ...foe
        })
      return fightId
    },
    async endFight(faces = []) {
      await rolling(faces, () => call('fight.end', { fightId }))
      fightId = null
    },
    /** The newest first. */
    entries: async (limit = 10) => (await call('history.list', { limit })).entries
  }
}
