import type { Entry, HistoryFilter } from '@shared/history/history'
import { findLinks } from '@shared/prose/links'
import type { Moment, PagePast } from '@shared/world/commands'
import type { WorldPage } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { fights, gameSessions, pages, present } from '../../store/kinds'
import { LinkFinder } from '../../store/linking'
import { pageFacts } from '../../store/pageKeys'
import { lastMeeting } from './inCampaign'
import { mentionsOf, sentenceAt } from './mentions'

/** A foe's fights are found through its blows, of which a fight has about this many at most. */
const BLOWS_A_FIGHT = 20

/** `order` settles those of one day. */
type Dated = Moment & { order: number }

const entriesOf = (campaign: Campaign, filter: HistoryFilter, limit: number): Entry[] =>
  campaign.history
    .page(filter, { limit }, { brief: true })
    .entries.filter(({ correction }) => correction?.facts !== null)

/** Those that it links to or that link to it, and those of its sheet, or of a foe by its name. */
function fightsOf(campaign: Campaign, page: WorldPage, limit: number): Dated[] {
  const finder = new LinkFinder(campaign)
  const linked = findLinks(page.text).flatMap(({ target }) => finder.find(target, page.folder) ?? [])
  const { sheet } = pageFacts(page)
  const tie = finder.find(sheet, page.folder)
  const fought = [
    ...(tie?.kind === 'character'
      ? entriesOf(campaign, { characterId: tie.id, kinds: ['fight'] }, limit * 2)
      : []),
    ...[page.title, ...(tie?.kind === 'monster' ? [tie.path] : [])].flatMap((foe) =>
      entriesOf(campaign, { foe }, limit * BLOWS_A_FIGHT)
    )
  ]
  const ids = [
    ...linked.filter(({ kind }) => kind === 'fight').map(({ id }) => id),
    ...mentionsOf(campaign, page, limit, [fights.kind]).map(({ id }) => id),
    ...fought.flatMap(({ fightId }) => fightId ?? [])
  ]
  return [...new Set(ids)].flatMap((fightId) => {
    const [fight, [last]] = [
      campaign.find(fights, fightId),
      entriesOf(campaign, { fightId, kinds: ['fight'] }, 1)
    ]
    if (!fight || !last) return []
    const leadsTo = { kind: 'fight' as const, key: String(fightId), name: fight.name }
    return {
      day: last.day,
      order: last.id,
      title: fight.name,
      words: last.summary,
      leadsTo
    }
  })
}

export function pagePast(campaign: Campaign, id: number, limit: number): PagePast {
  const page = campaign.find(pages, id)
  if (!page) return { moments: [], more: false, lastMet: null }
  const sessions = mentionsOf(campaign, page, limit + 1, [gameSessions.kind]).map(
    ({ id, words, ...leadsTo }): Dated => {
      const { day, entryId, backDated, number } = campaign.get(gameSessions, id)
      return {
        day,
        order: backDated ? number - 1e6 : (entryId ?? 0),
        title: leadsTo.name,
        words,
        leadsTo
      }
    }
  )
  const entries = entriesOf(campaign, { pageId: id }, limit + 1).map(({ id, day, summary }): Dated => {
    const title = sentenceAt(summary, { start: 0, end: summary.length })
    return {
      day,
      order: id,
      title,
      words: '',
      leadsTo: { kind: 'entry', key: String(id), name: title }
    }
  })
  const all = [...sessions, ...entries, ...fightsOf(campaign, page, limit + 1)].sort(
    (a, b) => (b.day ?? -1) - (a.day ?? -1) || b.order - a.order
  )
  const met = lastMeeting(campaign, id)
  const named = pageFacts(page).known ? met : met && lastMeeting(campaign, id, true)
  const { day, gameSession } = campaign.read(present)
  return {
    moments: all.slice(0, limit).map(({ order, ...moment }) => moment),
    more: all.length > limit,
    lastMet: met
      ? {
          day: met.day,
          session: campaign.find(gameSessions, met.gameSessionId ?? 0)?.number ?? null,
          today: named?.day === day && named.gameSessionId === (gameSession?.id ?? null)
        }
      : null
  }
}
