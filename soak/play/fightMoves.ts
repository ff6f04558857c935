import { builtInCharts } from '../../src/main/builtins/charts'
import { readyMadeRules } from '../../src/main/builtins/readyMadeRules'
import { actionRules } from '../../src/main/rules/combat/actions'
import { declarationRules } from '../../src/main/rules/combat/round/declarations'
import { rulesInForce } from '../../src/main/rules/inForce'
import { randomChoices, randomCommand } from '../../src/main/testing/randomPlay'

const FUMBLES = builtInCharts.find(({ key }) => key === 'brunborg-fumbles')
const DROPS = FUMBLES.rows.find(({ effects }) => effects.some(({ fate }) => fate === 'dropped'))
const WITH_BUTTONS = readyMadeRules().filter(({ parts }) => parts.some(({ when }) => when === 'button'))
/** Enough of a scene to list what the book and every author add. */
const everyAuthor = { rules: rulesInForce({}) }

/** Every button of a DM's own rule is of the sort "own". */
const sortOf = (kind) => kind.replace(/:.*/, '')

/** The fight on the screen, with foes standing in it. */
export async function fightOn(table) {
  let view = await table.ask('fight.view')
  if (!view || view.fight.status === 'ended') {
    await table.play('fight.create', { withParty: true })
    view = await table.ask('fight.view')
  }
  if (!view.cards.some(({ side, out }) => side === 'foes' && !out))
    await table.play('fight.addMonsters', { fightId: view.fight.id, side: 'foes' })
  return table.ask('fight.view')
}

const applying = (table, fightId, action) => [
  'fight.apply',
  { fightId, action, rollAll: true, overrule: !table.oneIn(6), unlessAsked: false }
]

export async function roundOn(table) {
  const { fight } = await fightOn(table)
  if (fight.turns.length === 0) await table.play(...applying(table, fight.id, { kind: 'openRound' }))
  return table.ask('fight.view')
}

function taking(table, fightId, cards, selected, offer) {
  const { pick, oneIn } = table
  const first = offer.likelyTargetId ?? (offer.targets.startsWith('foe') ? selected.likelyFoeId : null)
  const targetIds = [(!oneIn(4) && first) || pick(cards).id, pick(cards).id].slice(0, oneIn(4) ? 2 : 1)
  const actorIds = [selected.id, ...(offer.companionIds ?? [])]
  const choices = oneIn(3) ? {} : randomChoices(offer.fields, table)
  return applying(table, fightId, { kind: offer.kind, actorIds, targetIds, choices })
}

async function trapHere(table) {
  await table.play('rooms.goToNew')
  await table.play('traps.add', { pageId: table.all('page').at(-1)?.id, state: 'hidden' })
}

const skilled = (table) =>
  table.play('party.edit', {
    patch: { nonWeaponProficiencies: [{ name: 'Tracking' }, { name: 'Swimming' }] }
  })

/** What some actions are not offered without. */
const NEEDS = {
  own: (table) => table.play('ownRules.use', { key: table.pick(WITH_BUTTONS).key }),
  item: (table) =>
    table.play('things.add', { holderId: table.hero().id, text: 'potion of healing', identified: true }),
  track: skilled,
  proficiency: skilled,
  findTrap: trapHere,
  disarmTrap: trapHere,
  springTrap: trapHere,
  turnUndead: async (table) =>
    table.play('fight.addMonsters', {
      fightId: (await fightOn(table)).fight.id,
      key: 'skeleton',
      side: 'foes'
    }),
  async recover(table) {
    const { fight, cards } = await roundOn(table)
    const { id } = table.pick(cards)
    await table.write(
      ...applying(table, fight.id, {
        kind: 'chart',
        actorIds: [id],
        targetIds: [id],
        choices: { chart: FUMBLES.key, row: DROPS.from }
      })
    )
  }
}

/** From a combatant's buttons, or else as Ctrl+K offers it, in a fight or between fights. */
const offered = (kind) => async (table) => {
  if (table.oneIn(2)) await NEEDS[kind]?.(table)
  if (table.oneIn(2)) {
    const found = await table.ask('fight.offer', {
      kind,
      characterId: table.oneIn(2) ? null : table.hero().id
    })
    if (found) return taking(table, found.fight?.id ?? null, found.cards, found.selected, found.offer)
  }
  const { fight, cards } = await roundOn(table)
  for (const { id } of table.some(cards, 12)) {
    const { selected } = await table.ask('fight.view', { selectedId: id })
    const offer = table.pick(selected.offers.filter((one) => sortOf(one.kind) === kind))
    if (offer) return taking(table, fight.id, cards, selected, offer)
  }
  return null
}

const declaring = (kind) => async (table) => {
  if (table.oneIn(2)) await NEEDS[kind]?.(table)
  const { fight } = await fightOn(table)
  if (fight.turns.length > 0) await table.play(...applying(table, fight.id, { kind: 'endRound' }))
  const { declarers = [] } = await table.ask('fight.view')
  const open = declarers.flatMap(({ ids, offers }) =>
    offers.flatMap((offer) => (offer.kind === kind ? { ids, ...offer } : []))
  )
  const chosen = table.pick(open)
  return (
    chosen && [
      'fight.declare',
      { fightId: fight.id, ids: chosen.ids, kind, choices: randomChoices(chosen.fields, table) }
    ]
  )
}

const moving = (kind, ready) => async (table) => applying(table, (await ready(table)).fight.id, { kind })

/** Each gives a command and its input, or nothing if it is not on offer just now. */
export const fightMoves = {
  ...Object.fromEntries(actionRules(everyAuthor).map(({ kind }) => [`act:${kind}`, offered(kind)])),
  ...Object.fromEntries(
    declarationRules(everyAuthor).map(({ kind }) => [`declare:${kind}`, declaring(kind)])
  ),
  'act:own': offered('own'),
  'act:openRound': moving('openRound', fightOn),
  'act:nextTurn': moving('nextTurn', roundOn),
  'act:endRound': moving('endRound', roundOn),
  'act:endFight': moving('endFight', fightOn),
  'act:passTime': (table) =>
    applying(table, null, { kind: 'passTime', choices: { minutes: table.roll(200) } }),
  async 'fight.apply'(table) {
    await fightOn(table)
    return randomCommand(table.ask, table)
  }
}

/** The kind of the engine's action in a command, as `fightMoves` names it. */
export function engineKindOf(command, input) {
  if (command === 'fight.declare') return `declare:${input.kind}`
  return command === 'fight.apply' ? `act:${sortOf(input.action.kind)}` : null
}
