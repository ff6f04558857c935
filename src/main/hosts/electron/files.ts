import { createWriteStream, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, extname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { app, type BrowserWindow, dialog } from 'electron'
import { CAMPAIGN_EXTENSION } from '@shared/campaign/campaign'
import { Refusal } from '@shared/errors'
import { safeFileName } from '@shared/fileNames'
import type { Host, OutgoingFile } from '../../commands/context'
import { campaignsFolder } from '../../store/recentCampaigns'
import { renamePatiently } from '../../store/renaming'
import { fileRefusal } from '../fileRefusal'

const campaignFilter = { name: 'Critbook campaigns', extensions: [CAMPAIGN_EXTENSION.slice(1)] }

/** A save that fails or is cancelled half way leaves the file that was there. */
async function writeWhole(path: string, file: OutgoingFile): Promise<void> {
  const part = `${path}.part`
  try {
    await pipeline(file.content(), createWriteStream(part, { flush: true }))
    renamePatiently(part, path)
  } catch (error) {
    rmSync(part, { force: true })
    throw fileRefusal(error, 'write', path)
  }
}

/** Windows may have no Documents folder to give, as when it was on a drive that has gone. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

interface Desktop {
  dataDir: string
  window(): BrowserWindow | undefined
  openCampaignPath(): string | undefined
}

export function nativeFiles(desktop: Desktop): Pick<Host, 'dialogs' | 'deliver'> {
  let lastFolder: string | undefined

  function parent(): BrowserWindow {
    const window = desktop.window()
    if (!window) throw new Refusal('cancelled', 'The window has closed.')
    return window
  }

  async function chooseDestination(defaultPath: string): Promise<string | null> {
    const extension = extname(defaultPath).slice(1)
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
      defaultPath,
      filters: extension ? [{ name: `${extension} files`, extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation']
    })
    return canceled ? null : filePath
  }

  return {
    dialogs: {
      async chooseCampaign() {
        const { filePaths } = await dialog.showOpenDialog(parent(), {
          defaultPath: campaignsFolder(desktop.dataDir),
          filters: [campaignFilter, { name: 'All files', extensions: ['*'] }],
          properties: ['openFile']
        })
        return filePaths[0] ?? null
      },
      async chooseNewCampaign(suggestedPath) {
        const path = await chooseDestination(suggestedPath)
        // Linux dialogs do not add the extension.
        return path && !path.endsWith(CAMPAIGN_EXTENSION) ? path + CAMPAIGN_EXTENSION : path
      }
    },

    async deliver(file) {
      const path = await chooseDestination(join(lastFolder ?? documentsFolder(), safeFileName(file.name)))
      if (!path) return { kind: 'cancelled' }
      if (path === desktop.openCampaignPath()) {
        throw new Refusal('file-in-use', 'That is the open campaign’s own file. Choose another name.')
      }
      await writeWhole(path, file)
      lastFolder = dirname(path)
      return { kind: 'saved', path }
    }
  }
}
