import Sqlite from 'better-sqlite3'
import { campaignCalendarSchema } from '@shared/calendar/calendar'
import { dayWords } from '@shared/calendar/dayWords'
import { presentSchema } from '@shared/campaign/campaign'
import type { BackupContents } from '@shared/backups/commands'
import { campaignCalendar, present } from '../kinds'
import { troubleWith } from '../inspection'
import { migrations } from '../migrations'

export function standingOf(db: Sqlite.Database): BackupContents {
  const one = <Value>(sql: string, ...bound: string[]) =>
    db
      .prepare<string[], Value>(sql)
      .pluck()
      .get(...bound)
  const single = ({ kind }: { kind: string }): unknown =>
    JSON.parse(one<string>('SELECT body FROM record WHERE kind = ?', kind) ?? '{}')
  const { name, day, gameSession } = presentSchema.parse(single(present))
  const { calendar } = campaignCalendarSchema.parse(single(campaignCalendar))
  return {
    name,
    day,
    ...(calendar && { date: dayWords(calendar, day) }),
    gameSession: gameSession?.number ?? null,
    entries: one<number>('SELECT max(id) FROM entry') ?? 0,
    lastAction: one<string>('SELECT label FROM action WHERE NOT undone ORDER BY id DESC LIMIT 1') ?? null
  }
}

/** Where the campaign stood in a backup, or null if this Critbook cannot read it. */
export function contentsOf(path: string): BackupContents | null {
  if (troubleWith(path, migrations.length)) return null
  let db: Sqlite.Database | undefined
  try {
    db = new Sqlite(path, { readonly: true, timeout: 0 })
    return standingOf(db)
  } catch {
    return null
  } finally {
    db?.close()
  }
}
