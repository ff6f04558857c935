import { describe, expect, it } from 'vitest'
import { afflicted, blow } from '../../testing/testBlow'
import { foe, hero, testScene } from '../../testing/testScene'

// A long sword (1d8) with Strength 16, which adds 1 to damage once, after the row.
const scene = testScene(['brunborg'], [hero('Ragna', { abilities: { str: 16 } }), foe('Bandit', { con: 12 })])
const STRENGTH = 1
/** Needing 10, a 20 and a 1 hit by 11; the modifier makes up the row. */
const critical = (row, faces, from = scene) => blow(from, [20, 1, ...faces], { modifier: row - 11 })

const STUN = 'stunned: 2 rounds or magic'
// Row, weapon damage when the d8 shows 3, what the foe suffers, the row's own dice, what the attacker gains.
const ROWS = [
  [8, 8, ''],
  [9, 8, 'losesInitiative: next round'],
  [10, 11, ''],
  [11, 8, 'toHit -3: next attack'],
  [12, 8, '', [], 'toHit 2: next attack'],
  [13, 8, '', [], 'attack +0'],
  [14, 8, '', [], 'attack +3'],
  [15, 6, ''],
  [16, 8, 'noAttacks: next round'],
  [17, 8, 'prone noAttacks: this round'],
  [18, 8, 'stunned: 3 rounds', [4]],
  [18, 8, '', [1]],
  [19, 8, '', [], 'attack +4'],
  [20, 8, 'dropped dex 0'],
  [21, 8, 'mustFumble: next attack'],
  [22, 12, ''],
  [23, 13, ''],
  [24, 16, ''],
  [25, 6, 'weapon-arm, toHit -1'],
  [26, 6, 'weapon-arm, toHit -1'],
  [27, 6, 'weapon-arm, toHit -1'],
  [28, 6, 'weapon-arm, toHit -1'],
  [29, 6, 'weapon-arm, toHit -1'],
  [30, 9, ''],
  [31, 6, 'off-leg'],
  [32, 6, 'off-leg'],
  [33, 6, 'off-leg'],
  [34, 6, 'off-leg, noDexBonus'],
  [35, 6, 'off-leg'],
  [36, 6, 'abdomen, bleeds 1'],
  [37, 6, 'abdomen'],
  [38, 6, 'abdomen'],
  [39, 6, 'torso, bleeds 1', [12]],
  [39, 6, 'torso, bleeds 1, noAttacks: fight', [13]],
  [40, 12, ''],
  [41, 6, 'torso'],
  [42, 6, 'weapon-arm, toHit -2'],
  [43, 6, `head, ${STUN}`, [2]],
  [44, 6, `head, bleeds 1, ${STUN}`, [2]],
  [45, 9, 'off-leg, noDexBonus'],
  [46, 9, `abdomen, bleeds 1, ${STUN}`, [2]],
  [47, 9, 'abdomen, bleeds 1'],
  [48, 9, `abdomen, bleeds 1, ${STUN}`, [2]],
  [49, 9, 'abdomen, bleeds 1'],
  [50, 15, ''],
  [51, 9, 'abdomen, bleeds 1'],
  [52, 9, 'abdomen, bleeds 1'],
  [53, 9, 'abdomen, bleeds 1'],
  [54, 9, 'abdomen, bleeds 1'],
  [55, 9, `head, bleeds 1, ${STUN}`, [2]],
  [56, 9, 'weapon-arm, toHit -3'],
  [57, 9, `head, toHit -3, ${STUN}`, [2]],
  [58, 12, `torso, bleeds 1, ${STUN}`, [2]],
  [59, 12, 'torso, bleeds 2'],
  [60, 12, 'head', [14]],
  [60, 3, 'dead', [13]],
  [61, 3, 'dead'],
  [90, 3, 'dead']
]

describe('Brunborg’s critical rows', () => {
  it.each([1, 2, 3, 4, 5, 6, 7])(
    'row %i raises a low roll to one more than itself, and leaves a high one',
    (row) => {
      expect(critical(row, [1]).damage).toBe(row + 1 + STRENGTH)
      expect(critical(row, [8]).damage).toBe(8 + STRENGTH)
      expect(afflicted(critical(row, [1]).target)).toBe('')
    }
  )

  it('never raises a dagger above its 4', () => {
    const dagger = testScene(
      ['brunborg'],
      [foe('Thief', { attacks: [{ name: 'Dagger', damage: '1d4' }] }), foe('Bandit')]
    )
    expect(critical(7, [1], dagger).damage).toBe(4)
  })

  it.each(ROWS)('row %i does %i and leaves “%s”', (row, damage, suffered, dice = [], gained = '') => {
    const { rows, target, attacker } = critical(row, [3, ...dice])
    expect(rows).toEqual([Math.min(row, 61)])
    expect(target.health.damage).toBe(damage + STRENGTH)
    expect(afflicted(target)).toBe(suffered)
    expect(afflicted(attacker)).toBe(gained)
  })

  it('keeps a wound until the blow’s hit points return', () => {
    expect(critical(42, [5]).target.health.wounds[0].toHeal).toBe(11)
  })

  it('neither bleeds nor stuns the undead', () => {
    const zombie = testScene(['brunborg'], [hero('Ragna'), foe('Zombie', { immunities: { unliving: true } })])
    expect(afflicted(critical(44, [3], zombie).target)).toBe('head')
  })
})
