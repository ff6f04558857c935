import { describe, expect, it } from 'vitest'
import { afflicted, blow, needs, suffering } from '../../testing/testBlow'
import { foe, hero, testScene } from '../../testing/testScene'

const under = (fighters, switches) => testScene(['brunborg'], fighters, { switches })
const duel = (thac0, ac, switches) => under([foe('Orc', { thac0 }), foe('Guard', { ac })], switches)
const graded = (name, slots, sheet) =>
  hero(name, {
    classes: [{ class: 'fighter', level: 6 }],
    proficiencies: [{ weapon: 'long sword', slots }],
    ...sheet
  })

describe('the open-ended d20', () => {
  it('adds until a die is not a 20, and counts a later 1 as 1', () => {
    expect(blow(duel(20, 0), [20, 20, 1, 3])).toMatchObject({ margin: 21, rows: [21] })
  })

  it('does not let a 20 hit by right: AC −5 takes a 5 on the second die', () => {
    expect(blow(duel(20, -5), [20, 4]).hit).toBe(false)
    expect(blow(duel(20, -5), [20, 5, 1])).toMatchObject({ result: 'hit', margin: 0, damage: 1 })
  })

  it('reads the chart only after a 20, or on every hit by the option', () => {
    expect(blow(duel(20, 10), [18, 1])).toMatchObject({ rows: [], damage: 1 })
    expect(blow(duel(20, 10, { criticalOnEveryHit: true }), [18, 1])).toMatchObject({ rows: [8], damage: 8 })
  })

  it('misses on a 1 whatever the number needed, and plainly under 16', () => {
    expect(blow(duel(5, 10), [1, 10])).toMatchObject({ hit: false, result: 'miss' })
    expect(blow(duel(5, 10), [1, 11, 1])).toMatchObject({ result: 'fumble', rows: [16] })
  })

  it('takes modifiers off a fumble only by the option', () => {
    expect(blow(duel(20, 10), [1, 6], { modifier: 6 }).rows).toEqual([26])
    expect(blow(duel(20, 10, { bonusesSoftenFumbles: true }), [1, 6], { modifier: 6 }).rows).toEqual([20])
  })

  it('goes straight to the fumble roll for a foe who must roll a 1', () => {
    const scene = under([foe('Orc', {}, suffering('mustFumble')), foe('Guard')])
    expect(blow(scene, [6])).toMatchObject({ result: 'fumble', rows: [26] })
  })
})

describe('the chart shift', () => {
  // An Expert: THAC0 15, +2 to hit, 1d8 + 1d4, a shift of 2.
  const scene = (ac) => under([graded('Ragna', 4), foe('Guard', { ac })])

  it('moves either way up to the limit, and keeps the margin and the damage question', () => {
    const [down, up] = [-2, 2].map((shift) => blow(scene(0), [20, 6, 3, 1], { picks: { shift } }))
    expect([down.rows, up.rows, down.margin, up.margin]).toEqual([[11], [15], 13, 13])
    expect(down.questions.map(({ key }) => key)).toEqual(up.questions.map(({ key }) => key))
    expect(up.report.readings[0].shift.rows.map(({ row }) => row)).toEqual(['11', '12', '13', '14', '15'])
    expect(() => blow(scene(0), [20, 6, 3, 1], { picks: { shift: 3 } })).toThrow(/not open/)
  })

  it('lifts a fumble off the chart', () => {
    expect(blow(scene(0), [1, 2], { picks: { shift: -2 } }).result).toBe('miss')
  })

  it('cannot make a miss hit', () => {
    expect(blow(scene(-9), [20, 1], { picks: { shift: 2 } })).toMatchObject({
      hit: false,
      margin: -1,
      rows: []
    })
  })
})

describe('a grade’s armour class', () => {
  const wielder = (name, reach = 'melee') => foe('Orc', { attacks: [{ name, damage: '1d8', reach }] })

  it.each([
    [2, 0, 1],
    [3, 0, 1],
    [4, 1, 2],
    [5, 1, 3],
    [6, 2, 4],
    [7, 3, 5]
  ])('with %i slots is %i better in melee and %i against the same weapon', (slots, melee, same) => {
    const against = (attacker) => needs(under([attacker, graded('Ragna', slots)])) - 10
    expect(against(wielder('Battle axe'))).toBe(melee)
    expect(against(wielder('Long sword'))).toBe(same)
    expect(against(wielder('Sling', 'fired'))).toBe(0)
  })

  it('is lost with the weapon', () => {
    const health = { weaponMishaps: [{ attackId: 'sword', fate: 'dropped' }] }
    expect(needs(under([wielder('Long sword'), graded('Ragna', 7, { health })]))).toBe(10)
  })
})

describe('bow ranges', () => {
  const weapon = 'Long bow'
  const ranges = (authors, slots) => {
    const archer = hero('Wyn', {
      proficiencies: [{ weapon: 'long bow', slots }],
      weapons: [{ id: 'bow', weapon }]
    })
    const scene = testScene(authors, [archer, foe('Orc')])
    return ['pointBlank', 'short', 'medium', 'long'].map((range) => 10 - needs(scene, { range }))
  }

  it('are his for a specialist, and the book’s for anyone else', () => {
    expect(ranges(['brunborg'], 3)).toEqual([2, 1, 0, -3])
    expect(ranges(['brunborg'], 1)).toEqual([0, 0, -2, -5])
    expect(ranges([], 3)).toEqual([2, 0, -2, -5])
  })
})

describe('disarming', () => {
  const disarm = { order: { manoeuvre: 'disarm' } }
  const cousins = under([hero('Joe'), hero('Bill', { armour: { name: 'plate mail' } })])

  it('needs 19 for Joe against Bill, whatever Bill wears, so his 17 fails', () => {
    expect(needs(cousins, disarm)).toBe(19)
    expect(afflicted(blow(cousins, [17], disarm).target)).toBe('')
  })

  it('sends the sword 2d6 feet and does no damage, even on an open-ended 20', () => {
    const { target, rows } = blow(cousins, [20, 19, 3, 4], disarm)
    expect([afflicted(target), target.health.damage, rows]).toEqual(['thrown 7 ft', 0, []])
  })

  it('can be fumbled', () => {
    expect(blow(cousins, [1, 6], disarm).rows).toEqual([26])
  })

  it('adds a Master’s +2, and no called shot', () => {
    // THAC0 15 against DAC 1, with +2 for the grade and +2 for the disarm.
    expect(needs(under([graded('Joe', 5), hero('Bill')]), { ...disarm, calledShot: 'other' })).toBe(10)
  })

  it('takes two in a round against a two-handed sword, which flies 1d6 feet', () => {
    const weapon = 'two-handed sword'
    const bill = hero('Bill', { proficiencies: [{ weapon }], weapons: [{ id: 'big', weapon }] })
    const first = blow(under([hero('Joe'), bill]), [19], disarm)
    expect(afflicted(first.target)).toBe('')
    expect(afflicted(blow(first.scene, [19, 5], disarm).target)).toBe('thrown 5 ft')
  })

  it('is a called shot at −4 without his rule', () => {
    expect(needs(testScene([], [hero('Joe'), hero('Bill')]), disarm)).toBe(14)
  })

  it('objects when there is no weapon', () => {
    const bear = foe('Bear', { attacks: [{ name: 'Claw', damage: '1d6', form: 'swipe' }] })
    expect(blow(under([hero('Joe'), bear]), [19], disarm).play.objections).toHaveLength(1)
  })
})
