import { describe, expect, it } from 'vitest'
import { ragnaUnder } from '../../../testing/testHarm'

const DOORS = [true, false]
const fate = async (app) => {
  const { hp, out } = await app.card('Ragna')
  return [hp, out]
}

const score = async (app, name) =>
  (await app.sheet()).abilities.find(({ ability }) => ability === name).score.total

describe('shields', () => {
  const armed = (magicPlus) => ({
    armour: { name: 'Chain mail' },
    shield: { name: 'Medium shield', magicPlus }
  })

  it('gives up a shield to a club’s 9, leaving 6 hit points and AC 5, and never to an arrow', async () => {
    const orc = { attacks: '1d10' }
    const app = await ragnaUnder('splintered-shields', { hp: [6], sheet: armed(0), orc })
    await app.bring('medusa')
    expect((await app.sheet()).ac.total).toBe(4)
    const { selected } = await app.call('fight.view', { selectedId: (await app.card('Medusa')).id })
    const weapons = selected.offers[0].fields.find(({ options }) =>
      options?.some(({ label }) => /bow/i.test(label))
    )
    const bow = { [weapons.name]: weapons.options.find(({ label }) => /bow/i.test(label)).value }
    expect(await app.offersIn('attack', 'Medusa', 'Ragna', [19, 3], bow)).toEqual([])

    await app.attack('Orc', 'Ragna', [18, 9], { take: [1] })
    const sheet = await app.sheet()
    expect([sheet.hp, sheet.ac.total, sheet.character.shield]).toEqual([6, 5, null])
    expect(await app.offersIn('attack', 'Orc', 'Ragna', [18, 2])).toEqual([])
  })

  it('takes a +2 shield to +1 on a 6, keeps it there on a 15, and breaks it only by a failure at +0', async () => {
    const app = await ragnaUnder('magic-shields-endure', { sheet: armed(2) })
    const pluses = []
    for (const save of [6, 15, 9, 10, 9]) {
      await app.attack('Orc', 'Ragna', [19, 5, save], { take: [1] })
      pluses.push((await app.sheet()).character.shield?.magicPlus)
    }
    expect(pluses).toEqual([1, 1, 0, 0, undefined])
    expect(await app.hp('Ragna')).toBe(20)
  })

  it('lets the DM say what a magic shield needs: a 6 is enough for 6, and a 15 is not for 16', async () => {
    const app = await ragnaUnder('magic-shields-endure', { sheet: armed(2) })
    await app.attack('Orc', 'Ragna', [19, 5, 6], { take: [1, 6] })
    expect((await app.sheet()).character.shield.magicPlus).toBe(2)
    await app.attack('Orc', 'Ragna', [19, 5, 15], { take: [1, 16] })
    expect((await app.sheet()).character.shield.magicPlus).toBe(1)
  })
})

