import { setTimeout } from 'node:timers/promises'
import type { Call } from '../app'

const PATIENCE_MS = 20 * 60_000

/** A campaign is backed up soon after it opens. Call this at once after opening, to wait until that is done. */
export async function openingBackup(call: Call): Promise<void> {
  const since = new Date()
  while (Date.now() - since.getTime() < PATIENCE_MS) {
    const [newest] = (await call('backups.list', {}))?.backups ?? []
    if (newest && new Date(newest.at) >= since) return
    await setTimeout(250)
  }
  throw new Error('The opening backup was never made. Is the disk full?')
}
