import { MOST_KINDS_MET } from '@shared/encounters/encounters'
import { Refusal } from '@shared/errors'
import type { Fight } from '@shared/fight/fights'
import { findLinks, lastStep } from '@shared/prose/links'
import { partsOf } from '@shared/prose/parts'
import type { NamedCreature, RoomContents } from '@shared/rooms/commands'
import type { WorldPage } from '@shared/world/pages'
import { isOvercome } from '../../rules/combat/spoils'
import { parseDice, totalOf } from '../../rules/dice/notation'
import { rollFaces } from '../../rules/dice/source'
import { numberBefore } from '../../rules/rooms/namedCreatures'
import type { Campaign } from '../../store/campaign'
import { characters, combatants, fights, fightStatBlocks, present } from '../../store/kinds'
import { LinkFinder, withKind } from '../../store/linking'
import type { Context } from '../context'
import { placingAt } from '../encounters/placing'
import { meetOnChart } from '../encounters/wandering'
import { combatantHandlers } from '../fight/combatants'
import { addCharacters, addMonsters } from '../fight/joining'
import { createFight, fightingParty } from '../fight/lifecycle'
import { loadScene } from '../fight/scene'
import { destinationFinder } from '../world/inCampaign'
import { mentionsOf } from '../world/mentions'
import { placeSettings } from '../world/placeSettings'

const MOST = 12
const MOST_LINKS_READ = 1000

function namedAt(campaign: Campaign, page: WorldPage): Omit<NamedCreature, 'beaten'>[] {
  const find = destinationFinder(campaign)
  const { body } = partsOf(page.text)
  const named = findLinks(body)
    .slice(0, MOST_LINKS_READ)
    .flatMap(({ target, embed, start }) => {
      const number = embed ? null : numberBefore(body.slice(0, start))
      if (!number) return []
      // A page of lore may share the creature's name.
      const monster = [find(target, page.folder), find(withKind('monster', lastStep(target)))].find(
        (one) => one?.kind === 'monster'
      )
      return monster ? { key: monster.key, name: monster.name, number } : []
    })
  return named.slice(0, MOST_KINDS_MET)
}

/** The kinds of monster of which none was left standing at the fight's end. */
function beatenIn(campaign: Campaign, fightId: number): string[] {
  const scene = loadScene(campaign, fightId)
  const foes = scene.combatants.flatMap((one) =>
    one.side === 'foes' && one.source.kind === 'monster' ? { one, kind: one.source.statBlock.name } : []
  )
  return [...Map.groupBy(foes, ({ kind }) => kind)].flatMap(([kind, alike]) =>
    alike.every(({ one }) => isOvercome(scene, one)) ? kind : []
  )
}

/** Who is beaten is read from the page's fights and never stored, so it follows undo. */
export function creaturesAt(campaign: Campaign, page: WorldPage): NamedCreature[] {
  const named = namedAt(campaign, page)
  if (named.length === 0) return []
  const beaten = fightsAt(campaign, page).flatMap(({ id, status }) =>
    status === 'ended' ? beatenIn(campaign, id) : []
  )
  return named.map((one) => ({ ...one, beaten: beaten.includes(one.name) }))
}

/** Those who are left, or all of them once more. */
const toMeet = (creatures: NamedCreature[]) =>
  creatures.every(({ beaten }) => beaten) ? creatures : creatures.filter(({ beaten }) => !beaten)

export function meetCreatures(context: Context, page: WorldPage | undefined, only: number | null): void {
  const { campaign } = context
  const named = page ? creaturesAt(campaign, page) : []
  const met = only === null ? toMeet(named) : named.slice(only, only + 1)
  const creatures = met.map(({ name, number }) => ({ monster: name, number }))
  if (!page || creatures.length === 0)
    throw new Refusal('refused', 'The party’s place names no such creature. Write one as “1d6 [[Ghoul]]”.')
  const { terrain } = placeSettings(campaign, page.id)
  meetOnChart(context, { chart: '', named: { place: page.title, creatures }, terrain })
  campaign.nameAction(`Meet the creatures of ${page.title}`)
}

function foesOf(campaign: Campaign, fightId: number): string {
  const names = campaign.within(combatants, fightId).flatMap(({ side, source, name }) => {
    if (side === 'party') return []
    return source.kind === 'monster' ? campaign.get(fightStatBlocks, source.statBlockId).statBlock.name : name
  })
  return [...Map.groupBy(names, (name) => name)]
    .map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name))
    .join(', ')
}

/** Those that it links to, and those whose notes link to it. Any that are over come last. */
export function fightsAt(campaign: Campaign, page: WorldPage): RoomContents['fights'] {
  const finder = new LinkFinder(campaign)
  const linked = findLinks(page.text)
    .slice(0, MOST_LINKS_READ)
    .flatMap(({ target }) => finder.find(target, page.folder) ?? [])
    .filter(({ kind }) => kind === 'fight')
  const ids = new Set([...linked, ...mentionsOf(campaign, page, MOST, [fights.kind])].map(({ id }) => id))
  const isOver = ({ status }: Fight) => Number(status === 'ended')
  return [...ids]
    .map((id) => campaign.get(fights, id))
    .sort((a, b) => isOver(a) - isOver(b))
    .slice(0, MOST)
    .map(({ id, name, status }) => ({ id, name, status, foes: foesOf(campaign, id) }))
}

/** The party joins when it is started. */
export function prepareFight(context: Context, page: WorldPage): number {
  const { campaign } = context
  const placing = placingAt(campaign, page)
  if (!placing)
    throw new Refusal(
      'refused',
      `No link can reach ${page.title}. Take [ ] | # and ^ out of its title first.`
    )
  const shown = campaign.read(present).fightId
  const creatures = toMeet(creaturesAt(campaign, page))
  const fightId = createFight(context, placing.name, false)
  campaign.save(fights, { ...campaign.get(fights, fightId), notes: placing.notes })
  for (const { key, number } of creatures) {
    const dice = parseDice(number)
    const count = Math.max(1, totalOf(dice, rollFaces(dice, context.dice)))
    addMonsters(context, { fightId, side: 'foes', hidden: false }, key, count)
  }
  // It stays off the fight screen, and so the players', unless it still needs its foes.
  if (creatures.length > 0) campaign.write(present, { fightId: shown })
  campaign.nameAction(`Prepare a fight at ${page.title}`)
  return fightId
}

/** Allies and foes with sheets were put there on purpose, and stay. */
function musterParty(context: Context, fightId: number): void {
  const { campaign } = context
  const there = new Set<number>()
  for (const { id, side, source } of campaign.within(combatants, fightId)) {
    if (source.kind !== 'character') continue
    const { retired, health } = campaign.get(characters, source.characterId)
    there.add(source.characterId)
    if (side === 'party' && (retired || health.dead))
      combatantHandlers['fight.removeCombatant'](context, { id })
  }
  const missing = fightingParty(campaign).flatMap(({ id }) => (there.has(id) ? [] : id))
  if (missing.length > 0) addCharacters(context, { fightId, side: 'party', hidden: false }, missing)
}

export function startFight(context: Context, fightId: number): void {
  const { campaign } = context
  const { name, status } = campaign.get(fights, fightId)
  if (status === 'ended') throw new Refusal('refused', `${name} has been fought.`)
  if (status === 'prepared') musterParty(context, fightId)
  campaign.write(present, { fightId })
  campaign.nameAction(`${status === 'prepared' ? 'Start' : 'Turn to'} ${name}`)
}
