import { describe, expect, it } from 'vitest'
import { critbook } from '../../testing/testCommandLine'

const attack = async (args) => (await critbook(`attack ${args} --json`)).json()

describe('critbook attack', () => {
  it('reads a 20 and a 6, needing 11, as row 15', async () => {
    expect(await attack('--rules brunborg --thac0 15 --ac 4 --damage 1d8 --dice 20,6,5')).toMatchObject({
      hit: true,
      margin: 15,
      damage: 10,
      criticalRow: 15,
      fumbleRow: null,
      location: null,
      severity: null,
      slain: false,
      effects: ['Foe takes 10 damage']
    })
  })

  it('takes the d20, its reroll, Grenier’s follow-up and then the damage', async () => {
    const numbers = '--thac0 18 --ac 8 --bonus 2 --damage 1d8+1d4 --damage-bonus 3 --absorb 3 --type slashing'
    expect(await attack(`--rules brunborg,grenier,hawke ${numbers} --dice 20,7,5,4,3`)).toMatchObject({
      margin: 19,
      damage: 14,
      criticalRow: 19,
      location: 'head',
      severity: 12,
      slain: true
    })
  })

  it.each([
    ['none --need 25 --dice 20,3,9,9', { hit: true, margin: -5, damage: 3 }],
    ['none --thac0 20 --ac -2 --bonus=-1 --dice 19', { hit: false, margin: -4, damage: 0, effects: [] }],
    ['none --need 10 --absorb 9 --dice 12,8', { hit: true, damage: 0 }],
    ['brunborg --need 11 --shift -2 --dice 20,6,5', { margin: 15, criticalRow: 13, damage: 8 }],
    ['brunborg --need 2 --dice 20,20,20,19,5', { margin: 77, criticalRow: 61, slain: true }],
    ['brunborg --need 2 --dice 20,20,20,2,5,14', { criticalRow: 60, damage: 20, slain: false }],
    ['brunborg --thac0 15 --ac 4 --dice 1,11', { hit: false, fumbleRow: 26, damage: 0 }],
    ['brunborg --thac0 15 --ac 4 --shift -1 --dice 1,1', { fumbleRow: null }],
    [
      'brunborg --thac0 20 --ac 4 --dice 1,19,6',
      { fumbleRow: 39, damage: 0, effects: ['Attacker takes 6 damage'] }
    ],
    [
      'brunborg --thac0 20 --ac 4 --dice 1,20,19',
      { fumbleRow: 59, effects: [expect.stringMatching(/new attack.*friend/i)] }
    ],
    ['hawke --need 20 --bonus 9 --dice 19,4', { location: 'torso', severity: null, damage: 4 }],
    ['hawke --need 23 --bonus 19 --type bludgeoning --dice 18,4', { severity: 13, slain: true, damage: 12 }],
    [
      'hawke --need 5 --called-shot head --type piercing --dice 19,4',
      { margin: 4, location: 'head', severity: 4 }
    ],
    ['grenier --need 10 --damage-bonus 60 --dice 18,2,4', { damage: 68, slain: false }]
  ])('with --rules %s', async (args, expected) => {
    expect(await attack(`--damage 1d8 --rules ${args}`)).toMatchObject(expected)
  })

  it('rolls the faces that are missing, and tells the result in words', async () => {
    const { stdout } = await critbook('attack --rules brunborg --need 11 --damage 1d8 --dice 20,6')
    expect(stdout).toMatch(/^Critical hit, margin 15[^]*damage ×2[^]*Foe takes \d*[02468] damage/)
  })

  it.each([
    ['--need 5 --damage 1d8 --dice 21', 1, /d20 has no 21/],
    ['--need 5 --damage lots --dice 2', 1, /“lots” is not dice/],
    ['--need 5 --damage 1d8 --dice 20;7', 2, /commas/],
    ['--need 5 --ac 4 --damage 1d8', 2, /either/],
    ['--thac0 5 --damage 1d8', 2, /--ac is needed/],
    ['--need 5', 2, /--damage is needed/],
    ['--need 5 --damage 1d8 --called-shot tail', 2, /off-arm/]
  ])('refuses %s', async (args, code, message) => {
    expect(await critbook(`attack --rules none ${args}`)).toMatchObject({
      code,
      stdout: '',
      stderr: expect.stringMatching(message)
    })
  })
})

describe('critbook attack, on the edges', () => {
  const swing = async (args) => (await critbook(`attack ${args} --json`)).json()

  it('reads a range of damage as its dice', async () => {
    expect((await swing('--rules none --need 10 --damage 2-12 --dice 12,3,6')).damage).toBe(9)
  })

  it('misses altogether with a called shot that falls short, even on a natural 20', async () => {
    const aimed = '--rules hawke --damage 1d8 --type slashing --called-shot head --dice 20,4'
    expect(await swing(`${aimed} --need 11`)).toMatchObject({ hit: false, margin: -1, location: null })
    expect(await swing(`${aimed} --need 10`)).toMatchObject({ hit: true, margin: 0, location: 'head' })
  })

  it('leaves the damage bonus out of a fumble that drops Strength', async () => {
    const { effects } = await swing('--rules brunborg --need 18 --damage 1d8 --damage-bonus 3 --dice 1,16,6')
    expect(effects).toEqual(['Attacker takes 3 damage'])
  })

  it('warns of a shift that has no chart to move', async () => {
    const { code, stderr } = await critbook('attack --rules hawke --need 10 --damage 1d8 --shift 1')
    expect([code, stderr]).toEqual([0, expect.stringContaining('--shift does nothing')])
  })
})
