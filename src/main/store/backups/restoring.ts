import { randomUUID } from 'node:crypto'
import { createReadStream, createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { Refusal } from '@shared/errors'
import type { OpenOptions } from '../campaignFile'
import { diskRefusal } from '../failures'
import {
  discard,
  hasHotJournal,
  isLocked,
  isWritable,
  journalOf,
  statOf,
  troubleWith,
  writeTrouble
} from '../inspection'
import { migrations } from '../migrations'
import { contentsOf } from './contents'
import type { Watcher } from './copying'
import { shelve } from './shelf'
import { isDamaged } from './soundness'

async function copyBytes(from: string, to: string, { signal, progress }: Watcher = {}): Promise<void> {
  const { size } = statSync(from)
  const source = createReadStream(from, { highWaterMark: 2 ** 20 })
  source.on('data', () => progress?.(source.bytesRead, size))
  await pipeline(source, createWriteStream(to, { flush: true }), { signal })
}

/** Whether a backup may take the place of a file that is not open here. */
export function mayReplace(path: string): boolean {
  if (!existsSync(path)) return isWritable(dirname(path))
  const trouble = troubleWith(path, migrations.length)
  if (!statOf(path)?.isFile() || writeTrouble(path)) return false
  if (trouble === 'newer' || trouble === 'forbidden' || trouble === 'inUse') return false
  return trouble === 'otherDatabase' || !isLocked(path)
}

/** Keeps the file among its backups byte for byte, whatever state it is in. */
async function setAside(path: string, options: OpenOptions): Promise<void> {
  const kept = await shelve(options, path, 'restore', (part) => copyBytes(path, part))
  if (hasHotJournal(path)) await copyBytes(journalOf(path), journalOf(kept))
}

/**
 * Copies a backup beside `path` and checks the copy; only then does `release` close the file that is there,
 * which is set aside and replaced in one step. Answers whether there was a file to set aside.
 */
export async function restoreBackup(
  backup: string,
  path: string,
  options: OpenOptions,
  { release, ...watcher }: Watcher & { release(): void }
): Promise<boolean> {
  const part = join(dirname(path), `${randomUUID()}.part`)
  try {
    await copyBytes(backup, part, watcher)
    if (!contentsOf(part) || (await isDamaged(part)))
      throw new Refusal(
        'file-damaged',
        'That backup is damaged, so nothing was restored. Try an earlier one.'
      )
    watcher.signal?.throwIfAborted()
    release()
    const occupied = existsSync(path)
    if (occupied) await setAside(path, options)
    rmSync(journalOf(path), { force: true })
    renameSync(part, path)
    return occupied
  } catch (error) {
    watcher.signal?.throwIfAborted()
    throw diskRefusal(error, 'Nothing was restored', 'The campaign’s file is as it was.')
  } finally {
    discard(part)
  }
}
