import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { testBackend } from '../../testing/testBackend'

async function sample() {
  const app = testBackend()
  await app.call('campaign.sample')
  const choices = await app.call('odds.choices')
  const fightId = choices.shownFightId
  const simulate = (input = {}) => app.call('odds.simulate', { job: 'job', fightId, runs: 60, ...input })
  return { ...app, choices, fightId, simulate }
}

describe('a simulation in its worker thread', () => {
  it('repeats from its seed and leaves the campaign’s file as it was', async () => {
    const { backend, call, fightId, simulate } = await sample()
    const before = readFileSync(backend.openPath())
    const [result] = await simulate({ seed: 9 })
    expect(await simulate({ seed: 9 })).toEqual([result])
    expect(result.party.map(({ name }) => name)).toEqual(['Ragna', 'Pip', 'Oswin', 'Brannoc'])
    const log = await call('odds.runLog', { job: 'log', fightId, seed: 9, run: result.examples.clean })
    expect(log).toMatchObject({ ending: 'victory', dead: [] })
    expect(readFileSync(backend.openPath()).equals(before)).toBe(true)
  })

  it('reports progress, can be cancelled, and then runs again', async () => {
    const { backend, call, simulate } = await sample()
    const progress = new Promise((resolve) =>
      backend.listen('dm', (text) => text.includes('"progress"') && resolve(JSON.parse(text)))
    )
    const stopped = expect(simulate({ runs: 100_000 })).rejects.toMatchObject({ code: 'cancelled' })
    expect(await progress).toMatchObject({ job: 'job', total: 100_000 })
    await call('job.cancel', { job: 'job' })
    await stopped
    expect(await simulate()).toMatchObject([{ runs: 60 }])
  })

  it('compares two rule sets', async () => {
    const { simulate } = await sample()
    const [own, book] = await simulate({ variants: [{}, { rules: 'book' }] })
    expect(await simulate({ variants: [{ rules: 'brunborg' }] })).toEqual([own])
    expect(book.wounds).toEqual([])
    expect(own.wounds).not.toEqual([])
  })

  it('compares two versions of a chart', async () => {
    const { call, simulate } = await sample()
    const rows = [{ from: null, to: null, text: 'Dead', effects: [{ kind: 'death', who: 'self' }] }]
    const use = await call('chart.create', { charts: [{ name: 'Fatal fumbles', readBy: 'fumble', rows }] })
    const variants = [{}, { chart: { use, instead: 'brunborg-fumbles' } }]
    const [usual, fatal] = await simulate({ runs: 300, variants })
    expect(fatal.anyDeath.low).toBeGreaterThan(usual.anyDeath.high)
    await expect(simulate({ variants: [{ chart: { use, instead: 'brunborg-criticals' } }] })).rejects.toThrow(
      'read in different ways'
    )
  })

  it('names what is wrong with its input', async () => {
    const { call, simulate } = await sample()
    const fightId = await call('fight.create', { name: 'Empty room' })
    await expect(simulate({ fightId })).rejects.toMatchObject({
      code: 'refused',
      message: 'Empty room has nobody standing among the foes.'
    })
    await expect(simulate({ variants: [{ rules: 'gygax' }] })).rejects.toThrow(
      'no set of rules called “gygax”'
    )
    await expect(simulate({ runs: 100_001 })).rejects.toMatchObject({ code: 'invalid' })
  })
})

it('sets the presets side by side: an ogre’s THAC0 17 against Pip’s AC 5 hits on 12 by the book', async () => {
  const { call, choices } = await sample()
  const target = choices.fighters.find(({ label }) => label === 'Pip').value
  const sets = await call('odds.attack', { job: 'job', attacker: 'monster:ogre', target })
  const odds = Object.fromEntries(sets.map(({ id, odds }) => [id, odds]))
  expect(Object.keys(odds)).toEqual(['campaign', 'book', 'brunborg', 'grenier', 'hawke', 'all'])
  expect(odds.book.hit).toBeCloseTo(9 / 20, 12)
  expect(odds.campaign).toEqual(odds.brunborg)
  expect(odds.grenier.kill).toBeGreaterThan(odds.book.kill)
})

it('prints each row’s chance when asked to', async () => {
  const { call } = await sample()
  const rows = [
    { from: 1, to: 3, text: 'Nick' },
    { from: 4, to: 8, text: 'Gash' }
  ]
  const key = await call('chart.create', { charts: [{ name: 'Cuts', dice: '1d8', rows }] })
  const text = async (chances) => {
    const { base64 } = await call('print.preview', {
      job: 'job',
      order: { document: 'charts', charts: [key] },
      settings: { chances }
    })
    return (await readPdf(Buffer.from(base64, 'base64'))).text
  }
  expect(await text(true)).toContain('Nick 37.5% 4–8 Gash 62.5%')
  expect(await text(false)).not.toContain('37.5%')
})
