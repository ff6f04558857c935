import { z } from 'zod'
import { change, jobId, query } from '../commandSpec'

export const BACKUP_REASONS = [
  'opening',
  'play',
  'closing',
  'request',
  'migration',
  'restore',
  'rescue'
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** How long after an action it is sure to be in a backup, if Critbook is still running. */
export const BACKUP_MINUTES = 15

/** The most that one campaign's backups may fill before the oldest automatic ones go. */
export const BACKUP_GIGABYTES = 2

export interface BackupContents {
  name: string
  day: number
  /** The day in the backup's own calendar, where it has one. */
  date?: string
  gameSession: number | null
  entries: number
  lastAction: string | null
}

export interface Backup {
  /** Its file's name. */
  id: string
  /** ISO 8601. */
  at: string
  reason: BackupReason
  bytes: number
  /** A check of its pages found damage, so it cannot be restored. */
  damaged: boolean
  /** Null if it cannot be read, as when a damaged file was set aside. */
  contents: BackupContents | null
}

export interface BackupsView {
  /** The campaign file that these are backups of. */
  path: string
  name: string
  open: boolean
  folder: string
  /** Whether a restore takes the file's place. If not, it makes a new campaign. */
  inPlace: boolean
  /** Newest first. */
  backups: Backup[]
}

const file = z.string().max(4096)
const job = jobId.default('backups')

export const backupsCommands = {
  /** Without a file, the open campaign's; null if there is none. */
  'backups.list': query<BackupsView | null>()(z.object({ file: file.optional() })),
  /** A query, since the campaign does not change and play need not wait for it. */
  'backups.make': query()(z.object({ job })),
  /** Opens the restored campaign. */
  'backups.restore': change<{ path: string; setAside: boolean }>()(
    z.object({ file, id: z.string().max(200), job })
  )
}
