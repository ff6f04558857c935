import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { BUILT_IN_CALENDARS } from '@shared/calendar/builtIn'
import { LIST_NAMES } from '@shared/lists/lists'
import { ownKey } from '@shared/ownKeys'
import { builtInBestiary } from '../../src/main/builtins/bestiary'
import {
  builtInCharts,
  encounterCharts,
  everyBuiltInChart,
  treasureCharts
} from '../../src/main/builtins/charts'
import { builtInItems } from '../../src/main/builtins/items'
import { builtInLists } from '../../src/main/builtins/lists'
import { readyMadeRules } from '../../src/main/builtins/readyMadeRules'
import { builtInSpells } from '../../src/main/builtins/spells'
import { stageFolder } from '../../src/main/commands/vault/stages'
import { stageVault } from '../../src/main/formats/vault/staging'
import { anyCharacter } from '../../src/main/testing/anyCharacter'
import { anyRules } from '../../src/main/testing/anyRule'
import { randomSwitches } from '../../src/main/testing/randomPlay'
import { zipOf } from '../../src/main/testing/workbook'
import { fightOn, roundOn } from './fightMoves'
import { anyName, anyProse } from './fromSchema'

const COINS = ['3 gp', '12 sp, 5 cp', '1 pp', '250 gp', '2 ep']
const GEAR = [
  '6 torches',
  'backpack',
  'large sack',
  'long sword +1',
  '20 flight arrows',
  'potion of healing',
  'wand of magic missiles',
  'chain mail',
  'hooded lantern',
  '3 lamp oil',
  '7 iron rations',
  'garnet (100 gp)'
]
const LIVE = ({ status }) => status !== 'ended'
const oneRule = anyRules(1)

const sample = async (t, arbitrary) =>
  (await fc.sample(arbitrary, { seed: t.roll(1e9), numRuns: 1, unbiased: true }))[0]
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))
const idOf = (t, kind, fits) => t.one(kind, fits).id
const of = (kind, fits) => (t) => ({ id: idOf(t, kind, fits) })
const asSchemaSays = () => ({})
const haul = (t) => [...t.some(GEAR, 3), t.pick(COINS)].join(', ')
const holder = (t) => t.pick([0, t.hero().id, t.hero().id, idOf(t, 'hoard') ?? 0])
const someone = (t) => (t.oneIn(2) ? { id: t.hero().id, name: 'One of us' } : { id: null, name: anyName(t) })
const ofParty = () => ({ id: 0, name: 'The party' })
const mount = ({ kind }) => kind === 'mount'
const hoard = (record) => !mount(record)
const ownChart = (t) => ({ key: ownKey(idOf(t, 'chart') ?? 1) })
const renamed = (t, record) => ({ ...record, name: anyName(t) })
const sometimesOver = (t, kind) => (t.oneIn(2) ? idOf(t, kind) : undefined)
const sessions = (t) => ((id) => ({ firstId: id, lastId: id }))(idOf(t, 'game session'))
const ownedName = (t, list) =>
  t
    .ask('lists.view')
    .then((lists) => t.pick(lists[list].filter(({ origin }) => origin !== 'built-in'))?.entry.name)

const anyRule = async (t) => ({
  ...(await sample(t, oneRule))[0],
  key: `rule-${t.roll(1e6)}`,
  name: anyName(t)
})

/** What a field of this name means in most commands. */
export const knownFields = (t) => ({
  characterId: () => t.hero().id,
  speakerId: () => t.hero().id,
  characterIds: () => [t.hero().id],
  attendance: () => [t.hero().id],
  fightId: () => idOf(t, 'fight', LIVE),
  pageId: () => idOf(t, 'page'),
  holderId: () => holder(t),
  purseId: () => holder(t),
  payerId: () => holder(t),
  toId: () => t.hero().id,
  mountId: () => idOf(t, 'hoard', mount),
  atId: () => idOf(t, 'page'),
  debtor: () => ofParty(),
  payer: () => ofParty(),
  creditor: () => someone(t),
  payee: () => someone(t),
  other: () => someone(t),
  overrule: () => true,
  previewed: () => undefined,
  terrain: () => undefined,
  chart: () => t.pick(encounterCharts).key,
  spell: () => t.pick(builtInSpells).name,
  weapon: () => t.pick(builtInLists.weapons).name,
  class: () => t.pick(builtInLists.classes).name,
  monster: () => t.pick(builtInBestiary).statBlock.name,
  folder: () => t.pick(['', 'Places', 'Places/Marsh', 'People'])
})

