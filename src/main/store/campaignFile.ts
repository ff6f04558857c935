import { existsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { Refusal } from '@shared/errors'
import { Campaign } from './campaign'
import { APPLICATION_ID, migrations } from './migrations'

export interface OpenOptions {
  now(): Date
  /** Where backups are kept. */
  dataDir: string
}

function connect(path: string, options: OpenOptions, fresh: boolean): Campaign {
  const db = new Sqlite(path, { fileMustExist: !fresh, timeout: 0 })
  try {
    db.pragma('locking_mode = EXCLUSIVE')
    db.pragma('synchronous = FULL')
    db.exec('BEGIN EXCLUSIVE; COMMIT')
    if (fresh) db.pragma(`application_id = ${APPLICATION_ID}`)
    const version = db.pragma('user_version', { simple: true }) as number
    for (const [index, step] of migrations.entries()) {
      if (index >= version) db.transaction(() => db.exec(`${step}; PRAGMA user_version = ${index + 1}`))()
    }
    return new Campaign(db, path, options.now)
  } catch (error) {
    db.close()
    throw error
  }
}

export function createCampaignFile(path: string, options: OpenOptions): Campaign {
  if (existsSync(path)) throw new Refusal('file-exists', `There is already a file at ${path}.`)
  return connect(path, options, true)
}

export async function openCampaignFile(path: string, options: OpenOptions): Promise<Campaign> {
  if (!existsSync(path)) throw new Refusal('file-missing', `There is no file at ${path}.`)
  return connect(path, options, false)
}
