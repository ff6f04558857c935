import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MOMENT_NAMES } from '@shared/ownRules/moments'
import { readyMadeRules } from '../../builtins/readyMadeRules'
import { campaignWithRules } from '../../testing/testOwnRules'

const plus = (amount) => ({ kind: 'number', amount })
const part = (when, effects, more) => ({ when, effects, ...more })

async function workshop(rules, options) {
  const app = await campaignWithRules(rules, options)
  const ids = (await app.call('ownRules.view')).rules.map(({ id }) => id)
  const id = ids.at(-1)

  /** Types `dice` in order, and takes the offers if told to. */
  async function play(dice, { change = () => {}, take = false } = {}) {
    const setUp = await app.call('trying.suggest', { id })
    change(setUp)
    const [answers, left] = [{}, [...dice]]
    for (;;) {
      const tried = await app.call('trying.play', { id, setUp, answers })
      const offer = take && tried.asked.find(({ question }) => question.houseRule && !answers[question.key])
      if (offer) answers[offer.question.key] = { choice: 1 }
      else if (!tried.pending) {
        expect(left).toEqual([])
        const facts = Object.fromEntries((tried.outcome ?? []).map(({ label, words }) => [label, words]))
        return {
          ...tried,
          facts,
          keep: (name = 'Kept') => app.call('trying.keep', { id, name, setUp, answers })
        }
      } else {
        if (left.length === 0 && dice.length > 0) throw new Error(`No die for ${tried.pending.label}`)
        answers[tried.pending.key] = dice.length
          ? { faces: left.splice(0, tried.pending.sides.length) }
          : { faces: tried.pending.sides.map((die) => Math.min(Math.max(1, die - 1), 15)) }
      }
    }
  }
  const get = async (which = id) => (await app.call('ownRules.get', { id: which })).rule
  /** As a file brings it, which takes the place of the rule of the same key. */
  const put = (rule) => app.call('ownRules.import', { file: { rules: [rule], charts: [] }, keys: [rule.key] })
  const edit = async (change, which) => {
    const rule = structuredClone(await get(which))
    change(rule)
    await put(rule)
  }
  return { ...app, id, ids, play, get, put, edit, checked: () => app.call('trying.examples', { id }) }
}