function thing(t, fits = () => true) {
  const held = t
    .all('character')
    .flatMap(({ id, things = [] }) => things.filter(fits).map((one) => ({ holderId: id, id: one.id })))
  return t.pick(held) ?? {}
}

async function combatant(t) {
  return { id: t.pick((await fightOn(t)).cards).id }
}

async function readyToRise(t) {
  const characterId = t.hero().id
  await t.play('advancement.award', {
    amount: 4000 * t.roll(8),
    shares: [{ characterId }],
    fightId: undefined
  })
  return { characterId, to: undefined }
}

const caster = (t, ...classes) =>
  t.hero((one) => one.classes.some((held) => classes.includes(String(held.class).toLowerCase())))
const lowSpell = (t, list) =>
  t.pick(builtInSpells.filter((spell) => spell.list === list && spell.level === 1)).name
const mageSpell = (t) => ({ characterId: caster(t, 'mage').id, spell: lowSpell(t, 'wizard') })
const priest = (t) => ({ characterId: caster(t, 'cleric').id })

async function preparedSpell(t) {
  const characterId = caster(t, 'mage', 'cleric').id
  const sheet = await t.ask('party.sheet', { id: characterId })
  return { characterId, spell: t.pick(sheet?.character.prepared ?? [])?.spell, at: undefined }
}

async function met(t) {
  if (!idOf(t, 'encounter')) await t.play('encounter.roll')
  return { id: idOf(t, 'encounter') }
}

async function lair(t) {
  return (
    await t.play('world.create', { kind: 'place', body: '3 [[Skeleton]] and 1d4 [[Goblin]] wait here.' })
  ).value
}

async function pupil(t) {
  const { id } = t.hero()
  const sheet = await t.ask('party.sheet', { id })
  return { characterId: id, weapon: t.pick(sheet.character.proficiencies)?.weapon ?? 'Club', overrule: true }
}

async function light(t) {
  const isLit = ({ health }) => health.conditions.some((condition) => condition.light)
  if (!t.one('character', isLit).id) await t.playKind('act:light')
  const { id, health } = t.hero(isLit)
  return { characterId: id, index: health.conditions.findIndex((condition) => condition.light) }
}

/** Ready arms are among these, as they are not among a record's things. */
async function listedThing(t, holderId, fits) {
  const { rows } = await t.ask('things.list', { holderId })
  return { holderId, id: t.pick(rows.filter((row) => fits(row.thing)))?.thing.id }
}

async function example(t) {
  const tried = () => t.one('house rule', (rule) => rule.examples.length > 0)
  if (!tried().id) await t.play('trying.keep')
  const { id, examples = [] } = tried()
  const index = t.roll(examples.length || 1) - 1
  return { id, index, name: examples[index]?.name }
}

async function edit(t) {
  const [kind, field, value] = t.pick([
    ['character', 'notes', anyProse],
    ['character', 'name', anyName],
    ['page', 'body', anyProse],
    ['page', 'title', anyName],
    ['event', 'title', anyName],
    ['fight', 'notes', anyProse],
    ['game session', 'notes', anyProse],
    ['monster', 'name', anyName],
    ['house rule', 'name', anyName],
    ['spell', 'name', anyName],
    ['item', 'name', anyName],
    ['trap', 'name', anyName]
  ])
  const changes = [{ path: [field], to: value(t) }]
  return {
    edits: [
      { id: `edit-${t.roll(1e9)}`, campaign: t.path, kind, record: idOf(t, kind), changes, insist: true }
    ]
  }
}

function vault(t) {
  const stage = `00000000-0000-4000-8000-${String(t.roll(1e9)).padStart(12, '0')}`
  const folder = stageFolder(t.dataDir, stage)
  const notes = times(t.roll(12), () => [
    `Vault/Places/Note ${t.roll(30)}.md`,
    `${anyProse(t)} [[Note ${t.roll(30)}]]`
  ])
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'sent'), zipOf({ ...Object.fromEntries(notes), 'Vault/seal.png': anyName(t) }))
  stageVault({ origin: { zip: join(folder, 'sent') }, stage: folder }, () => {})
  return { stage, takeTheirs: t.some(t.all('page'), 5).map(({ id }) => id) }
}

