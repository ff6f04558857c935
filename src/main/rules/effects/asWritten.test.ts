import { describe, expect, it } from 'vitest'
import { MINUTES_A_DAY } from '@shared/campaign/clock'
import { blow, ownChart } from '../../testing/testBlow'
import { testFight } from '../../testing/testFight'
import { foe, hero, testScene } from '../../testing/testScene'
import { endFight } from '../combat/ending'
import { passTime } from '../combat/round/time'
import { suggestEffects } from '../suggest/rows'

/** A chart of one row, which a natural 20 reads without a roll, with the effects that its words suggest. */
function saying(text) {
  const rows = [{ from: 1, to: 1, text, effects: suggestEffects(text, 'foe').effects }]
  return { charts: [ownChart('own-1', { dice: '1', rows, bindings: [{ when: 'natural20' }] })] }
}
const struck = (text, faces, victim = foe('Orc'), attacker = hero('Ragna')) =>
  blow(testScene([], [attacker, victim], saying(text)), [20, ...faces])

/** The orc has hit Ragna for 1 with a natural 20, in round 1. */
function afterTheBlow(text, faces = [], sheet = {}) {
  const fight = testFight(
    [],
    [
      hero('Ragna', { classes: [{ class: 'fighter', level: 3, hpRolls: [10, 10, 10] }], ...sheet }),
      foe('Orc')
    ],
    saying(text)
  )
  fight.open([10, 1])
  fight.attack('Orc', 'Ragna', [20, 1, ...faces])
  return fight
}
const isDead = (fight) => fight.named('Ragna').health.dead
function passRounds(fight, count) {
  for (let round = 0; round < count; round++) {
    fight.endRound()
    fight.open([10, 1])
  }
}

describe('a row does what it says', () => {
  it('kills only one without a helm', () => {
    const dead = (helm) =>
      struck('If no helmet, the target dies', [1], foe('Orc', { helm })).target.health.dead
    expect([dead(true), dead(false)]).toEqual([false, true])
  })

  it('kills on 50 of a d100, and not on 51', () => {
    const dead = (face) => struck('50% chance the target dies', [1, face]).target.health.dead
    expect([dead(50), dead(51)]).toEqual([true, false])
  })

  // The book gives Constitution 10 a 70% chance to survive, and 16 a 95% chance.
  it.each([
    [10, 70],
    [16, 95]
  ])('lets Constitution %i survive system shock on %i, and no higher', (con, most) => {
    const dead = (face) =>
      struck(
        'Killed on a failed system shock roll',
        [1, face],
        hero('Pim', { abilities: { con } }),
        foe('Orc')
      ).target.health.dead
    expect([dead(most), dead(most + 1)]).toEqual([false, true])
  })

  // A long sword does 1d8, or 1d12 to a large foe.
  it.each([
    ['M', 8, 8 + 5],
    ['L', 12, 12 + 5]
  ])('adds a roll of the weapon’s dice to their maximum against size %s', (size, sides, damage) => {
    const result = struck('Maximum damage plus a roll', [1, 5], foe('Orc', { size }))
    expect([result.questions.at(-1).sides, result.damage]).toEqual([[sides], damage])
  })

  it('worsens AC by the shield that it breaks, once, and asks nothing of one without', () => {
    const ac = (sheet) => {
      const fight = afterTheBlow('Shield destroyed, +1 AC', [], sheet)
      return [fight.scene.profileOf(fight.named('Ragna')).ac.total, fight.conditions('Ragna')]
    }
    expect(ac({ shield: { name: 'medium shield' } })).toEqual([10, ['Shield is broken']])
    expect(ac({})).toEqual([10, []])
  })

  it('rolls the bleeding anew each round', () => {
    const fight = afterTheBlow('Bleeds 1d6 hp per round')
    fight.act('endRound', { dice: [4] })
    fight.open([10, 1])
    fight.act('endRound', { dice: [6] })
    expect(fight.hp('Ragna')).toBe(30 - 1 - 4 - 6)
  })

  it('stuns for the ten rounds of a turn', () => {
    const fight = afterTheBlow('Stunned for 1 turn')
    passRounds(fight, 9)
    expect(fight.conditions('Ragna')).toEqual(['Stunned'])
    passRounds(fight, 1)
    expect(fight.conditions('Ragna')).toEqual([])
  })

  it('keeps a penalty of days past the fight, until those days are over', () => {
    const fight = afterTheBlow('−2 to hit for 2d6 days', [3, 4])
    const pass = (days) =>
      fight.arrange((play) => passTime(play, { minutes: days * MINUTES_A_DAY, as: 'days' }))
    fight.arrange(endFight)
    pass(6)
    expect(fight.conditions('Ragna')).toEqual(['Hampered'])
    pass(1)
    expect(fight.conditions('Ragna')).toEqual([])
  })
})

describe('death after a time', () => {
  const UNLESS_HEALED = 'Will die unless healed within 3 rounds'
  const heal = (fight, magical) => fight.act('heal', { on: 'Ragna', choices: { amount: '1', magical } })

  it('comes as the third round after the blow ends, and is told', () => {
    const fight = afterTheBlow(UNLESS_HEALED)
    passRounds(fight, 3)
    expect(isDead(fight)).toBe(false)
    expect(fight.endRound().entries.map(({ summary }) => summary)).toContainEqual(
      expect.stringMatching(/^Ragna runs out of time and dies/)
    )
    expect(isDead(fight)).toBe(true)
  })

  it.each([
    [UNLESS_HEALED, false, false],
    ['Dies in 3 rounds unless magically healed', false, true],
    ['Dies in 3 rounds unless magically healed', true, false],
    ['Dies in 3 rounds', true, true]
  ])('“%s”, with a cure that is magical: %s, kills: %s', (text, magical, dies) => {
    const fight = afterTheBlow(text)
    heal(fight, magical)
    passRounds(fight, 4)
    expect(isDead(fight)).toBe(dies)
  })

  it('waits while the party catches its breath, and not a day', () => {
    const fight = afterTheBlow(UNLESS_HEALED)
    fight.arrange(endFight)
    expect([isDead(fight), fight.conditions('Ragna')]).toEqual([false, ['Dying']])
    fight.arrange((play) => passTime(play, { minutes: MINUTES_A_DAY, as: 'days' }))
    expect(isDead(fight)).toBe(true)
  })
})

it('gives a monster all the blows of an alternative, in place of its routine', () => {
  const attacks = [
    { name: 'Bite', damage: '2d4' },
    { name: 'Coil', damage: '1d4', count: 0, blowsInstead: 4 }
  ]
  const fight = testFight([], [hero('Ragna'), foe('Coiler', { attacks })])
  fight.open([10, 1])
  const [, coil] = fight.scene.profileOf(fight.named('Coiler')).attacks
  const objections = [1, 2, 3, 4, 5].map(
    () => fight.attack('Coiler', 'Ragna', [2], { weapon: coil.id }).objections.length
  )
  expect(objections).toEqual([0, 0, 0, 0, 1])
})
