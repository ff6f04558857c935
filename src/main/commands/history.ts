import type { historyCommands } from '@shared/commands/history'
import { endOfDate, startOfDate } from '../store/timeline/positions'
import type { Handlers } from './context'
import { campaignStatistics, characterStanding, inTimeline } from './historyViews'

export const historyHandlers: Handlers<typeof historyCommands> = {
  'history.list'({ campaign }, { limit, after, order, withUndone, from, ...filter }) {
    const start = from === undefined ? undefined : (order === 'newest' ? endOfDate : startOfDate)(from)
    const { entries, next } = campaign.history.page(filter, {
      limit,
      order,
      withUndone,
      after: after ?? start
    })
    return { entries: entries.map((entry) => inTimeline(campaign, entry)), next }
  },

  'history.statistics': ({ campaign }) => campaignStatistics(campaign),
  'history.character': ({ campaign }, { characterId }) => characterStanding(campaign, characterId),
  'history.entry': ({ campaign }, { id }) => inTimeline(campaign, campaign.history.get(id)),
  'history.annotate': ({ campaign }, { id, ...marks }) => campaign.annotate(id, marks)
}
