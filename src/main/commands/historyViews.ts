import type { Side } from '@shared/basics'
import type { Entry, TimelineEntry } from '@shared/history'
import type { CampaignStatistics, Standing, Totals } from '@shared/statistics'
import type { Campaign } from '../store/campaign'
import { characters, fights } from '../store/collections'
import { gameSessions, type Subject, subjectKey, tallies } from '../store/timeline/kinds'
import { NO_TOTALS, summed } from '../store/timeline/statistics'

const RECORD_BLOWS = 5
type Tally = Subject & { totals: Totals }

export function inTimeline(campaign: Campaign, entry: Entry): TimelineEntry {
  const session = entry.gameSessionId ? campaign.find(gameSessions, entry.gameSessionId) : undefined
  const fight = entry.fightId ? campaign.find(fights, entry.fightId) : undefined
  return { ...entry, gameSession: session?.number ?? null, fight: fight?.name ?? null }
}

function sumOf(parts: readonly Tally[]): Totals {
  return parts.reduce((sum, { totals }) => summed(sum, totals), NO_TOTALS)
}

function standing(campaign: Campaign, parts: readonly Tally[]): Standing {
  const blows = campaign.history.recordBlows(parts, RECORD_BLOWS)
  return { ...sumOf(parts), recordBlows: blows.map((entry) => inTimeline(campaign, entry)) }
}

/** A charmed or treacherous character may have fought on both sides. */
function talliesOf(campaign: Campaign, characterId: number): Tally[] {
  const on = (side: Side) => campaign.within(tallies, subjectKey({ side, characterId }))
  return [...on('party'), ...on('foes')]
}

export function characterStanding(campaign: Campaign, characterId: number): Standing {
  return standing(campaign, talliesOf(campaign, characterId))
}

export function campaignStatistics(campaign: Campaign): CampaignStatistics {
  const all = campaign.all(tallies)
  const of = (side: Side) =>
    standing(
      campaign,
      all.filter((each) => each.side === side)
    )
  return {
    party: of('party'),
    foes: of('foes'),
    characters: campaign
      .all(characters)
      .map(({ id, name }) => ({ id, name, ...sumOf(talliesOf(campaign, id)) }))
  }
}
