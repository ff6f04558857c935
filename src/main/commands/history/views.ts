import { dayInSentence, dayWords, withDates } from '@shared/calendar/dayWords'
import { SIDES } from '@shared/game/basics'
import type { HistoryChoices } from '@shared/history/commands'
import { type GameSession, localDate, noonOf, sessionName } from '@shared/history/gameSessions'
import type {
  CombatantHp,
  Entry,
  FightReplay,
  HistoryFilter,
  Page,
  Paging,
  ReplayRound,
  TimelineEntry
} from '@shared/history/history'
import type { CampaignStatistics, Standing } from '@shared/history/statistics'
import type { Campaign } from '../../store/campaign'
import { campaignCalendar, characters, fights, gameSessions, NOT_RETIRED } from '../../store/kinds'
import { type RunningTotal, sumOf } from '../../store/timeline/statistics'
import { untilChanged } from '../../store/watch'

const RECORD_BLOWS = 5
const MOST_CHOICES = 500

export function inTimeline(campaign: Campaign, entry: Entry): TimelineEntry {
  const session = entry.gameSessionId ? campaign.find(gameSessions, entry.gameSessionId) : undefined
  const fight = entry.fightId ? campaign.find(fights, entry.fightId) : undefined
  const enteredOn = localDate(new Date(entry.at))
  const playedOn = session?.date ?? enteredOn
  const at = entry.kind === 'session' && playedOn !== enteredOn ? noonOf(playedOn) : entry.at
  const shown = { ...entry, at, playedOn, gameSession: session?.number ?? null, fight: fight?.name ?? null }
  const { calendar } = campaign.read(campaignCalendar)
  // An old journal may have no day.
  if (!calendar || (entry.kind === 'session' && session?.day === null)) return shown
  const summary = entry.kind === 'time' ? withDates(calendar, entry.summary) : entry.summary
  return { ...shown, summary, gameDate: dayWords(calendar, entry.day) }
}

const summed = (strikers: readonly RunningTotal[]) => ({
  strikers,
  sum: sumOf(strikers.map(({ totals }) => totals))
})

function standing(campaign: Campaign, { strikers, sum }: ReturnType<typeof summed>): Standing {
  const blows = campaign.history.recordBlows(strikers, RECORD_BLOWS)
  return { ...sum, recordBlows: blows.map((entry) => inTimeline(campaign, entry)) }
}

/** A charmed or treacherous character may have fought on both sides. */
function totalsOf(campaign: Campaign, characterId: number): RunningTotal[] {
  return campaign.history.runningTotals(SIDES.map((side) => ({ side, characterId })))
}

export function characterStanding(campaign: Campaign, characterId: number): Standing {
  return standing(campaign, summed(totalsOf(campaign, characterId)))
}

/** Years of play leave hundreds of totals, which only a change to the history moves. */
const sidesTotals = untilChanged((campaign: Campaign) => {
  const { party = [], foes = [] } = Object.groupBy(campaign.history.runningTotals(), ({ side }) => side)
  return { party: summed(party), foes: summed(foes) }
})

/** The retired always count toward their side. */
export function campaignStatistics(campaign: Campaign, withRetired: boolean): CampaignStatistics {
  const { party, foes } = sidesTotals(campaign)
  const listed = withRetired ? campaign.all(characters) : campaign.within(characters, NOT_RETIRED)
  return {
    party: standing(campaign, party),
    foes: standing(campaign, foes),
    characters: listed.map(({ id, name }) => ({ id, name, ...summed(totalsOf(campaign, id)).sum }))
  }
}

/** In the order of the timeline, latest first. */
export function sessionPage(campaign: Campaign, paging: Paging): Page<GameSession> {
  const { entries, next } = campaign.history.page({ kinds: ['session'] }, paging, { brief: true })
  return {
    entries: entries.flatMap(({ gameSessionId }) => campaign.find(gameSessions, gameSessionId ?? 0) ?? []),
    next
  }
}

function including<Item extends { id: number }>(items: Item[], chosen: Item | undefined): Item[] {
  return chosen && !items.some(({ id }) => id === chosen.id) ? [...items, chosen] : items
}

export function filterChoices(campaign: Campaign, { gameSessionId, fightId }: HistoryFilter): HistoryChoices {
  const sessions = sessionPage(campaign, { limit: MOST_CHOICES }).entries
  // Old fights are reached through their game session.
  const { entries } = campaign.history.page(
    { kinds: ['fight'], gameSessionId },
    { limit: MOST_CHOICES / 2 },
    { brief: true }
  )
  const days = new Map(entries.map(({ fightId, day }) => [fightId, day]))
  const { calendar } = campaign.read(campaignCalendar)
  const fought = [...days.keys()].flatMap((id) => campaign.find(fights, id ?? 0) ?? [])
  return {
    characters: campaign.all(characters).map(({ id, name }) => ({ id, name })),
    foes: campaign.history.foes(),
    gameSessions: including(sessions, campaign.find(gameSessions, gameSessionId ?? 0)).map((session) => ({
      id: session.id,
      name: sessionName(session)
    })),
    fights: including(fought, campaign.find(fights, fightId ?? 0)).map(({ id, name }) => ({
      id,
      name: days.has(id) ? `${name}, ${dayInSentence(calendar, days.get(id) ?? 0)}` : name
    }))
  }
}

/** Hit points are as the table saw them: a later correction does not rewrite the rounds before it. */
export function fightReplay(campaign: Campaign, fightId: number): FightReplay {
  const rounds: ReplayRound[] = []
  const standing = new Map<number, CombatantHp & { change: number }>()
  for (const entry of [...campaign.history.walkFight(fightId)].reverse()) {
    if (entry.undone) continue
    let current = rounds.at(-1)
    if (!current || (entry.round ?? 0) > current.round) {
      for (const [id, each] of standing) standing.set(id, { ...each, change: 0 })
      rounds.push((current = { round: entry.round ?? 0, entries: [], hitPoints: [] }))
    }
    for (const now of entry.detail?.hitPoints ?? []) {
      const before = standing.get(now.combatantId)
      standing.set(now.combatantId, { ...now, change: before ? before.change + now.hp - before.hp : 0 })
    }
    current.entries.push(inTimeline(campaign, entry))
    current.hitPoints = [...standing.values()]
  }
  return { name: campaign.find(fights, fightId)?.name ?? 'A fight that was removed', rounds }
}