describe.each(DOORS)('at 0 hit points, with death’s door %s', (deathsDoor) => {
  const choices = { deathsDoor }

  it('leaves one of 5 who takes 7 unconscious, and dead after the 3 rounds rolled', async () => {
    const app = await ragnaUnder('bleeding-out', { hp: [5], choices })
    await app.openRound()
    await app.hurt('Ragna', 7, { dice: [3] })
    await app.finishRound()
    expect((await app.told(20)).join(' ')).not.toMatch(/dies/)
    const fates = [await fate(app)]
    for (let round = 0; round < 3; round++) fates.push((await app.round(), await fate(app)))
    expect(fates).toEqual([
      [-2, 'dying'],
      [-2, 'dying'],
      [-2, 'dying'],
      [-2, 'slain']
    ])
  })

  it('stops that count with a bandage, and wakes the patient once above 0', async () => {
    const app = await ragnaUnder('bleeding-out', { hp: [5], choices })
    await app.openRound()
    await app.hurt('Ragna', 7, { dice: [1] })
    await app.call('party.bind', { id: app.characterId })
    await app.finishRound()
    for (let round = 0; round < 3; round++) await app.round()
    await app.heal('Ragna', 1)
    expect(await fate(app)).toEqual([-1, 'unconscious'])
    await app.heal('Ragna', 4)
    expect([await fate(app), await app.statuses()]).toEqual([[3, null], []])
  })

  it('stops 9 damage on 2 hit points at 0, gives 7 back on a 12, and faints for 8 rounds after the fight', async () => {
    const app = await ragnaUnder('injuries-at-zero', { hp: [10, 10, 10], choices })
    await app.openRound()
    await app.hurt('Ragna', 28)
    await app.hurt('Ragna', 9, { dice: [6, 6, 2, 4, 1] })
    expect(await fate(app)).toEqual([7, null])
    await app.endFight([5, 3])
    expect(await app.sheet()).toMatchObject({ hp: 0, character: { health: { dead: false } } })
    expect(JSON.stringify(await app.entries())).toMatch(/Fainted \(helpless\), 8 rounds/)
  })

  it('leaves any other injury to the DM, at every blow that would go below 0', async () => {
    const app = await ragnaUnder('injuries-at-zero', { hp: [2], choices })
    await app.hurt('Ragna', 9, { dice: [3, 4] })
    await app.hurt('Ragna', 30, { dice: [1, 1] })
    expect(await fate(app)).toEqual([0, 'unconscious'])
    expect((await app.told(6)).filter((line) => line.includes('table of injuries'))).toHaveLength(2)
  })

  it('takes 4 damage at 0 off Constitution 15, and allows no action on a 12', async () => {
    const sheet = { abilities: { con: 15, dex: 16 } }
    const app = await ragnaUnder('fighting-on-at-zero', { hp: [9], sheet, choices })
    await app.hurt('Ragna', 10)
    expect([await fate(app), (await app.sheet()).ac.total]).toEqual([[0, null], 10])
    await app.attack('Orc', 'Ragna', [15, 4])
    expect([await fate(app), await score(app, 'con')]).toEqual([[0, null], 11])
    await app.rolling([12, 5, 5], app.openRound)
    expect(await app.statuses()).toEqual(['Exhausted', 'No action'])
    const { id } = await app.card('Ragna')
    for (const kind of ['attack', 'doors']) {
      const targetIds = [kind === 'attack' ? (await app.card('Orc')).id : id]
      const action = { kind, actorIds: [id], targetIds }
      const { objections } = await app.call('fight.propose', { fightId: app.fightId, action, rollAll: true })
      expect(objections).toContain('Ragna cannot act just now.')
    }
    await app.hurt('Ragna', 11)
    expect((await fate(app))[1]).toBe('slain')
  })

  it('brings one whom a blow of 6 took from 4 back to 1 in 3 rounds, then helpless for 2', async () => {
    const app = await ragnaUnder('reeling-from-one-blow', { hp: [4], choices })
    await app.openRound()
    await app.hurt('Ragna', 6)
    expect([await fate(app), await app.statuses()]).toEqual([[-2, null], ['Reeling']])
    await app.finishRound()
    await app.round()
    await app.round([2])
    const after = [[await app.hp('Ragna'), await app.statuses()]]
    for (let round = 0; round < 2; round++)
      after.push((await app.round(), [await app.hp('Ragna'), await app.statuses()]))
    expect(after).toEqual([
      [1, ['Dazed']],
      [1, ['Dazed']],
      [1, []]
    ])
  })

  it.each([
    [3, 3],
    [5, 1]
  ])(
    'leaves one whom blows of %i and %i took from 4 unconscious, and at −3 the next round',
    async (...blows) => {
      const app = await ragnaUnder('reeling-from-one-blow', { hp: [4], choices })
      await app.openRound()
      for (const blow of blows) await app.hurt('Ragna', blow)
      await app.finishRound()
      expect(await fate(app)).toEqual([-2, 'dying'])
      await app.round()
      expect(await fate(app)).toEqual([-3, 'dying'])
    }
  )

  it('lets that one be bound and healed, or die at −10', async () => {
    const app = await ragnaUnder('reeling-from-one-blow', { hp: [4], choices })
    await app.openRound()
    for (const blow of [3, 3]) await app.hurt('Ragna', blow)
    await app.call('party.bind', { id: app.characterId })
    await app.finishRound()
    await app.round()
    expect(await fate(app)).toEqual([-2, 'unconscious'])
    await app.hurt('Ragna', 8)
    expect(await fate(app)).toEqual([-10, 'slain'])
    await app.call('campaign.undo')
    await app.heal('Ragna', 3)
    expect([await fate(app), await app.statuses()]).toEqual([[1, null], []])
  })
})

it('lets one who cannot act neither parry nor dodge', async () => {
  const frozen = {
    parts: [{ when: 'roundBegins', effects: [{ kind: 'status', name: 'Frozen', states: ['noActions'] }] }]
  }
  const app = await ragnaUnder(frozen, { preset: 'all' })
  await app.openRound()
  const action = {
    kind: 'attack',
    actorIds: [(await app.card('Orc')).id],
    targetIds: [(await app.card('Ragna')).id]
  }
  const { happenings } = await app.call('fight.propose', { fightId: app.fightId, action, rollAll: true })
  expect(JSON.stringify(happenings)).toContain('unable to act')
})

