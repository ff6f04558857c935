import type { Character } from '@shared/party/characters'
import type { Combatant } from '@shared/fight/fights'
import type { OutcomeView } from '@shared/history/happenings'
import { MINUTES_A_DAY } from '@shared/campaign/clock'
import { sceneBetweenFights, type SceneParts } from '../../scene/newScene'
import type { Ask } from '../../dice/ask'
import { afterRest, type DaysOrder, type Recovered } from '../../core/rest'
import { createPlay, type Recorded, type RecordingPlay } from '../play'
import { rollingAhead } from './rollingAhead'
import { outcomeViews } from '../outcomeWords'
import { lookOver } from '../../scene/life'
import type { Scene } from '../../scene/scene'
import { type Camp, healingByNight, nightsOf } from './nights'
import { passTime } from './time'

export const isByHouseRule = ({ happening }: Recorded): boolean => happening.kind === 'houseRule'

/** What the DM's own rules did to one of the party, each line under its rule's name. */
export function houseRuleLines({ recorded, scene }: RecordingPlay, id: number) {
  const [outcomes, remarks]: [OutcomeView[], string[]] = [[], []]
  for (const { happening, report, outcomes: all } of recorded.filter(isByHouseRule)) {
    const own = all.filter(({ change }) => change.targetId === id)
    outcomes.push(
      ...outcomeViews(scene, own).map((each) => ({ ...each, text: `${report.title}: ${each.text}` }))
    )
    const isAbout = (happening.targetId ?? Number.parseInt(happening.key)) === id
    if (isAbout && (report.subtitle !== undefined || all.length === 0)) remarks.push(report.summary)
  }
  return { outcomes, remarks }
}

/** Rest, and then whatever falls due as the days pass, for each of the living. `loaded` is the scene in between. */
export function afterDays(
  party: readonly Character[],
  order: DaysOrder & { camps?: readonly Camp[] },
  { ask, ...table }: Omit<SceneParts, 'fight' | 'combatants' | 'characters'> & { ask: Ask }
): { recovered: Recovered[]; loaded: Scene; play: RecordingPlay } {
  const repairs = rollingAhead(ask, () => sceneBetweenFights(party, table))
  const rested = afterRest(party, order, { ...table, ask: repairs.ask })
  const loaded = sceneBetweenFights(
    rested.map(({ character }) => character),
    table
  )
  // The play sees them as they were first, so that a status that rest ends is seen to end.
  const unrested = (one: Combatant) => ({
    ...one,
    health: party.find(({ id }) => id === one.id)?.health ?? one.health
  })
  const play = createPlay(
    { ...loaded, combatants: loaded.combatants.map(unrested) },
    repairs.once,
    order.review
  )
  for (const [at, one] of play.scene.combatants.entries())
    one.health = loaded.combatants[at]?.health ?? one.health
  lookOver(play)
  repairs.again(play)

  const { days, minutes = days * MINUTES_A_DAY } = order
  const nights = nightsOf(loaded, order)
  const afterStretch =
    loaded.rules.own.rules.length > 0 ? healingByNight(play, nights.mornings, rested, order) : undefined
  passTime(play, { minutes, as: days > 0 ? 'days' : 'minutes', ...nights, afterStretch })

  const due = Map.groupBy(
    play.recorded.flatMap((recorded) => (isByHouseRule(recorded) ? [] : recorded.outcomes)),
    ({ change }) => change.targetId
  )
  const healths = new Map(play.scene.combatants.map(({ id, health }) => [id, health]))
  const all = rested.map((recovered) => {
    const { characterId: id, character } = recovered
    const outcomes = [...recovered.outcomes, ...outcomeViews(play.scene, due.get(id) ?? [])]
    return {
      ...recovered,
      outcomes,
      character: { ...character, health: healths.get(id) ?? character.health }
    }
  })
  return { recovered: all, loaded, play }
}
