import type { Character } from '@shared/party/characters'
import type { Combatant } from '@shared/fight/fights'
import { clockAt, dayAndMinute } from '@shared/campaign/clock'
import { newScene, sceneBetweenFights } from '../../rules/scene/newScene'
import { isFight, type Scene } from '../../rules/scene/scene'
import type { Campaign } from '../../store/campaign'
import {
  characters,
  combatants,
  fights,
  fightStatBlocks,
  NOT_RETIRED,
  partyCounts,
  present
} from '../../store/kinds'
import { rulesOf } from '../houseRules/inCampaign'
import { listsOf } from '../lists/inCampaign'
import { campaignLibrary } from '../library'
import { healthInFight, partHealth } from './ownership'
import { sourceInPlay, storedSource } from './statBlocks'

/** What every scene of the campaign has. */
export function tableOf(campaign: Campaign) {
  const clock = clockAt(campaign.read(present))
  return {
    rules: rulesOf(campaign),
    lists: listsOf(campaign),
    library: campaignLibrary(campaign),
    clock,
    partyCounts: campaign.read(partyCounts).counts
  }
}

/** A scene with no fight. Whatever an open fight holds of these characters stays there, frozen. */
export function loadParty(campaign: Campaign, party = campaign.within(characters, NOT_RETIRED)): Scene {
  return sceneBetweenFights(party, tableOf(campaign))
}

function saveParty(campaign: Campaign, loaded: Scene, scene: Scene): void {
  for (const [index, { id, health }] of scene.combatants.entries()) {
    if (health === loaded.combatants[index]?.health) continue
    // With no turns to count and no foe to aim at, only the clock ends a condition.
    const conditions = health.conditions
      .filter(({ againstId }) => againstId === null)
      .map((each) => ({ ...each, turnOf: null, waiting: false }))
    campaign.save(characters, { ...campaign.get(characters, id), health: { ...health, conditions } })
  }
}

/** A level or a change of rules moves hit points, and with them who stood, so they are read from the fight's closing entry. */
function asItEnded(campaign: Campaign, scene: Scene): Scene {
  for (const { day, detail } of campaign.history.each(
    { fightId: scene.fight.id, kinds: ['fight'] },
    { limit: 5 }
  )) {
    if (!detail?.hitPoints) continue
    const hitPoints = new Map(detail.hitPoints.map((each) => [each.combatantId, each]))
    return {
      ...scene,
      atEnd: { day, hitPoints },
      hpOf: (one) => hitPoints.get(one.id)?.hp ?? scene.hpOf(one)
    }
  }
  return scene
}

/** An open fight reads each character's health from the character. An ended one keeps it as it was. */
export function loadScene(campaign: Campaign, fightId: number): Scene {
  const fight = campaign.get(fights, fightId)
  const cast = new Map<number, Character>()
  const met = campaign.within(combatants, fightId).map((stored): Combatant => {
    const source = sourceInPlay(campaign, stored.source)
    if (source.kind === 'monster') return { ...stored, source }
    const character = campaign.get(characters, source.characterId)
    cast.set(character.id, character)
    if (fight.status === 'ended') return { ...stored, source }
    const { name, rolledBy } = character
    return { ...stored, source, name, rolledBy, health: healthInFight(character, stored.health) }
  })
  const turns = fight.turns.filter(({ combatantId }) => met.some(({ id }) => id === combatantId))
  const scene = newScene({
    ...tableOf(campaign),
    fight: turns.length === fight.turns.length ? fight : { ...fight, turns },
    combatants: met,
    characters: cast
  })
  return fight.status === 'ended' ? asItEnded(campaign, scene) : scene
}

/** Writes only what differs from the scene as it was loaded. The rest of a character's sheet is left to `keepSheets`. */
export function saveScene(campaign: Campaign, loaded: Scene, scene: Scene): void {
  if (scene.clock !== loaded.clock) campaign.write(present, dayAndMinute(scene.clock))
  if (!isFight(scene)) return saveParty(campaign, loaded, scene)
  const { id: fightId, status } = scene.fight
  const over = status === 'ended'
  if (scene.fight !== loaded.fight) campaign.save(fights, scene.fight)
  for (const [index, combatant] of scene.combatants.entries()) {
    const before = loaded.combatants[index]
    if (combatant === before && !over) continue
    const { name, rolledBy } = combatant
    let { health } = combatant
    const { source: inPlay } = before?.source.kind === 'character' ? before : combatant
    const source = storedSource(campaign, fightId, inPlay)
    if (source.kind === 'character') {
      const character = campaign.get(characters, source.characterId)
      const { lasting, fightsOwn } = partHealth(character, health, over)
      if (health !== before?.health || rolledBy !== before.rolledBy || name !== before.name || over)
        campaign.save(characters, { ...character, name, health: lasting, rolledBy })
      health = over ? lasting : fightsOwn
    }
    campaign.save(combatants, { ...combatant, source, health })
  }
  if (over)
    for (const block of campaign.within(fightStatBlocks, fightId))
      campaign.save(fightStatBlocks, { ...block, over })
}
