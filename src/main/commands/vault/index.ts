import { setImmediate } from 'node:timers/promises'
import { safeFileName } from '@shared/fileNames'
import type { vaultCommands } from '@shared/vault/commands'
import { stagedVault } from '../../formats/vault/staging'
import { zipped } from '../../formats/vault/zip'
import { pages, present } from '../../store/kinds'
import type { Handlers } from '../context'
import { readOffThread } from '../imports/offThread'
import { playersVault, wholeVault } from './exporting'
import { importVault } from './importing'
import { planOf, reportOf } from './plan'
import { discardStage, keepPiece, sentFile, stageFolder, whileStaged } from './stages'

const COMPARED_CHARACTERS = 3000
const TELL_EVERY_FILES = 100

function fromFirstDifference(ours: string, theirs: string) {
  let same = 0
  while (same < ours.length && ours[same] === theirs[same]) same++
  const line = ours.slice(0, same).lastIndexOf('\n') + 1
  const from = Math.max(line, same - COMPARED_CHARACTERS / 2)
  const shown = (text: string) => text.slice(from, from + COMPARED_CHARACTERS)
  return { ours: shown(ours), theirs: shown(theirs) }
}

export const vaultHandlers: Handlers<typeof vaultCommands> = {
  'vault.send': ({ dataDir }, { stage, at, base64 }) =>
    whileStaged(() => keepPiece(dataDir, stage, at, Buffer.from(base64, 'base64'))),
  'vault.discard': ({ dataDir }, { stage }) => discardStage(dataDir, stage),

  'vault.preview': (context, { stage, listBytes, job }) =>
    whileStaged(async () => {
      const [folder, sent] = [stageFolder(context.dataDir, stage), sentFile(context.dataDir, stage)]
      const origin = listBytes === undefined ? { zip: sent } : { sent, listBytes }
      await readOffThread(context.jobs, job, 'vault', { origin, stage: folder })
      const vault = stagedVault(folder)
      return reportOf(vault, planOf(context.campaign, vault))
    }),

  'vault.compare': ({ campaign, dataDir }, { stage, id, path }) =>
    whileStaged(() => {
      const note = stagedVault(stageFolder(dataDir, stage)).notes.find((one) => one.path === path)
      return fromFirstDifference(campaign.get(pages, id).text, note?.text ?? '')
    }),

  'vault.import': ({ campaign, dataDir }, { stage, takeTheirs }) =>
    whileStaged(() => {
      const [folder, taken] = [stageFolder(dataDir, stage), new Set(takeTheirs)]
      return importVault(campaign, { stage: folder, vault: stagedVault(folder) }, (id) => taken.has(id))
    }),

  'vault.export': ({ campaign, jobs, host }, { players, job }) =>
    jobs.run(job, ({ signal, progress }) => {
      const name = `${campaign.read(present).name} ${players ? 'for the players' : 'vault'}`
      const files = (players ? playersVault : wholeVault)(campaign, (done, total) => {
        if (done % TELL_EVERY_FILES === 0) progress(done, total)
      })
      return host.deliver({
        name: `${name}.zip`,
        type: 'application/zip',
        async *content() {
          for (const piece of zipped(safeFileName(name), files)) {
            signal.throwIfAborted()
            yield piece
            // A fight's requests get their turn between files.
            await setImmediate()
          }
        }
      })
    })
}
