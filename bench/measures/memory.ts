import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { startApp } from '../app'
import { openingBackup } from './backup'
import { nextAttack } from './playing'
import { openTo, readings } from './reading'

const REPEATS = 20

/** Each gives the resident bytes of this whole process, SQLite's included. */
export const probes = {
  /**
   * After opening, its backup, and some attacks, undoing, pages, searches and statistics.
   * A fight must be on the screen.
   */
  async play(path: string, dataDir: string): Promise<number> {
    const app = startApp(dataDir)
    await openTo('overview', app, path)
    await openingBackup(app.call)
    const ask = await readings(app.call)
    for (let round = 0; round < REPEATS; round++) {
      await app.call('fight.apply', await nextAttack(app.call))
      await app.call('campaign.undo', {})
      await app.call('campaign.redo', {})
      for (const read of [ask.page, ask.search, ask.searchNoMatch, ask.stats]) await read(round)
    }
    globalThis.gc?.()
    const resident = process.memoryUsage.rss()
    app.backend.close()
    return resident
  },

  /** The peak, while the whole history is written as JSON. */
  async export(path: string, dataDir: string): Promise<number> {
    const { backend, call } = startApp(dataDir)
    await backend.open(path, { remember: false })
    // The system's own high-water mark can be inherited from the parent process.
    let peak = 0
    const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()))
    const watch = setInterval(sample, 20)
    await call('history.export', { filter: {}, format: 'json', job: 'export' })
    clearInterval(watch)
    sample()
    backend.close()
    return peak
  }
}

export async function inFreshProcess(probe: keyof typeof probes, path: string, dataDir: string) {
  const args = ['--expose-gc', 'out/bench/probe.js', probe, path, dataDir]
  return Number((await promisify(execFile)(process.execPath, args)).stdout)
}