describe('saving throws', () => {
  it('makes a 13 pass where 14 is needed with a lucky charm, once a session', async () => {
    const app = await ragnaUnder('lucky-charm', { sheet: { things: [{ name: 'Lucky charm', count: 2 }] } })
    await app.call('calendar.startSession')
    await app.act('save', { on: 'Ragna', dice: [13], take: [1] })
    expect((await app.told(2))[0]).toMatch(/^Ragna passes/)
    expect(await app.offersIn('save', 'Ragna', 'Ragna', [13])).toEqual([])
    await app.call('calendar.endSession')
    await app.call('calendar.startSession')
    expect(await app.offersIn('save', 'Ragna', 'Ragna', [13])).toEqual(['Lucky charm'])
  })

  it('turns a failed save against deadly poison into 3 damage for 4 rounds: 11, 8, 5 and 2', async () => {
    const app = await ragnaUnder('slow-poison', { hp: [5, 5, 5] })
    await app.bring('giant-spider')
    await app.attack('Giant spider', 'Ragna', [15, 1, 5, 3, 4])
    const left = [await app.hp('Ragna')]
    for (let round = 0; round < 5; round++) left.push((await app.round(), await app.hp('Ragna')))
    expect(left).toEqual([14, 11, 8, 5, 2, 2])
  })

  it('leaves a poison that only paralyses as it is', async () => {
    const app = await ragnaUnder('slow-poison')
    await app.bring('giant-centipede')
    await app.attack('Giant centipede', 'Ragna', [19, 2])
    expect(await app.statuses()).toEqual(['Paralysed'])
  })
})

describe('drains', () => {
  it('makes two touches of 4 hit dice −2, then −1 after 4 days and nothing after 8', async () => {
    const app = await ragnaUnder('passing-drain')
    await app.bring('wight')
    const toHit = async () => (await app.sheet()).weapons[0].toHit.total
    for (let touch = 0; touch < 2; touch++) await app.attack('Wight', 'Ragna', [15, 1])
    await app.attack('Ragna', 'Orc', [14, 1])
    const [{ detail }] = await app.entries(1)
    // 12 against the 9 that THAC0 19 needs for AC 10.
    expect(detail.workings[0].total).toBe(3)
    await app.endFight()
    const penalties = []
    for (const days of [3, 1, 3, 1]) penalties.push((await app.passDays(days), await toHit()))
    expect(penalties).toEqual([-2, -1, -1, 0])
    expect((await app.sheet()).character.classes[0].level).toBe(2)
  })

  it('takes those 2 off a thief’s skills and a priest’s turning too', async () => {
    const classes = [
      { class: 'Cleric', level: 1, hpRolls: [8] },
      { class: 'Thief', level: 1, hpRolls: [6] }
    ]
    const app = await ragnaUnder('passing-drain', { sheet: { classes } })
    await app.bring('wight')
    await app.bring('skeleton')
    for (let touch = 0; touch < 2; touch++) await app.attack('Wight', 'Ragna', [15, 1])
    // A new thief climbs on 60, and on 10 more without armour.
    const climbs = async (roll) => {
      await app.act('skill', { on: 'Ragna', choices: { skill: 'Climb walls' }, dice: [roll] })
      return (await app.told(1))[0]
    }
    expect([await climbs(68), await climbs(69)]).toEqual([
      'Ragna succeeds: Climb walls.',
      'Ragna fails: Climb walls.'
    ])
    // A priest of 1st level turns skeletons on 10.
    await app.act('turnUndead', { on: 'Ragna', dice: [11] })
    expect((await app.entries(1))[0].detail.footnote).toMatch(/^11 on the d20, −2 for Drains that pass/)
    expect((await app.card('Skeleton')).out).toBe(null)
    await app.act('turnUndead', { on: 'Ragna', dice: [12, 1, 1] })
    expect((await app.card('Skeleton')).out).toBe('fled')
  })

  it('takes Wisdom 8 and Constitution 12 to 4 and 8 in four touches, and a later attack overcomes a save of 7', async () => {
    const app = await ragnaUnder('draining-the-will', { hp: [10, 10, 10], sheet: { abilities: { wis: 8 } } })
    await app.bring('wight')
    const scores = async () => [
      await score(app, 'wis'),
      await score(app, 'con'),
      (await app.sheet()).character.classes[0].level
    ]
    for (let touch = 0; touch < 4; touch++) await app.attack('Wight', 'Ragna', [15, 1])
    expect(await scores()).toEqual([4, 8, 3])
    // An orc’s blow calls for no save, and a wight’s does though it misses.
    await app.attack('Orc', 'Ragna', [2])
    await app.attack('Wight', 'Ragna', [13, 2])
    expect(await app.statuses()).toEqual([])
    await app.attack('Wight', 'Ragna', [7, 2])
    expect(await app.statuses()).toEqual(['Unresisting'])
    expect((await app.entries(1))[0].detail.workings[0].total).toBe(13)
    await app.endFight()
    await app.passDays(1)
    expect(await scores()).toEqual([6, 12, 3])
  })
})

it('heals 5, 4 and 3 with three cures of 1d6+1, eases by 1 the next day, and forgets after a day with none', async () => {
  const app = await ragnaUnder('healing-strain', { hp: [10, 10, 10, 10], fight: false })
  async function cure() {
    const before = (await app.sheet()).hp
    await app.heal('Ragna', '1d6+1', { dice: [4] })
    return (await app.sheet()).hp - before
  }
  await app.hurt('Ragna', 39)
  expect([await cure(), await cure(), await cure()]).toEqual([5, 4, 3])
  await app.passDays(1, 'work')
  expect(await cure()).toBe(3)
  await app.passDays(2, 'work')
  expect(await cure()).toBe(5)
})
