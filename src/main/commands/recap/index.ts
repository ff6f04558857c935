import { sessionName } from '@shared/history/gameSessions'
import type { recapCommands } from '@shared/recap/commands'
import type { Run } from '@shared/recap/recap'
import type { Campaign } from '../../store/campaign'
import { present, recaps } from '../../store/kinds'
import type { Handlers } from '../context'
import { sessionPage } from '../history/views'
import { forPlayers } from '../world/forPlayers'
import { draftOf, keptRecap, recapText, runName } from './inCampaign'
import { addPlan, plansOf } from './plans'

const MOST_LISTED = 500

function keep(campaign: Campaign, { firstId, lastId }: Run, text: string): number {
  const kept = keptRecap(campaign, { firstId, lastId })
  if (kept && kept.text !== text) campaign.save(recaps, { ...kept, text })
  return (kept ?? campaign.add(recaps, { firstId, lastId, text })).id
}

export const recapHandlers: Handlers<typeof recapCommands> = {
  'recap.sessions'({ campaign }) {
    const { entries } = sessionPage(campaign, { limit: MOST_LISTED })
    const [latest, before] = entries
    // A recap is mostly wanted as a game session opens, and is then of the one before.
    const justBegun =
      latest &&
      campaign.read(present).gameSession?.id === latest.id &&
      campaign.history.page(
        { gameSessionId: latest.id, kinds: ['fight', 'world'] },
        { limit: 1 },
        { brief: true }
      ).entries.length === 0
    return {
      sessions: entries.map((session) => ({ id: session.id, name: sessionName(session) })),
      usualId: ((justBegun && before) || latest)?.id ?? null
    }
  },

  'recap.view'({ campaign }, run) {
    const [kept, draft] = [keptRecap(campaign, run), draftOf(campaign, run)]
    const text = kept?.text ?? draft
    return {
      id: kept?.id ?? null,
      text,
      differs: text !== draft,
      forPlayers: forPlayers(campaign, text).text
    }
  },

  'recap.keep'({ campaign }, { text, ...run }) {
    campaign.nameAction(`${text === undefined ? 'Keep' : 'Edit'} the recap of ${runName(campaign, run)}`)
    return keep(campaign, run, text ?? recapText(campaign, run))
  },

  'recap.draftAgain'({ campaign }, run) {
    campaign.nameAction(`Draft the recap of ${runName(campaign, run)} again`)
    keep(campaign, run, draftOf(campaign, run))
  },

  'recap.plans': ({ campaign }) => plansOf(campaign),
  'recap.addPlan': ({ campaign }, { number }) => addPlan(campaign, number)
}
