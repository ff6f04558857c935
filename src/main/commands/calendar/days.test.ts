import { describe, expect, it } from 'vitest'
import { naturalHealing } from '../../rules/core/rest/body'
import { testHistory } from '../../testing/testHistory'

function after(values, order, authors = []) {
  const table = testHistory(authors)
  const ragna = table.addCharacter('Ragna', values)
  const before = table.sheetOf(ragna)
  const full = { days: 1, ...(typeof order === 'function' ? order(ragna.characterId) : order) }
  const proposal = table.run('calendar.proposeDays', full)
  table.run('calendar.passDays', { ...full, answers: proposal.answers })
  const [recovery] = proposal.recoveries
  return {
    ...table,
    ragna,
    before,
    recovery,
    lines: recovery?.outcomes.map(({ text }) => text),
    ...table.sheetOf(ragna)
  }
}

it.each([
  [5, 'active', 2, 0],
  [5, 'rest', 2, 5],
  [7, 'rest', 2, 7],
  [6, 'bed', 2, 18],
  [7, 'bed', 2, 23],
  [15, 'bed', 2, 49],
  [7, 'bed', -1, 21]
])('heals over %i days (%s, Constitution bonus %i) by %i', (days, pace, bonus, healed) => {
  expect(naturalHealing(days, pace, bonus)).toBe(healed)
})

it('gives a warrior with Constitution 18 25 points for a week in bed', () => {
  const abilities = { str: 12, dex: 12, con: 18, int: 12, wis: 12, cha: 12 }
  expect(
    after({ abilities, health: { damage: 30 } }, { days: 7, everyone: { pace: 'bed' } }).health.damage
  ).toBe(5)
})

it('closes wounds in turn, stops bleeding, and is one step for undo', () => {
  const wounds = [
    { name: 'Cut', toHeal: 3, bleeding: {} },
    { name: 'Gash', toHeal: 6, bleeding: {} },
    { name: 'Lost ear', toHeal: null }
  ]
  const { health, lines, recovery, campaign, run, sheetOf, ragna, before, summaries } = after(
    { health: { damage: 9, wounds } },
    { days: 4 }
  )
  expect(health).toMatchObject({
    damage: 5,
    bound: false,
    wounds: [{ name: 'Gash', toHeal: 5, bleeding: null }, { name: 'Lost ear' }]
  })
  expect(lines).toContain('Heals 4 hp (11 → 15), which closes “Cut”')
  expect(recovery.remarks).toEqual(['Rest will not mend “Lost ear”.'])
  expect(summaries()).toEqual(['Ragna rests for 4 days and heals 4.', '4 days pass. It is day 5.'])
  expect(run('history.character', ragna).healingReceived).toBe(4)
  expect(campaign.step('undo')).toBe('Pass 4 days')
  expect([sheetOf(ragna), run('calendar.overview').day]).toEqual([before, 1])
})

it('counts rest at full hit points toward a broken limb’s 50', () => {
  const { health } = after({ health: { wounds: [{ name: 'Broken leg', toHeal: 50 }] } }, { days: 20 })
  expect(health.wounds).toMatchObject([{ toHeal: 30 }])
})

it('ends timed conditions and restores magic even on the road', () => {
  const conditions = [
    { name: 'Stunned', lasts: 'rounds', left: 3 },
    { name: 'Berserk', lasts: 'fight' },
    { name: 'Cursed' },
    { name: 'Charmed', lasts: 'rounds', left: 2000 }
  ]
  const spellsCast = [{ name: 'Sleep', level: 1, list: 'wizard' }]
  const { health } = after(
    { health: { damage: 2, conditions, counters: { manaSpent: 12 }, spellsCast } },
    { everyone: { pace: 'active' } }
  )
  expect(health).toMatchObject({
    damage: 2,
    counters: {},
    spellsCast: [],
    conditions: [{ name: 'Cursed' }, { name: 'Charmed', left: 560 }]
  })
})

