import { app, ipcMain, Menu, session } from 'electron'
import { Refusal } from '@shared/errors'
import type { Notice } from '@shared/protocol'
import { type Backend, createBackend } from '../../backend'
import type { Host } from '../../commands/context'
import { codeOf } from '../../store/failures'
import { prepareDataFolder } from '../../store/recentCampaigns'
import { diceFor, whenSignalled } from '../surroundings'
import { REQUEST_CHANNEL } from './channels'
import { nativeFiles } from './files'
import { menuTemplate } from './menu'
import { printWindow } from './printing'
import { logFault, showFault } from './report'
import { type WindowFiles, Windows } from './windows'

const PERMITTED = ['clipboard-sanitized-write', 'fullscreen']
const isMac = process.platform === 'darwin'

function stayOffline(devServer: string | undefined): void {
  const { defaultSession } = session
  // The spell checker would fetch its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setPermissionRequestHandler((_page, permission, reply) =>
    reply(PERMITTED.includes(permission))
  )
  defaultSession.setPermissionCheckHandler((_page, permission) => PERMITTED.includes(permission))
  if (devServer) return
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
  defaultSession.webRequest.onBeforeRequest({ urls }, (_request, reply) => reply({ cancel: true }))
}

function installMenu(windows: Windows): void {
  const template = menuTemplate(isMac, {
    choose(command) {
      windows.show('dm')
      windows.tellDm({ kind: 'menu', command })
    },
    editText: (step) => windows.dm?.webContents[step](),
    pageHasKeys: () => windows.dm?.isFocused() ?? false
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** The windows have gone by now, so a warning needs a box of its own. */
async function quit(backend: Backend): Promise<void> {
  const warnings: string[] = []
  backend.listen('dm', (text) => {
    const notice: Notice = JSON.parse(text)
    if (notice.kind === 'warning') warnings.push(notice.message)
  })
  await backend.quit()
  if (warnings.length > 0) showFault('Before Critbook closes', warnings.join('\n\n'))
  app.exit(0)
}

/** Call once Electron is ready. Gives the way to bring up the DM's window, on a campaign file if there is one. */
export function startDesktop(
  files: WindowFiles & { resourcesDir: string }
): (file?: string) => Promise<void> {
  const { dataDir, resourcesDir, devServer } = files
  prepareDataFolder(dataDir)
  const windows = new Windows(files, (role, listener) => backend.listen(role, listener))
  const host: Host = {
    ...nativeFiles({ dataDir, window: () => windows.dm, openCampaignPath: () => backend.openPath() }),
    printWindow: (paper) => printWindow(windows.dm, paper),
    async openPlayerScreen() {
      windows.show('player')
      return null
    }
  }
  const environment = { dataDir, resourcesDir, dice: diceFor(process.env), now: () => new Date(), host }
  const backend: Backend = createBackend(environment, logFault)

  ipcMain.handle(REQUEST_CHANNEL, (event, request: unknown) => {
    // Before any await, while the sender's frame still exists.
    const role = windows.roleOf(event)
    if (role) windows.heardFrom(role)
    if (role && typeof request === 'string') return backend.dispatch(request, role)
    return backend.reply({ error: new Refusal('forbidden', 'Critbook answers only its own page.') })
  })
  stayOffline(devServer)
  installMenu(windows)
  let quitting: Promise<void> | undefined
  app.on('activate', () => quitting ?? windows.show('dm'))
  app.on('window-all-closed', () => isMac || app.quit())
  app.on('will-quit', (event) => {
    event.preventDefault()
    quitting ??= quit(backend)
  })
  // Electron's own handler ends the process at a second signal, and Ctrl+C comes twice: the launcher passes it on.
  whenSignalled(() => app.quit())

  return async (file) => {
    if (quitting) return
    // The window shows an upgrade's progress, and its requests wait for the end.
    const opened = file && backend.open(file)
    windows.show('dm')
    try {
      await opened
    } catch (error) {
      // With no campaign open, the welcome screen shows a refusal and offers what can be done about it.
      if (codeOf(error) === 'cancelled') return
      if (backend.openPath() || !(error instanceof Refusal)) showFault('That campaign did not open', error)
    }
  }
}
