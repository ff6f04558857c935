import { describe, expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { testCampaign } from '../../testing/testBackend'

const usualIn = (choices, kind) =>
  choices.filter((choice) => choice.usualIn.includes(kind)).map(({ key }) => key)

async function previewed({ call }, order, settings = {}) {
  const { base64, ...preview } = await call('print.preview', { order, settings })
  return { ...preview, text: (await readPdf(Buffer.from(base64, 'base64'))).text }
}

const rollingOn = (key, ...others) => ({
  key,
  name: `Chart${key}`,
  rows: [{ from: 1, to: 100, text: 'Ouch', effects: others.map((chart) => ({ kind: 'rollOn', chart })) }]
})

describe('a chart that rolls on others', { timeout: 30_000 }, () => {
  /** A calls B and D; B calls C, which calls A, D and a chart that is gone; E calls B and a built-in one. */
  async function withCircle() {
    const app = await testCampaign()
    const charts = [
      rollingOn('A', 'B', 'D'),
      rollingOn('B', 'C'),
      rollingOn('C', 'A', 'D', 'lost'),
      rollingOn('D'),
      rollingOn('E', 'B', 'brunborg-fumbles')
    ]
    await app.call('chart.create', { charts })
    const { rows } = await app.call('catalogue.page', { kind: 'chart' })
    const keys = (...letters) =>
      letters.map((letter) => rows.find(({ name }) => name === `Chart${letter}`).key)
    const printedIn = async (order, settings) =>
      [
        ...(await previewed(app, order, settings)).text.matchAll(
          /(?:Chart(\w)|(fumbles)) (?:Roll 1d100|Read by)/g
        )
      ].map(([, letter, builtIn]) => letter ?? builtIn)
    return { ...app, keys, printedIn }
  }

  it.each(['charts', 'screen', 'booklet'])(
    'brings each once, after its caller, in the %s',
    async (document) => {
      const { keys, printedIn } = await withCircle()
      const order = { document, tables: [], charts: keys('A', 'E') }
      expect(await printedIn(order)).toEqual(['A', 'B', 'C', 'D', 'E', 'fumbles'])
      expect(await printedIn(order, { linked: false })).toEqual(['A', 'E'])
    }
  )

  it('names those that are not ticked, and keeps its own name for the file', async () => {
    const { call, keys, delivered } = await withCircle()
    expect(await call('print.linked', { charts: keys('A', 'C') })).toEqual(['ChartB', 'ChartD'])
    await call('print.deliver', { order: { document: 'charts', charts: keys('A') } })
    expect(delivered[0].name).toBe('ChartA.pdf')
  })
})

describe('the print shop', { timeout: 30_000 }, () => {
  it.each([
    ['book', ['brunborg-criticals', 'brunborg-fumbles'], []],
    ['brunborg', ['brunborg-criticals', 'brunborg-fumbles'], ['brunborg-criticals', 'brunborg-fumbles']]
  ])('under the preset “%s” offers %j, and %j for the booklet', async (preset, alone, inBooklet) => {
    const { charts } = await (await testCampaign(preset)).call('print.choices')
    expect([usualIn(charts, 'charts'), usualIn(charts, 'booklet')]).toEqual([alone, inBooklet])
  })

  it('under Hawke offers the three severity charts', async () => {
    const { charts } = await (await testCampaign('hawke')).call('print.choices')
    expect(usualIn(charts, 'charts').toSorted()).toEqual([
      'critbook-bludgeoning',
      'critbook-piercing',
      'critbook-slashing'
    ])
  })

  it('hands the host a PDF named for what it holds', async () => {
    const { call, delivered } = await testCampaign('brunborg')
    await call('print.deliver', {
      order: { document: 'charts', charts: ['brunborg-fumbles'] }
    })
    expect(delivered).toMatchObject([{ name: 'Brunborg’s fumbles.pdf' }])
    expect((await readPdf(delivered[0].bytes)).pages).toHaveLength(1)
  })

  it('remembers settings outside undo', async () => {
    const { call } = await testCampaign()
    await call('print.remember', { paper: 'letter', typeSize: 12 })
    expect(await call('print.settings')).toMatchObject({ paper: 'letter', typeSize: 12, ink: 'colour' })
    expect((await call('campaign.status')).undo).toBeNull()
  })

  it.each([
    [{ document: 'charts', charts: [] }, 'Nothing is chosen to print.'],
    [{ document: 'party', characters: [] }, 'Nothing is chosen to print.'],
    [{ document: 'tables', tables: ['grades'] }, 'Nothing is chosen to print.'],
    [{ document: 'charts', charts: ['own-9'] }, 'There is no chart “own-9” in the campaign.'],
    [{ document: 'sheets', characters: [99] }, 'That character is not in the campaign.'],
    [{ document: 'report', fight: 99 }, 'That fight is not in the campaign.']
  ])('refuses %j', async (order, message) => {
    await expect((await testCampaign()).call('print.preview', { order })).rejects.toThrow(message)
  })

  it('prints a real fight as a worksheet, and reports it without what was undone', async () => {
    const app = await testCampaign()
    const fightId = await app.call('fight.create', { name: 'At the ford' })
    const numbers = { ac: 7, thac0: 19, hitPoints: '30', attacks: '1d6' }
    const [first] = await app.call('fight.addByNumbers', { fightId, name: '2 bandits', ...numbers })
    const hurt = (amount) =>
      app.call('fight.apply', {
        fightId,
        action: { kind: 'damage', actorIds: [first], targetIds: [first], choices: { amount } },
        rollAll: true
      })
    await hurt('4')
    await hurt('173')
    await app.call('campaign.undo')

    const sheet = await previewed(app, { document: 'worksheet', fight: fightId })
    expect(sheet.text).toMatch(/Bandit 1 .*26 of 30 Bandit 2 .*30 .*Bandit ×2 19 7/)
    const report = await previewed(app, { document: 'report', fight: fightId })
    expect(report.text).toContain('Bandit 1 Foes 0 of 0 0 0 0 4 26 / 30 hp')
    expect(report.text).not.toContain('173')

    await app.call('fight.end', { fightId })
    await expect(previewed(app, { document: 'worksheet', fight: fightId })).rejects.toThrow(
      'At the ford has ended'
    )
  })
})