it('follows the DM’s review', () => {
  const review = (id) => ({ review: { [`${id}.healing`]: { amount: 7 }, [`${id}.magic`]: { skip: true } } })
  const { health, run } = after({ health: { damage: 9, counters: { manaSpent: 4 } } }, review)
  expect(health).toMatchObject({ damage: 2, counters: { manaSpent: 4 } })
  expect(run('history.list').entries[0].detail.declined).toEqual(['Regains 4 mana'])
})

it('leaves the dead as they are', () => {
  const { health, before, recovery } = after({ health: { damage: 31, dead: true } }, { days: 50 })
  expect([health, recovery]).toEqual([before.health, undefined])
})

it('finds a lost weapon and strikes off a destroyed one', () => {
  const weapons = [
    { id: 'a', weapon: 'long sword' },
    { id: 'b', weapon: 'dagger' }
  ]
  const weaponMishaps = [
    { attackId: 'a', fate: 'destroyed' },
    { attackId: 'b', fate: 'lost' }
  ]
  expect(after({ weapons, health: { weaponMishaps } }, {})).toMatchObject({
    weapons: [{ id: 'b' }],
    health: { weaponMishaps: [] }
  })
})

it.each([
  [4, 1, { daysLeft: 1 }],
  [5, 2, null]
])('after %i of 5 days of training holds %i slots', (days, slots, training) => {
  const values = {
    proficiencies: [{ weapon: 'long sword' }],
    training: { weapon: 'long sword', daysLeft: 5, trainer: null, slots: 1 }
  }
  const result = after(values, { days }, ['brunborg'])
  expect(result).toMatchObject({ proficiencies: [{ slots }], training })
  expect(result.summaries({ kinds: ['advancement'] })).toHaveLength(slots - 1)
})

describe('Grenier’s armour', () => {
  const worn = { armour: { name: 'chain mail' }, health: { armourWear: 7, armourBlows: [3, 1, 3] } }
  const inField = (faces) => (id) => ({
    everyone: { repair: 'field' },
    answers: { [`${id}.armour`]: { faces } }
  })

  it('gets a d3 back for each blow in the field, once, and no more than that blow cost', () => {
    const armourer = { ...worn, nonWeaponProficiencies: [{ name: 'Armorer' }] }
    const { health, recovery, run } = after(armourer, inField([2, 3, 1]), ['grenier'])
    expect([health.armourWear, recovery.overruled]).toEqual([3, []])
    expect(run('calendar.proposeDays', { days: 1, everyone: { repair: 'field' } }).recoveries).toMatchObject([
      { outcomes: [], repairs: ['none', 'shop'] }
    ])
  })

  it('records a field repair without an armourer as overruled', () => {
    expect(
      after(worn, inField([1, 1, 1]), ['grenier']).run('history.list').entries[0].detail.overruled
    ).toHaveLength(1)
  })

  it('refuses a 4 on a d3', () => {
    expect(() => after(worn, inField([4, 1, 1]), ['grenier'])).toThrow('A d3 has no 4')
  })

  it.each([
    ['shop', 7, 0],
    ['none', 7, 7],
    ['shop', 999, 999]
  ])('with repair “%s” goes from %i points lost to %i', (repair, armourWear, left) => {
    expect(
      after({ ...worn, health: { armourWear } }, { everyone: { repair } }, ['grenier']).health.armourWear
    ).toBe(left)
  })
})

it('tells once that the dying die, and heals them of nothing first', () => {
  const conditions = [{ name: 'Dying', fatal: true, endsOnHealing: true, lasts: 'rounds', left: 3 }]
  const { lines, health } = after({ health: { damage: 5, conditions } }, { everyone: { pace: 'bed' } })
  expect(lines).toEqual([expect.stringMatching(/dies|slain|dead/i)])
  expect(health).toMatchObject({ dead: true, damage: 5 })
})

it('rolls a bleeding wound’s dice itself as minutes pass, though the table rolls for its bearer', () => {
  const table = testHistory([])
  const ragna = table.addCharacter('Ragna', {
    health: { wounds: [{ name: 'Gash', toHeal: 4, bleeding: { dice: '1d2+1' } }] }
  })
  table.run('fight.apply', { fightId: null, action: { kind: 'passTime', choices: { minutes: 1 } } })
  expect([2, 3]).toContain(table.sheetOf(ragna).health.damage)
})
