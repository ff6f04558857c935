import { constants } from 'node:fs'
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Refusal } from '@shared/errors'
import { codeOf } from '../../store/failures'

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000

const stagesIn = (dataDir: string) => join(dataDir, 'vaults being imported')
export const stageFolder = (dataDir: string, stage: string) => join(stagesIn(dataDir), stage)
export const sentFile = (dataDir: string, stage: string) => join(stageFolder(dataDir, stage), 'sent')

export function discardStage(dataDir: string, stage: string): Promise<void> {
  return rm(stageFolder(dataDir, stage), { recursive: true, force: true, maxRetries: 3 })
}

/** A window that was closed half way never says that it has finished. */
async function clearAbandoned(dataDir: string): Promise<void> {
  for (const stage of await readdir(stagesIn(dataDir))) {
    const found = await stat(stageFolder(dataDir, stage)).catch(() => null)
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS) await discardStage(dataDir, stage)
  }
}

export async function keepPiece(dataDir: string, stage: string, at: number, bytes: Buffer): Promise<void> {
  if (at === 0) {
    await mkdir(stageFolder(dataDir, stage), { recursive: true })
    await clearAbandoned(dataDir)
  }
  const file = await open(sentFile(dataDir, stage), constants.O_WRONLY | constants.O_CREAT)
  await file.write(bytes, 0, bytes.length, at).finally(() => file.close())
}

export async function whileStaged<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
    throw new Refusal('not-found', 'That vault is no longer waiting to be imported. Choose it again.')
  }
}
