import { closeSync, copyFileSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { UNDO_DEPTH } from '../../src/main/store/undo'
import { startApp } from '../app'
import { endAndRest, playOut, prepareFight } from './dm'
import type { Stock } from './stock'
import { writeYears } from './years'

/** With the party of six, twenty combatants. */
export const WARBAND = { hobgoblin: 8, bugbear: 4, ogre: 2 }

/** About what the actions of a full undo log write. */
const ENTRIES_AN_ACTION = 0.5

export interface Building {
  entries: number
  dataDir: string
  progress(written: number): void
  /** How many actions the last evening takes. */
  actions?: number
}

/** The years, then one evening played for real, which fills the undo log and leaves the party at rest. */
export async function buildCampaign(path: string, stock: Stock, building: Building): Promise<void> {
  const { entries, dataDir, actions = UNDO_DEPTH } = building
  // A build that was interrupted must not pass for a whole one.
  const unfinished = `${path}.unfinished`
  rmSync(unfinished, { force: true })
  writeYears(unfinished, stock, { ...building, entries: entries - Math.floor(actions * ENTRIES_AN_ACTION) })

  const { backend, call } = startApp(dataDir)
  await backend.open(unfinished, { remember: false })
  await call('calendar.startSession', {})
  for (let played = 0; played < actions;) {
    await prepareFight(call, 'The last stand', WARBAND)
    played += await playOut(call)
    await endAndRest(call)
  }
  backend.close()
  renameSync(unfinished, path)
}

/** Measuring plays on in a campaign, so it is given a copy, which is on disk before anything is timed. */
export async function workingCopy(original: string, path: string, dataDir: string) {
  copyFileSync(original, path)
  const file = openSync(path, 'r+')
  fsyncSync(file)
  closeSync(file)

  const { backend, call } = startApp(dataDir)
  await backend.open(path, { remember: false })
  const [newest] = (await call('history.list', { limit: 1 })).entries
  backend.close()
  return { path, entries: newest?.id ?? 0, fileBytes: statSync(path).size }
}
