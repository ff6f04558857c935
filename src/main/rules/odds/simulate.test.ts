import { describe, expect, it } from 'vitest'
import { mage } from '../../testing/testCasting'
import { foe, hero, testScene } from '../../testing/testScene'
import { mean, share } from './estimates'
import { runLog, simulate } from './simulate'

const ALL = ['brunborg', 'grenier', 'hawke']
const plan = (seed = 1, party = 'nearest') => ({ seed, tactics: { party, foes: 'nearest' } })
const prepared = (authors, fighters, switches = {}) =>
  testScene(authors, fighters, { switches, fight: { status: 'prepared', round: 0 } })
const dealing = (damage, rest = {}) => ({ attacks: [{ name: 'Fist', damage }], ...rest })
const ally = (name, block) => foe(name, block, { side: 'party' })
const brawl = () =>
  prepared(ALL, [
    hero('Ragna', { armour: { name: 'Chain mail' } }),
    mage(3),
    ...['Orc 1', 'Orc 2'].map((name) => foe(name, { final: false, ac: 6, hitPoints: 6 }))
  ])
const targetsOf = ({ entries }, name) =>
  entries
    .filter(({ kind, actor }) => kind === 'attack' && actor.name === name)
    .map(({ target }) => target.name)

describe('a simulated fight', () => {
  it('gives the same result from the same seed, and another from another', () => {
    expect(simulate(brawl(), plan(5), 150)).toEqual(simulate(brawl(), plan(5), 150))
    expect(simulate(brawl(), plan(6), 150)).not.toEqual(simulate(brawl(), plan(5), 150))
  })

  it('agrees with a duel to the first blow, worked out on paper', () => {
    // They hit on 11 and on 16. Side initiative is a d10 each, and a tie leaves the party first.
    const [ours, theirs, first] = [10 / 20, 5 / 20, 55 / 100]
    const decided = 1 - (1 - ours) * (1 - theirs)
    const victory = (first * ours + (1 - first) * (1 - theirs) * ours) / decided
    const one = (thac0) => dealing('1', { thac0, ac: 0, hitPoints: 1 })
    const result = simulate(prepared([], [ally('Dog', one(11)), foe('Rat', one(16))]), plan(), 6000)
    expect(Math.abs(result.victory.value - victory)).toBeLessThan(
      4 * Math.sqrt((victory * (1 - victory)) / 6000)
    )
    expect(Math.abs(result.rounds.value - 1 / decided)).toBeLessThan(
      4 * Math.sqrt((1 - decided) / decided ** 2 / 6000)
    )
    expect(result.loss.value).toBeCloseTo(1 - result.victory.value, 12)
    expect(result.party[0].death).toEqual(result.loss)
  })

  it('tells each run as it was counted', () => {
    const scene = brawl()
    const result = simulate(scene, plan(), 40)
    const logs = Array.from({ length: 40 }, (_, index) => runLog(scene, plan(), index + 1))
    expect(logs.filter(({ ending }) => ending === 'victory').length / 40).toBe(result.victory.value)
    expect(logs.filter(({ dead }) => dead.includes('Oswin')).length / 40).toBe(result.party[1].death.value)
    expect(logs.flatMap(({ entries }) => entries).filter(({ kind }) => kind === 'attack')).toHaveLength(
      result.attacks
    )
    expect(logs[result.examples.longest - 1].rounds).toBe(result.runsByRounds.length)
    expect(logs.flatMap(({ entries }) => entries).flatMap(({ detail }) => detail.overruled ?? [])).toEqual([])
  })

  it('stops after 50 rounds when neither side can hurt the other', () => {
    const result = simulate(prepared([], [ally('Moth', dealing('0')), foe('Mist', dealing('0'))]), plan(), 3)
    expect(result).toMatchObject({ undecided: { value: 1 }, rounds: { value: 50 }, attacks: 3 * 50 * 2 })
  })

  it('makes every attack of a routine once a round, in phases or not', () => {
    const attacks = [
      { name: 'Claw', damage: '0', count: 2 },
      { name: 'Bite', damage: '0' }
    ]
    for (const switches of [{}, { phases: true }]) {
      const log = runLog(
        prepared([], [ally('Cat', { attacks }), foe('Mist', dealing('0'))], switches),
        plan(),
        1
      )
      expect(targetsOf(log, 'Cat')).toHaveLength(3 * 50)
    }
  })

  it('refuses a fight with an empty side', () => {
    expect(() => simulate(prepared([], [hero('Ragna')]), plan(), 1)).toThrow('nobody standing among the foes')
  })
})

describe('tactics', () => {
  const line = () =>
    prepared(
      [],
      [
        ally('Ash', dealing('0')),
        ally('Birch', dealing('0')),
        ...[9, 8, 2].map((hitPoints) => foe(`Has ${hitPoints}`, dealing('0', { hitPoints })))
      ]
    )

  it.each([
    ['nearest', ['Has 8']],
    ['weakest', ['Has 2']],
    ['random', ['Has 2', 'Has 8', 'Has 9']]
  ])('the second in line, going for the %s, attacks %j', (tactic, names) => {
    expect([...new Set(targetsOf(runLog(line(), plan(1, tactic), 1), 'Birch'))].sort()).toEqual(names)
  })

  const castings = (fighters) =>
    runLog(prepared([], fighters), plan(), 1).entries.filter(
      ({ kind, target }) => kind === 'spell' && !target
    )
  const wall = foe('Wall', dealing('0', { hitPoints: 5000 }))

  it('has a 5th-level mage spend one fireball and four missiles, strongest first', () => {
    const prepared = ['Fireball', ...Array(4).fill('Magic missile')].map((spell) => ({ spell }))
    expect(castings([mage(5, { prepared }), wall]).map(({ summary }) => summary)).toEqual([
      'Oswin casts Fireball.',
      ...Array(4).fill('Oswin casts Magic missile.')
    ])
  })

  it('gives a monster one use of each spell', () => {
    expect(
      castings([ally('Hag', dealing('0', { hitDice: '6', spells: ['Magic missile', 'Fireball'] })), wall])
    ).toHaveLength(2)
  })
})

describe('confidence intervals', () => {
  it('puts 50 of 100 between 40.4% and 59.6%, and 0 of 100 below 3.7%', () => {
    expect(share(50, 100)).toEqual({
      value: 0.5,
      low: expect.closeTo(0.4038, 4),
      high: expect.closeTo(0.5962, 4)
    })
    expect(share(0, 100)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 4) })
  })

  it('puts the mean of 1, 1, 3 and 3 within 1.96 ÷ √3 of 2', () => {
    expect(mean([2, 0, 2])).toMatchObject({ value: 2, high: expect.closeTo(2 + 1.96 / Math.sqrt(3), 3) })
  })
})
