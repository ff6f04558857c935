import { mkdirSync, rmSync, statSync, utimesSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'

const ABANDONED_AFTER_MS = 10_000

/** @param {string} lock */
function take(lock) {
  const held = statSync(lock, { throwIfNoEntry: false })
  if (held && Date.now() - held.mtimeMs > ABANDONED_AFTER_MS) rmSync(lock, { recursive: true, force: true })
  try {
    mkdirSync(lock)
    return true
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EEXIST') return false
    throw error
  }
}

/**
 * Does the work unless it is done already. Of several launchers that start together, one works and the others wait.
 * @param {string} lock
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
export async function doOnce(lock, isDone, work) {
  if (isDone()) return
  mkdirSync(dirname(lock), { recursive: true })
  while (!take(lock)) await pause(200)
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), 1000)
  try {
    if (!isDone()) await work()
  } finally {
    clearInterval(heartbeat)
    rmSync(lock, { recursive: true, force: true })
  }
}
