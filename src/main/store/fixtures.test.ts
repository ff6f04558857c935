import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { testBackend, testCampaign } from '../testing/testBackend'
import { withDatabase } from '../testing/testFiles'
import { scratchFile } from '../testing/testStore'
import { migrations } from './migrations'
import { everyChart } from '../testing/wholeKinds'

const folder = join(import.meta.dirname, 'fixtures')
const formats = migrations.map((_step, index) => index + 1)
const schemaOf = (path) =>
  withDatabase(path, (db) => db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all())

it('has a fixture for every format', () => {
  const found = readdirSync(folder).filter((name) => name.endsWith('.critbook'))
  expect(new Set(found)).toEqual(new Set(formats.map((format) => `format-${format}.critbook`)))
})

// What is expected here is what testing/apart/makeFixture.ts played.
describe.each(formats)('a campaign saved in format %i', (format) => {
  async function opened() {
    const path = scratchFile()
    copyFileSync(join(folder, `format-${format}.critbook`), path)
    expect(withDatabase(path, (db) => db.pragma('user_version', { simple: true }))).toBe(format)
    const app = testBackend()
    await app.backend.open(path)
    const found = async (filter) => (await app.call('history.list', filter)).entries
    return { ...app, path, found }
  }

  it('ends with the tables of a new one, so a step that was edited after the fact shows here', async () => {
    const apps = [await opened(), await testCampaign()]
    const paths = apps.map(({ backend }) => backend.openPath())
    for (const { backend } of apps) backend.close()
    expect(schemaOf(paths[0])).toEqual(schemaOf(paths[1]))
  })

  it('keeps its party, its own rules and its preferences', async () => {
    const { call } = await opened()
    const names = async (command, input) => JSON.stringify(await call(command, input))
    expect(await call('campaign.status')).toMatchObject({ name: 'The Heron Marches', day: 43 })
    expect(await call('party.list')).toHaveLength(4)
    expect(await names('catalogue.page', { kind: 'monster' })).toContain('Marsh toad')
    expect(await names('catalogue.page', { kind: 'spell' })).toContain('Reed whistle')
    expect((await everyChart(call)).filter(({ builtIn }) => !builtIn)).toHaveLength(1)
    expect(await call('print.settings')).toMatchObject({ paper: 'letter', ownPages: false, linked: true })
    expect((await call('calendar.sessions')).entries.map(({ title }) => title)).toEqual([
      'The ford',
      'Prologue'
    ])
  })

  it('shows its ended fight with the same hit points after the sheets change', async () => {
    const { call } = await opened()
    const { key: fightId } = (await call('print.choices')).fights.find(({ group }) => group === 'Ended')
    const fates = async () => (await call('fight.summary', { fightId })).rows.map(({ fate }) => fate)
    const maxima = async () => (await call('party.list')).map(({ maxHp }) => maxHp)
    const [before, maximaBefore] = [await fates(), await maxima()]
    for (const { id } of await call('party.list')) {
      const { abilities } = (await call('party.sheet', { id })).character
      await call('party.edit', { id, patch: { abilities: { ...abilities, con: 3 } } })
    }
    expect(await maxima()).not.toEqual(maximaBefore)
    expect(before.join()).toContain(' hp')
    expect(await fates()).toEqual(before)
  })

  it.runIf(format >= 2)('keeps the DM’s own rule, its count of firings and the party’s counter', async () => {
    const { call } = await opened()
    const { rules } = await call('ownRules.view')
    expect(rules).toMatchObject([{ key: 'luck-points', on: true, faults: 0 }])
    expect(rules[0].fired).toBeGreaterThan(0)
    // The pool gains a point as a game session begins, and one was played.
    expect(await call('ownRules.counts', {})).toMatchObject([{ count: 1 }])
  })

  it('keeps its history, with the dice, the stars, the corrections and the search', async () => {
    const { call, found } = await opened()
    const blows = await found({ kinds: ['attack'] })
    // A fumbler's blow on itself has no roll to hit.
    const aimed = blows.filter(({ actor, target }) => actor.name !== target.name)
    expect(aimed.length).toBeGreaterThanOrEqual(10)
    expect(aimed.filter(({ detail }) => detail.rolls[0].sides[0] !== 20)).toEqual([])
    expect(blows.filter(({ correction }) => correction)).toHaveLength(1)
    expect(await found({ text: 'adne circ' })).toHaveLength(2)
    expect(await found({ starred: true })).toHaveLength(2)
    expect(JSON.stringify(await call('history.replay', { fightId: blows[0].fightId }))).toContain('Ragna')
  })

  it.runIf(format >= 2)('keeps its pages with their links and pictures, and its events', async () => {
    const { call } = await opened()
    const [town, seal] = (await call('world.resolve', { targets: ['Reedwater', 'seal.png'] })).map(
      ({ leadsTo }) => Number(leadsTo.key)
    )
    expect((await call('world.backlinks', { id: town })).found).toMatchObject([{ name: 'The reeve' }])
    expect(await call('world.picture', { id: seal })).toContain(btoa('A seal'))
    expect(await call('world.search', { text: 'eel fair' })).toMatchObject([{ kind: 'event' }])
  })

  it('redoes what was undone, and undoes every action back to its first day', async () => {
    const { call, found } = await opened()
    await call('campaign.redo')
    expect((await call('campaign.status')).day).toBe(143)
    while ((await call('campaign.status')).undo) await call('campaign.undo')
    expect(await found({ text: 'heron circles' })).toEqual([])
    expect((await call('fight.view')).fight.status).toBe('prepared')
  })
})
