import { longDate } from '@shared/history/gameSessions'
import type { TimelineEntry } from '@shared/history/history'

const joined = (parts: (string | false | null)[]) => parts.filter(Boolean).join(' · ')

/** "24 March 2019 · Game session 14 · Ambush at the ford" */
export function settingOf(entry: TimelineEntry): string {
  return joined([
    longDate(entry.playedOn),
    entry.gameSession !== null && `Game session ${entry.gameSession}`,
    entry.fight,
    // A fight's lines show their rounds in place of a date.
    entry.fight && (entry.gameDate ?? null)
  ])
}

/** "Round 3" in a fight, and otherwise its date or "Day 212". A journal may have no day. */
export function momentOf({ round, day, kind, gameDate }: TimelineEntry): string {
  if (round) return `Round ${round}`
  if (gameDate) return gameDate
  return kind === 'session' && day === 0 ? '' : `Day ${day}`
}

/** Both, without saying the date twice. */
export function whenAndWhere(entry: TimelineEntry): string {
  const [setting, moment] = [settingOf(entry), momentOf(entry)]
  return joined([setting, !(entry.fight && moment === entry.gameDate) && moment])
}
