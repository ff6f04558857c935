import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { readyMadeRules } from '../../builtins/readyMadeRules'
import { foe, hero, testScene } from '../../testing/testScene'
import { partsOf, rulesInForce } from '../inForce'
import { runLog, simulate } from '../odds/simulate'
import { compileRules } from './compile'

const RUNS = 4
const AUTHORS = ['brunborg', 'grenier', 'hawke']
const fighters = () => [
  hero('Ragna', { armour: { name: 'Chain mail' }, helm: true }),
  hero('Brand'),
  ...['Orc 1', 'Orc 2', 'Orc 3'].map((name) => foe(name, { final: false, ac: 6, hitPoints: 6 }))
]

// A simulation skips words, and parts that would do nothing. Try it and the history skip neither.
it('counts a fight under any ready-made rules as it tells it, and as Try it follows it', async () => {
  const some = fc.shuffledSubarray([...readyMadeRules()], { minLength: 5, maxLength: 15 })
  const property = fc.property(some, fc.subarray(AUTHORS), fc.nat(), (own, authors, seed) => {
    const scene = testScene(authors, fighters(), { fight: { status: 'prepared', round: 0 } })
    const under = (listener?) => ({
      ...scene,
      rules: rulesInForce(partsOf(authors), undefined, {}, compileRules(own, listener))
    })
    const plan = { seed, tactics: { party: 'nearest', foes: 'nearest' } }
    const counted = simulate(under(), plan, RUNS)
    const told = Array.from({ length: RUNS }, (_, at) => runLog(under(), plan, at + 1))
    const followed = under(() => {})

    expect(simulate(followed, plan, RUNS)).toEqual(counted)
    expect(told.filter(({ ending }) => ending === 'victory')).toHaveLength(counted.victory.value * RUNS)
    expect(told.reduce((sum, { rounds }) => sum + rounds, 0)).toBeCloseTo(counted.rounds.value * RUNS)
    expect(told.flatMap(({ entries }) => entries).filter(({ kind }) => kind === 'attack')).toHaveLength(
      counted.attacks
    )
  })
  await fc.assert(property, { numRuns: 25 })
})