async function table(t) {
  return t.ask('ruleTables.get', { id: t.pick(await t.ask('ruleTables.list')).id })
}

/** These are no step of undo. The kills play the backups. */
export const OUTSIDE_UNDO = [
  'backups.restore',
  'campaign.create',
  'campaign.open',
  'campaign.sample',
  'campaign.forget',
  'campaign.close',
  'campaign.undo',
  'campaign.redo',
  'history.annotate',
  'player.show',
  'print.remember'
]

/** For each command, the part of its input that must mean something in the campaign. Its schema gives the rest. */
export const inputs = {
  'advancement.award': (t) => ({
    amount: t.roll(3000),
    shares: t.some(t.all('character'), 3).map(({ id }) => ({ characterId: id })),
    fightId: undefined
  }),
  async 'advancement.trainForLevels'(t) {
    if (!t.one('house rule', ({ key }) => key === 'a-day-a-level').id)
      await t.play('ownRules.use', { key: 'a-day-a-level' })
    return readyToRise(t)
  },
  async 'advancement.giveUpLevelTraining'(t) {
    const pupil = () =>
      t.one('character', ({ classes }) => classes.some(({ training }) => training?.daysLeft))
    if (!pupil().id) await t.play('advancement.trainForLevels')
    return { characterId: pupil().id }
  },
  'advancement.gainLevels': readyToRise,
  'advancement.makeAttributeRolls': (t) => ({
    characterId: t.hero(({ rollsDue }) => rollsDue.length > 0).id
  }),
  'advancement.drain': () => ({ levels: 1 }),
  'advancement.takeUpClass': () => ({ overrule: true }),
  'advancement.train': pupil,
  'advancement.reserve': async (t) => ({ ...(await pupil(t)), slots: t.roll(2) }),
  async 'advancement.endTraining'(t) {
    const { characterId, weapon } = await pupil(t)
    const training = { weapon, daysLeft: t.roll(9), trainer: null, slots: 1 }
    if (!t.one('character', (one) => one.training).id)
      await t.play('party.edit', { id: characterId, patch: { training } })
    return { characterId: t.hero((one) => one.training).id }
  },

  'bestiary.save': (t) => ({
    id: sometimesOver(t, 'monster'),
    statBlock: renamed(t, t.pick(builtInBestiary).statBlock)
  }),
  'bestiary.remove': of('monster'),
  'bestiary.import': (t) => ({
    statBlocks: t.some(builtInBestiary, t.roll(8)).map(({ statBlock }) => renamed(t, statBlock))
  }),

  'calendar.set': (t) => ({
    day: t.oneIn(2) ? undefined : Math.max(0, t.one('present').day + t.roll(40) - 10)
  }),
  'calendar.save': (t) => ({
    calendar: t.oneIn(6) ? null : t.pick(BUILT_IN_CALENDARS).calendar,
    basedOn: undefined,
    events: []
  }),
  'calendar.addEvent': (t) => ({ day: t.one('present').day + t.roll(20) }),
  'calendar.removeEvent': of('event'),
  'calendar.editEvent': of('event'),
  'calendar.startSession': () => ({ number: undefined }),
  'calendar.addJournal': (t) => ({ number: t.roll(500) }),
  'calendar.addJournals': (t) => ({
    journals: times(3, () => ({ number: t.roll(500), date: '1994-03-05', notes: anyProse(t) }))
  }),
  'calendar.endSession': asSchemaSays,
  'calendar.editSession': of('game session'),
  'calendar.removeJournal': of('game session'),
  'calendar.passDays': (t) => ({ days: t.roll(t.pick([3, 40])) }),

  'chart.create': (t) => ({
    charts: t.some(builtInCharts, 2).map((chart) => ({ ...renamed(t, chart), key: undefined }))
  }),
  'chart.copy': (t) => ({ key: t.pick(everyBuiltInChart).key }),
  'chart.describe': (t) => ({ ...ownChart(t), bindings: [{ when: t.pick(['natural20', 'natural1']) }] }),
  'chart.editRows': (t) => ({
    ...ownChart(t),
    at: 0,
    remove: t.roll(2) - 1,
    rows: [{ from: t.roll(99), to: null, text: `Stunned for 1d4 rounds. ${anyProse(t)}` }]
  }),
  async 'chart.sort'(t) {
    const chart = ownChart(t)
    await t.play('chart.editRows', chart)
    return chart
  },
  async 'chart.acceptSuggestions'(t) {
    const chart = ownChart(t)
    await t.play('chart.editRows', { ...chart, rows: [{ from: 1, to: 1, text: 'Stunned for 1d4 rounds.' }] })
    return { ...chart, rows: undefined }
  },
  async 'chart.moveUp'(t) {
    const charts = t.some(t.all('chart'), 2).map(({ id }) => ownKey(id))
    for (const key of charts) await t.play('chart.describe', { key, bindings: [{ when: 'natural1' }] })
    return { key: charts[0], trigger: 0, moved: t.pick(charts) }
  },
  'chart.delete': ownChart,
  async 'chart.keepRoll'(t) {
    const input = { key: t.pick(everyBuiltInChart).key, answers: {}, plus: 0, bodyPart: null }
    for (let roll; (roll = await t.ask('chart.roll', input))?.pending;)
      input.answers = { ...roll.answers, [roll.pending.key]: 'roll' }
    return { ...input, answers: (await t.ask('chart.roll', input))?.answers }
  },

  'edit.save': edit,

  'encounter.roll': () => ({ named: undefined }),
  'encounter.change': async (t) => ({
    ...(await met(t)),
    creatures: t.pick(['1d6 ghouls and an ogre', '3 skeletons'])
  }),
  'encounter.fight': met,
  'encounter.letPass': met,

  'explore.pass': (t) => ({ minutes: t.pick([1, 10, 60, 480]) }),
  'explore.arrange': (t) => ({ order: t.some(t.all('character'), 20).map(({ id }) => id) }),
  'explore.chooseChart': (t) => ({ chart: t.pick(encounterCharts).key }),
  async 'explore.seeAnyway'(t) {
    await light(t)
    await t.play('explore.pass', { minutes: 10 })
    return {}
  },
  'explore.tendLight': light,
  'explore.handLight': light,

  'fight.create': asSchemaSays,
  'fight.show': asSchemaSays,
  'fight.edit': asSchemaSays,
  'fight.pause': asSchemaSays,
  'fight.end': asSchemaSays,
  'fight.discard': asSchemaSays,
  'fight.addCharacters': asSchemaSays,
  'fight.addMonsters': (t) => ({ key: t.pick(builtInBestiary).key, count: t.roll(3) }),
  'fight.addRolled': (t) => ({ groups: [{ key: t.pick(['skeleton', 'ghoul', 'goblin']), number: '1d3' }] }),
  'fight.addByNumbers': (t) => ({
    hitPoints: t.pick(['2d8', '30']),
    attacks: t.pick(['1d6', '1d4/1d4/1d8']),
    shield: null
  }),
  'fight.editCombatant': combatant,
  'fight.removeCombatant': combatant,
  async 'fight.lift'(t) {
    const { cards } = await fightOn(t)
    const { id } = t.pick(cards)
    const { selected } = await t.ask('fight.view', { selectedId: id })
    return { id, what: selected.wounds.length > 0 ? 'wounds' : 'conditions', index: 0 }
  },
  'fight.moveTurn': async (t) => ({ id: (await roundOn(t)).actingId }),

  'history.addNote': asSchemaSays,
  'history.correct': async (t) => ({
    id: t.pick((await t.ask('history.list', { kinds: ['attack'], limit: 10 })).entries)?.id
  }),
  'houseRules.change': (t) => ({ choices: Object.fromEntries(t.some(Object.entries(randomSwitches(t)), 8)) }),

  'ownRules.setCount': async (t) => {
    const ownerId = t.hero().id
    const shown = JSON.stringify(await t.ask('ownRules.counts', { ownerId }))
    return { fightId: null, ownerId, id: t.pick([...shown.matchAll(/"id":"([^"]+)"/g)])?.[1] }
  },
  'ownRules.import': async (t) => {
    const rules = [await anyRule(t), t.pick(readyMadeRules())]
    return { file: { rules }, keys: rules.map(({ key }) => key) }
  },
  'ownRules.add': async (t) => ({ rule: await anyRule(t) }),
  'ownRules.new': asSchemaSays,
  'ownRules.copy': (t) =>
    t.oneIn(2)
      ? { id: idOf(t, 'house rule'), key: undefined }
      : { id: undefined, key: t.pick(readyMadeRules()).key },
  'ownRules.save': async (t) => {
    const { id, key } = t.one('house rule')
    return { id, rule: { ...(await anyRule(t)), key } }
  },
  'ownRules.remove': of('house rule'),
  'ownRules.switch': of('house rule'),
  'ownRules.move': (t) => ({ id: idOf(t, 'house rule'), by: t.pick([-1, 1]) }),
  'ownRules.use': (t) => ({ key: t.pick(readyMadeRules()).key }),
  async 'ownRules.putBack'(t) {
    const { id, key } = t.one('house rule', (rule) =>
      readyMadeRules().some((ready) => ready.key === rule.key)
    )
    await t.play('ownRules.save', { id, rule: { ...(await anyRule(t)), key } })
    return { id }
  },

  'ledger.pay': (t) => ({ from: t.oneIn(2) ? holder(t) : someone(t), to: holder(t), amount: t.pick(COINS) }),
  'ledger.changeUp': asSchemaSays,
  'ledger.correct': (t) => ({ amount: `${t.roll(900)} gp, ${t.roll(900)} cp` }),
  'ledger.addDebt': (t) => ({ amount: t.pick(COINS) }),
  'ledger.editDebt': (t) => ({ id: idOf(t, 'debt'), amount: t.pick(COINS) }),
  'ledger.repay': (t) => ({ id: idOf(t, 'debt'), amount: t.pick([undefined, '1 cp']) }),
  'ledger.forgive': of('debt'),
  'ledger.addDue': (t) => ({ amount: t.pick(COINS), day: null }),
  'ledger.editDue': (t) => ({ id: idOf(t, 'due'), amount: t.pick(COINS) }),
  'ledger.endDue': of('due'),

  'lists.add': (t) => ((list) => ({ list, copyOf: t.pick(builtInLists[list]).name }))(t.pick(LIST_NAMES)),
  'lists.edit': async (t) => {
    const list = t.pick(LIST_NAMES)
    const own = await ownedName(t, list)
    return own
      ? { list, name: own, values: { name: anyName(t) } }
      : { list: 'weapons', name: 'Long sword', values: { speed: t.roll(9) } }
  },
  'lists.remove': async (t) => {
    const list = t.pick(LIST_NAMES)
    return { list, name: await ownedName(t, list) }
  },
  'ruleTables.save': async (t) => {
    const { id, rows, columns } = await table(t)
    const [at, { key }] = [t.roll(rows.length) - 1, t.pick(columns)]
    return {
      id,
      rows: rows.with(at, { ...rows[at], [key]: t.oneIn(2) ? t.pick(rows)[key] : String(t.roll(20)) })
    }
  },
  'ruleTables.copy': async (t) => {
    const tables = await Promise.all(
      (await t.ask('ruleTables.list')).map(({ id }) => t.ask('ruleTables.get', { id }))
    )
    const { id, copies } = t.pick(tables.filter((one) => one.copies.length > 0))
    return { id, from: t.pick(copies).id }
  },
  'ruleTables.restore': async (t) => ({
    id: t.pick((await t.ask('ruleTables.list')).filter(({ edited }) => edited))?.id
  }),

  'loot.newHoard': asSchemaSays,
  'loot.changeHoard': of('hoard', hoard),
  'loot.deleteHoard': of('hoard', hoard),
  'loot.strike': (t) => ({ id: idOf(t, 'hoard', hoard), thingId: null }),
  'loot.stock': (t) => ({
    id: idOf(t, t.pick(['page', 'fight', 'hoard'])),
    from: t.pick([{ haul: haul(t) }, { chart: t.pick(treasureCharts).key }]),
    rollAll: true
  }),
  'loot.bindLetter': (t) => ({
    letter: t.pick(['A', 'K', 'Q']),
    chart: t.pick([null, t.pick(treasureCharts).key])
  }),
  async 'loot.divide'(t) {
    const id = t.oneIn(2) ? idOf(t, 'fight', (fight) => !LIVE(fight)) : idOf(t, 'hoard', hoard)
    const spoils = await t.ask('loot.spoils', { id })
    if (!spoils) return { id }
    const given = t
      .some(spoils.things, 3)
      .map(({ key }) => ({ key, to: t.pick(spoils.takers).id, count: 1, wield: t.oneIn(4) }))
    const shares = spoils.people.map(({ characterId }) => ({ id: characterId, loot: t.roll(2) }))
    return { id, seen: spoils.seen, shares, given, purses: spoils.purses.map((purse) => purse.id) }
  },

  async 'movingIn.takePossessions'(t) {
    const [{ id }, text] = [t.hero(), haul(t)]
    await t.play('party.edit', { id, patch: { possessions: text } })
    return { id, text, taken: [0, 1, 3] }
  },
  'movingIn.import': (t) =>
    t.pick([
      {
        kind: 'party',
        rows: [
          {
            name: anyName(t),
            race: 'human',
            class: t.pick(['cleric', 'mage', 'paladin', 'ranger', 'thief']),
            level: '4',
            str: '16',
            dex: '16',
            con: '16',
            int: '17',
            wis: '17',
            cha: '17',
            weapons: 'club',
            gear: haul(t)
          }
        ]
      },
      { kind: 'spells', rows: times(6, () => ({ name: anyName(t), list: 'wizard', level: '2' })) },
      { kind: 'items', rows: times(6, () => ({ name: anyName(t), weight: '2', value: t.pick(COINS) })) }
    ]),

  'party.create': async (t) => ({ character: renamed(t, await sample(t, anyCharacter)) }),
  'party.edit': (t) => ({
    id: t.hero().id,
    changes: undefined,
    patch: t.pick([{ name: anyName(t) }, { notes: anyProse(t) }, { role: t.pick(['player', 'henchman']) }])
  }),
  'party.remove': (t) => ({ id: t.all('character').slice(4).at(-1)?.id }),
  'party.damage': (t) => ({ id: t.hero().id }),
  'party.heal': (t) => ({ id: t.hero(({ health }) => health.damage > 0).id, amount: t.roll(40) }),
  async 'party.bind'(t) {
    const { id, hp } = t.pick(await t.ask('party.list'))
    await t.play('party.damage', { id, amount: Math.max(1, hp + 1) })
    return { id }
  },
  'party.retire': (t) =>
    (({ id, retired }) => ({ id, retired: !retired }))(
      t.one('character', ({ retired }) => retired || t.oneIn(6))
    ),
  'party.die': (t) => ({ id: t.hero().id }),
  'party.raise': (t) => ({ id: t.hero(({ health }) => health.dead).id }),
  'party.import': async (t) => ({ draft: renamed(t, await sample(t, anyCharacter)), lists: {} }),

  'recap.keep': sessions,
  'recap.draftAgain': sessions,
  'recap.addPlan': asSchemaSays,

  'rooms.go': asSchemaSays,
  'rooms.goToNew': (t) => ({ target: anyName(t) }),
  async 'rooms.meet'(t) {
    await t.play('rooms.go', { pageId: await lair(t) })
    return { only: null }
  },
  'rooms.prepareFight': async (t) => ({ pageId: await lair(t) }),
  'rooms.startFight': (t) => ({ fightId: idOf(t, 'fight', ({ status }) => status === 'prepared') }),
  'traps.add': asSchemaSays,
  'traps.save': (t) => (({ id, pageId }) => ({ id, pageId }))(t.one('trap')),
  'traps.mark': of('trap'),
  'traps.remove': of('trap'),

  'spells.learn': mageSpell,
  'spells.write': mageSpell,
  async 'spells.erase'(t) {
    const written = mageSpell(t)
    await t.play('spells.write', written)
    return written
  },
  'spells.setSphere': priest,
  'spells.classSpheres': priest,
  'spells.prepare': (t) => (t.oneIn(2) ? preparedSpell(t) : { ...priest(t), spell: lowSpell(t, 'priest') }),
  'spells.unprepare': preparedSpell,
  async 'spells.place'(t) {
    const written = { ...mageSpell(t), spell: anyName(t) }
    await t.play('spells.write', written)
    return { ...written, level: 1, list: 'wizard' }
  },
  'spells.newDay': (t) => ({ characterId: caster(t, 'mage', 'cleric').id }),
  'spells.tick': preparedSpell,
  async 'spells.untick'(t) {
    const prepared = await preparedSpell(t)
    await t.play('spells.tick', prepared)
    return prepared
  },
  'spells.save': (t) => ({ id: sometimesOver(t, 'spell'), spell: renamed(t, t.pick(builtInSpells)) }),
  'spells.remove': of('spell'),

  async 'travel.go'(t) {
    const { journey, terrains } = await t.ask('travel.view')
    const begin = {
      length: t.roll(60),
      terrain: t.pick(terrains),
      forced: t.oneIn(4),
      chart: t.pick(encounterCharts).key
    }
    return { begin: journey || t.oneIn(4) ? undefined : begin }
  },
  async 'travel.giveUp'(t) {
    await t.play('travel.go', { untilMorning: true })
    return { what: (await t.ask('travel.view')).journey ? 'journey' : 'night' }
  },

  'things.add': (t) => ({ text: haul(t) }),
  'things.buy': (t) => ({ text: t.pick(GEAR), price: { gp: t.roll(9) } }),
  'things.sell': (t) => ({ ...thing(t), price: { gp: t.roll(9) } }),
  'things.give': (t) => ({ ...thing(t), toId: holder(t) }),
  'things.giveAll': (t) => ({ toId: holder(t) }),
  'things.drop': thing,
  'things.split': (t) => ({ ...thing(t, ({ count }) => count > 1), count: 1 }),
  async 'things.put'(t) {
    const { holderId, id } = thing(t)
    if (t.oneIn(3)) await t.play('things.add', { holderId, text: 'backpack' })
    const into = t.pick((await t.ask('things.containers', { holderId, id })) ?? [])
    return { holderId, id, into: into?.thing.id ?? null }
  },
  async 'things.wield'(t) {
    const { holderId, id } = await listedThing(t, t.hero().id, ({ weapon, armour }) => weapon || armour)
    return { holderId, id }
  },
  'things.identify': thing,
  'things.recount': thing,
  async 'things.restore'(t) {
    const { id } = t.hero(({ armour }) => armour)
    await t.play('party.edit', {
      id,
      patch: {},
      changes: [{ path: ['health', 'armourWear'], value: t.roll(9) }]
    })
    return listedThing(t, id, ({ armour }) => armour)
  },
  'things.edit': (t) => ({ ...thing(t), fields: { name: anyName(t), weight: t.roll(500) } }),
  'mounts.save': (t) => ({ id: t.oneIn(2) ? idOf(t, 'hoard', mount) : undefined }),
  'mounts.remove': of('hoard', mount),
  'items.save': (t) => ({ id: sometimesOver(t, 'item'), item: renamed(t, t.pick(builtInItems)) }),
  'items.remove': of('item'),

  async 'trying.keep'(t) {
    const id = idOf(t, 'house rule')
    const input = { id, setUp: await t.ask('trying.suggest', { id }), answers: {} }
    for (let tried; (tried = await t.ask('trying.play', input));) {
      input.answers = { ...tried.answers, ...(tried.pending && { [tried.pending.key]: 'roll' }) }
      if (!tried.pending) break
    }
    return input
  },
  /** The rule is emptied first, so that its example has a new outcome. */
  async 'trying.accept'(t) {
    const kept = await example(t)
    const changes = [{ path: ['parts'], to: [] }]
    await t.play('edit.save', {
      edits: [
        {
          id: `edit-${t.roll(1e9)}`,
          campaign: t.path,
          kind: 'house rule',
          record: kept.id,
          changes,
          insist: true
        }
      ]
    })
    return kept
  },
  'trying.discard': example,

  'vault.import': vault,
  'world.create': asSchemaSays,
  'world.edit': (t) => ({
    id: idOf(t, 'page'),
    wandering: undefined,
    wanderingChance: undefined,
    wanderingEvery: undefined,
    properties: undefined
  }),
  'world.remove': of('page'),
  'world.moveFolder': (t) => ({ from: t.one('page', ({ folder }) => folder).folder, to: anyName(t) }),
  'world.meet': of('page'),
  'world.addPicture': (t) => ({
    name: `${anyName(t)}.png`,
    base64: Buffer.from(anyName(t)).toString('base64')
  })
}
