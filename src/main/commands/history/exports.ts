import { setImmediate } from 'node:timers/promises'
import { dayWords } from '@shared/calendar/dayWords'
import type { ExportFormat, Volume } from '@shared/history/commands'
import { Refusal } from '@shared/errors'
import { longDate, sessionName } from '@shared/history/gameSessions'
import type { HistoryFilter, TimelineEntry } from '@shared/history/history'
import type { Delivery } from '@shared/protocol'
import { listed } from '@shared/words'
import { historyCsv, historyJson } from '../../formats/history/data'
import { historyMarkdown } from '../../formats/history/markdown'
import { chronicleDocument, linesOf, VOLUME_LINES } from '../../print/chronicle'
import { renderPdf } from '../../print/renderPdf'
import type { Campaign } from '../../store/campaign'
import { campaignCalendar, characters, gameSessions, present } from '../../store/kinds'
import type { Context } from '../context'
import { pdfOptions } from '../print/settings'
import { inTimeline } from './views'

const PIECE = 64 * 1024
const FORMATS = {
  markdown: { ending: 'md', type: 'text/markdown', write: historyMarkdown },
  csv: {
    ending: 'csv',
    type: 'text/csv',
    write: (_: string, entries: Iterable<TimelineEntry>) => historyCsv(entries)
  },
  json: { ending: 'json', type: 'application/json', write: historyJson }
}

interface Selection {
  filter: HistoryFilter
  job: string
}

/** The campaign's name, and a file name for the selection. An empty selection is refused. */
function namesOf(campaign: Campaign, filter: HistoryFilter, whole: string): { name: string; stem: string } {
  if (campaign.history.page(filter, { limit: 1 }).entries.length === 0)
    throw new Refusal('refused', 'Nothing in the history matches, so there is nothing to save.')
  const { name } = campaign.read(present)
  const session = campaign.find(gameSessions, filter.gameSessionId ?? 0)
  return { name, stem: `${name} ${session ? `game session ${session.number}` : whole}` }
}

export function exportHistory(
  { campaign, host, jobs }: Context,
  order: Selection & { format: ExportFormat }
): Promise<Delivery> {
  const { ending, type, write } = FORMATS[order.format]
  const { name, stem } = namesOf(campaign, order.filter, 'history')
  return jobs.run(order.job, ({ signal, progress }) => {
    let reached = 0
    function* entries(): Generator<TimelineEntry> {
      for (const { entry } of campaign.history.walk(order.filter)) {
        if (entry.kind !== 'session') reached = entry.id
        yield inTimeline(campaign, entry)
      }
    }
    async function* content(): AsyncGenerator<string> {
      let piece = ''
      for (const text of write(name, entries())) {
        piece += text
        if (piece.length < PIECE) continue
        yield piece
        piece = ''
        await setImmediate()
        signal.throwIfAborted()
        progress(reached, campaign.history.count())
      }
      yield piece
    }
    return host.deliver({ name: `${stem}.${ending}`, type, content })
  })
}

/** A full volume ends with its game session, unless that one alone would fill another. */
function volumeOf(campaign: Campaign, filter: HistoryFilter, start: number) {
  const entries: TimelineEntry[] = []
  let [lines, after] = [0, start]
  for (const { entry, position } of campaign.history.walk(filter, start)) {
    const sameSession = entry.gameSessionId === entries.at(-1)?.gameSessionId
    if (lines >= (sameSession ? 2 : 1) * VOLUME_LINES) return { entries, next: after }
    const shown = inTimeline(campaign, entry)
    entries.push(shown)
    lines += linesOf(shown)
    after = position
  }
  return { entries, next: null }
}

function headingOf(campaign: Campaign, gameSessionId: number | null) {
  const session = campaign.find(gameSessions, gameSessionId ?? 0)
  if (!session) return { title: 'Outside game sessions' }
  const names = session.attendance.flatMap((id) => campaign.find(characters, id)?.name ?? [])
  const facts = [
    longDate(session.date),
    session.day !== null && dayWords(campaign.read(campaignCalendar).calendar, session.day),
    names.length > 0 && `With ${listed(names)}`
  ]
  return { title: sessionName(session), subtitle: facts.filter(Boolean).join(' · ') }
}

export function saveChronicle(
  context: Context,
  order: Selection & { volume: number; after: number }
): Promise<Volume> {
  const { campaign, host, jobs } = context
  const { name, stem } = namesOf(campaign, order.filter, 'chronicle')
  return jobs.run(order.job, async (job) => {
    const { entries, next } = volumeOf(campaign, order.filter, order.after)
    const volume = order.volume > 1 || next !== null ? `, volume ${order.volume}` : ''
    const document = chronicleDocument({
      title: name,
      subtitle: `The chronicle${volume}`,
      entries,
      headingOf: (id) => headingOf(campaign, id)
    })
    const { bytes, warnings } = await renderPdf(document, pdfOptions(context, job))
    const file = { name: `${stem}${volume}.pdf`, type: 'application/pdf', content: () => [bytes] }
    return { delivery: await host.deliver(file), next, warnings }
  })
}
