import type { PagePast } from '@shared/world/commands'
import type { PageKind } from '@shared/world/pages'
import { capitalised, counted } from '@shared/words'
import { MET } from './pageWords'

/** The answer to "when did we last meet the baron?" A mention is not passed off as a meeting. */
export function lastMetWords(
  kind: PageKind,
  { lastMet, moments }: PagePast,
  today: number,
  dayWords: (day: number) => string
): string {
  if (lastMet) {
    const ago = today - lastMet.day
    const when = ago === 0 ? 'today' : ago > 0 ? `${counted(ago, 'day')} ago` : 'on a later date'
    const session = lastMet.session === null ? '' : `, in game session ${lastMet.session}`
    return `${kind === 'quest' || kind === 'note' ? capitalised(MET[kind]) : `Last ${MET[kind]}`} ${when}: ${dayWords(lastMet.day)}${session}.`
  }
  const mention = moments.find(({ leadsTo }) => leadsTo.kind === 'game session')
  const unmet =
    kind === 'note' ? 'No record of when the party learned of it.' : `Not recorded as ${MET[kind]}.`
  return mention ? `${unmet} Last mentioned in ${mention.title.replace(/^G/, 'g')}.` : unmet
}