describe('Try it', () => {
  it('plays typed dice through the engine in an empty campaign, and changes nothing', async () => {
    const { call, play, entries } = await workshop('exploding-damage')
    const [history, view] = [await entries(), await call('ownRules.view')]
    const { facts, parts } = await play([18, 8, 8, 2])
    expect(facts).toEqual({ 'Step 1, the attack': 'hit', 'The rule': 'fires', 'Foe: hit points': '20 → 2' })
    expect(parts).toMatchObject([{ fired: 1, why: null }])
    expect([await entries(), await call('ownRules.view'), await call('party.list')]).toEqual([
      history,
      view,
      []
    ])
  })

  it('gives the cost of training, and does not call the level that it grants an overruling', async () => {
    const { play } = await workshop('a-week-and-a-fee')
    expect((await play([])).facts['Step 1']).toBe('7 days and 2,000 gp')
  })

  it('says that the moment never came, or that the effects changed nothing', async () => {
    const { play } = await workshop('exploding-damage')
    expect((await play([3])).parts[0].why).toMatch(/never came: nobody rolls damage.*must hit/)
    expect((await play([18, 3])).parts[0].why).toMatch(/changed nothing/)
  })

  it('says why an effect did nothing', async () => {
    const lineUnder = async (rule) =>
      (await (await workshop(rule)).play([18, 3])).parts[0].occasions[0].lines.at(-1).text
    expect(await lineUnder('exploding-damage')).toMatch(/: no maximum was rolled$/)
    expect(await lineUnder({ parts: [part('damage', [plus('1 / 2')])] })).toMatch(/: it made no difference$/)
  })

  it('names the condition that failed, with both amounts', async () => {
    const conditions = [{ kind: 'compare', left: 'level', is: '>=', right: '2 + 3' }]
    const { play } = await workshop({ parts: [part('damage', [plus('1')], { conditions })] })
    const [{ why, occasions }] = (await play([18, 3])).parts
    expect(why).toBe('A requirement was not met.')
    expect(occasions[0].lines).toEqual([
      { held: false, text: expect.stringMatching(/level.*\(3 against 5\)/) }
    ])
  })

  it('tells a declined offer from one that is taken, and gives the stand-in the gear that the rule asks for', async () => {
    const yes = [
      { kind: 'thing', how: 'break', which: 'shield' },
      { kind: 'number', how: 'set', amount: '0' }
    ]
    const conditions = [{ kind: 'gear', gear: 'shield' }]
    const { play } = await workshop({
      parts: [part('takingDamage', [{ kind: 'offer', text: 'Soak', yes }], { conditions })]
    })
    const declined = await play([18, 6])
    expect([declined.parts[0].why, declined.facts['Hero: hit points']]).toEqual([
      'Its offer was declined.',
      '20 → 14'
    ])
    const { facts } = await play([18, 6], { take: true })
    expect(facts).toMatchObject({ 'Hero: AC': '9 → 10', 'Hero: gear': 'Medium shield → none' })
    expect(facts['Hero: hit points']).toBeUndefined()
  })

  it('says why a rule was stopped', async () => {
    const { play } = await workshop({ parts: [part('damage', [plus('1 / (level - 3)')])] })
    expect((await play([18, 3])).parts[0].why).toBe('It was stopped: it divides by zero.')
  })

  it('plays steps in a row, from the counters and hit points that were set', async () => {
    const counters = [{ id: 'c', name: 'rage', starts: 'level' }]
    const effects = [
      { kind: 'hitPoints', how: 'subtract', amount: 'rage' },
      { kind: 'counter', counter: 'c' }
    ]
    const conditions = [{ kind: 'is', standing: 'character' }]
    const { play } = await workshop({ counters, parts: [part('eachRound', effects, { conditions })] })
    const change = ({ cast, steps }) => {
      Object.assign(cast[0], { hp: 15, counters: { c: 1 } })
      steps[0].choices = { rounds: 3 }
      steps.push({ id: 2, kind: 'heal', by: 0, on: 0, choices: { amount: '1d4' } })
    }
    // 1 + 2 + 3 lost, and 4 healed.
    expect((await play([4], { change })).facts).toMatchObject({
      'Hero: hit points': '15 → 13',
      'Hero: rage': '1 → 4'
    })
  })

  it('does not overrule a button whose condition fails', async () => {
    const counters = [{ id: 'c', name: 'drinks' }]
    const conditions = [{ kind: 'compare', left: 'drinks', is: '<', right: '1' }]
    const effects = [
      { kind: 'hitPoints', amount: '1d6' },
      { kind: 'counter', counter: 'c' }
    ]
    const { play } = await workshop({
      counters,
      parts: [part('button', effects, { conditions, named: 'Drink' })]
    })
    const { facts, steps } = await play([5], { change: ({ steps }) => steps.push({ ...steps[0], id: 2 }) })
    expect(facts['Hero: hit points']).toBe('8 → 13')
    expect(steps[1].happenings[0].summary).toMatch(/does nothing for Hero.*now 1/)
  })

  it.each(MOMENT_NAMES)('reaches the moment %s from the set-up that it suggests', async (when) => {
    const effect =
      when === 'always' ? { kind: 'modify', stat: 'ac', amount: '-1' } : { kind: 'note', text: 'Here' }
    const effects = when === 'attacksARound' ? [plus('1')] : [effect]
    const { play } = await workshop({ parts: [part(when, effects, { named: 'Dazed' })] })
    const { steps, parts } = await play([])
    expect(steps.map(({ refused }) => refused).filter(Boolean)).toEqual([])
    expect(parts[0].fired).toBeGreaterThan(0)
  })

  it.each(
    readyMadeRules()
      .filter(({ parts }) => parts.length > 0)
      .map(({ key }) => key)
  )('plays the set-up that it suggests for %s to its end', async (key) => {
    const { steps, parts } = await (await workshop(key, { preset: 'all' })).play([])
    expect(steps.map(({ refused }) => refused)).toEqual([null])
    expect(parts.filter(({ why }) => why?.includes('stopped'))).toEqual([])
  })

  it('refuses a face that the die does not have', async () => {
    const { play } = await workshop('exploding-damage')
    await expect(play([21])).rejects.toThrow(/A d20 has no 21/)
  })
})

