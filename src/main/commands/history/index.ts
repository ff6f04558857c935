import type { historyCommands } from '@shared/history/commands'
import { endOfDate, startOfDate } from '../../store/timeline/positions'
import type { Handlers } from '../context'
import { pagesLinkedIn } from '../world/inCampaign'
import { correct, hitPointOffer } from './corrections'
import { exportHistory, saveChronicle } from './exports'
import { campaignStatistics, characterStanding, filterChoices, fightReplay, inTimeline } from './views'

const LONGEST_SUMMARY = 200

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

  'history.statistics': ({ campaign }, { withRetired }) => campaignStatistics(campaign, withRetired),
  'history.character': ({ campaign }, { characterId }) => characterStanding(campaign, characterId),
  'history.entry': ({ campaign }, { id }) => inTimeline(campaign, campaign.history.get(id)),
  'history.choices': ({ campaign }, filter) => filterChoices(campaign, filter),
  'history.replay': ({ campaign }, { fightId }) => fightReplay(campaign, fightId),

  'history.addNote'({ campaign }, { text }) {
    const [opening = ''] = text.split('\n')
    const letters = [...opening.replace(/^#+\s+/, '').trim()]
    const kept = letters.slice(0, LONGEST_SUMMARY).join('')
    const summary = letters.length > LONGEST_SUMMARY ? `${kept.replace(/(?<!^)\[\[[^\]]*\]?$/, '')}…` : kept
    // The first line is the entry's sentence; whatever that does not hold whole is its text.
    const rest = letters.length > LONGEST_SUMMARY ? text : text.slice(opening.length).trim()
    campaign.nameAction('Add a note')
    const pageIds = pagesLinkedIn(campaign, text)
    campaign.log({
      kind: 'note',
      summary,
      ...(pageIds.length > 0 && { pageIds }),
      ...(rest && { detail: { text: rest } })
    })
  },

  'history.proposeCorrection': ({ campaign }, { id, facts }) => ({
    offer: hitPointOffer(campaign, id, facts)
  }),
  'history.correct': ({ campaign }, correction) => correct(campaign, correction),
  'history.export': (context, order) => exportHistory(context, order),
  'history.chronicle': (context, order) => saveChronicle(context, order),
  'history.annotate': ({ campaign }, { id, ...marks }) => campaign.annotate(id, marks)
}