describe('kept examples', () => {
  const bonus = { parts: [part('damage', [plus('1d4')])] }

  it('are flagged with was and now, until the new outcome is accepted', async () => {
    const { call, id, play, edit, checked } = await workshop(bonus)
    await (await play([18, 5, 3])).keep()
    expect(await checked()).toEqual([{ name: 'Kept', stuck: null, differences: [] }])
    await edit((rule) => (rule.parts[0].effects[0].amount = '1d4 + 2'))
    expect((await checked())[0].differences).toEqual([
      { label: 'Foe: hit points', was: '20 → 12', now: '20 → 10' }
    ])
    expect(await call('trying.broken', { job: 'all' })).toEqual([id])
    await call('trying.accept', { id, index: 0, name: 'Kept' })
    expect(await call('trying.broken', { job: 'all' })).toEqual([])
    await call('campaign.undo')
    expect(await call('trying.broken', { job: 'all' })).toEqual([id])
    await call('trying.discard', { id, index: 0, name: 'Kept' })
    expect(await checked()).toEqual([])
  })

  it('break by another rule, and by a die that they do not have', async () => {
    const { call, id, play, checked } = await workshop(bonus)
    await (await play([18, 5, 3])).keep()
    await call('ownRules.add', {
      rule: { key: 'other', name: 'Other', parts: [part('damage', [plus('1d6')])] }
    })
    expect((await checked())[0].stuck).toMatch(/needs a die.*Other/)
    await expect(call('trying.accept', { id, index: 0, name: 'Kept' })).rejects.toThrow(/needs a die/)
  })

  it('outlast new names and wording, a new part and a copy under another key', async () => {
    const counters = [{ id: 'c', name: 'blows' }]
    const effects = [
      plus('1d4'),
      { kind: 'counter', counter: 'c' },
      { kind: 'status', who: 'other', name: 'Cut' },
      { kind: 'note', text: 'Ow' }
    ]
    const { call, play, edit, get } = await workshop({ counters, parts: [part('damage', effects)] })
    await (await play([18, 5, 3])).keep()
    await edit((rule) => {
      Object.assign(rule, { name: 'Renamed', words: 'Other words.' })
      rule.counters[0].name = 'strokes'
      rule.parts[0].effects[2].name = 'Gashed'
      rule.parts[0].effects[3].text = 'Ouch'
      rule.parts.unshift(part('newDay', []))
    })
    expect(await call('trying.broken', { job: 'all' })).toEqual([])
    const elsewhere = await workshop({ name: 'Idle', parts: [part('rest', [])] })
    await elsewhere.put({ ...(await get()), key: 'copy' })
    expect(await elsewhere.call('trying.broken', { job: 'all' })).toEqual([])
  })

  it('keep their own copy of a character, without the DM’s notes', async () => {
    const { call, play, checked, get } = await workshop(bonus)
    const abilities = { str: 17, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }
    const draft = {
      name: 'Ragna',
      race: 'Human',
      classes: [{ class: 'Fighter', level: 1 }],
      abilities,
      notes: 'A secret',
      weapons: [{ weapon: 'Club', hand: 'main' }],
      proficiencies: [{ weapon: 'Club' }]
    }
    const id = await call('party.create', { character: draft })
    const ragna = await call('trying.castMember', { who: `character:${id}` })
    const tried = await play([18, 5, 3], { change: ({ cast }) => (cast[0] = ragna) })
    // Strength 17 adds 1.
    expect(tried.facts['Foe: hit points']).toBe('20 → 11')
    await tried.keep()
    await call('party.damage', { id, amount: 2 })
    await call('party.remove', { id })
    expect(await checked()).toEqual([{ name: 'Kept', stuck: null, differences: [] }])
    expect(JSON.stringify(await get())).not.toContain('A secret')
  })

  it('hold as soon as they are kept, whatever the dice', async () => {
    const { call, id, checked } = await workshop('exploding-damage', { preset: 'all' })
    const setUp = await call('trying.suggest', { id })
    const holds = async (faces) => {
      const answers = {}
      for (let at = 0, tried; (tried = await call('trying.play', { id, setUp, answers })).pending; at++)
        answers[tried.pending.key] = {
          faces: tried.pending.sides.map((die) => Math.min(die, faces[at] ?? 1))
        }
      await call('trying.keep', { id, name: 'Kept', setUp, answers })
      expect(await checked()).toEqual([{ name: 'Kept', stuck: null, differences: [] }])
    }
    await fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 5 }), holds),
      { seed: 1, numRuns: 8 }
    )
  })
})
