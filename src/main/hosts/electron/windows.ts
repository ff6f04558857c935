import { join } from 'node:path'
import { BrowserWindow, type IpcMainInvokeEvent, Menu, nativeTheme, screen, type WebContents } from 'electron'
import type { Backend } from '../../backend'
import type { WindowRole } from '../surroundings'
import { NOTICE_CHANNEL } from './channels'
import { textMenu } from './menu'
import { logFault, showFault } from './report'
import { playerPlace, rememberedPlace, rememberPlace } from './windowPlace'

export interface WindowFiles {
  preload: string
  page: string
  icon: string
  dataDir: string
  /** Serves the page instead, under `npm run dev`. */
  devServer: string | undefined
}

/** The screens are laid out for 1024 × 700 and up, but the window must fit a 1366 × 768 laptop with its task bar. */
const SMALLEST = { dm: { minWidth: 1024, minHeight: 640 }, player: { minWidth: 480, minHeight: 360 } }
const LOAD_REPLACED = -3

function keepToOurPage(contents: WebContents, devServer: string | undefined): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  // Routes are hashes, which do not come this way. Only the dev server's reload does.
  contents.on('will-navigate', (event) => {
    if (!devServer || new URL(event.url).origin !== new URL(devServer).origin) event.preventDefault()
  })
}

function showFailures(contents: WebContents): void {
  contents.on('preload-error', (_event, _path, error) =>
    showFault('Critbook could not start its window', error)
  )
  contents.on('did-fail-load', (_event, code, description, url, isMainFrame) => {
    if (isMainFrame && code !== LOAD_REPLACED)
      showFault('Critbook could not load its page', `${description}: ${url}`)
  })
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    showFault('Critbook’s window stopped', `The cause was “${reason}”. Everything that it showed is saved.`)
    if (reason !== 'launch-failed') contents.reload()
  })
}

/** The DM's window and the player screen: at most one of each. */
export class Windows {
  private readonly open = new Map<WindowRole, BrowserWindow>()

  constructor(
    private readonly files: WindowFiles,
    private readonly listen: Backend['listen']
  ) {}

  get dm(): BrowserWindow | undefined {
    return this.open.get('dm')
  }

  /** Only the main frame of one of our own windows has a role. */
  roleOf({ sender, senderFrame }: IpcMainInvokeEvent): WindowRole | undefined {
    const [role] = [...this.open].find(([, window]) => window.webContents === sender) ?? []
    return senderFrame === sender.mainFrame ? role : undefined
  }

  show(role: WindowRole): void {
    const window = this.open.get(role) ?? this.create(role)
    if (window.isMinimized()) window.restore()
    window.focus()
  }

  private create(role: WindowRole): BrowserWindow {
    const { preload, page, icon, dataDir, devServer } = this.files
    const placeFile = join(dataDir, `${role}-window.json`)
    const screens = screen.getAllDisplays().map(({ workArea }) => workArea)
    const { workArea } = this.dm ? screen.getDisplayMatching(this.dm.getBounds()) : screen.getPrimaryDisplay()
    const placeOf = role === 'player' ? playerPlace : rememberedPlace
    const { maximized, ...bounds } = placeOf(placeFile, workArea, screens)
    const window = new BrowserWindow({
      ...bounds,
      ...SMALLEST[role],
      title: 'Critbook',
      icon,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#191613' : '#f5f1e8',
      webPreferences: {
        preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false
      }
    })
    this.open.set(role, window)
    if (maximized) window.maximize()
    if (role === 'player') window.setMenuBarVisibility(false)

    const contents = window.webContents
    keepToOurPage(contents, devServer)
    showFailures(contents)
    contents.on('context-menu', (_event, { isEditable, selectionText }) => {
      if (isEditable || selectionText)
        Menu.buildFromTemplate(isEditable ? textMenu : [{ role: 'copy' }]).popup()
    })
    const stopNotices = this.listen(role, (notice) => {
      if (!contents.isDestroyed()) contents.send(NOTICE_CHANNEL, notice)
    })
    window.on('close', () =>
      rememberPlace(placeFile, { ...window.getNormalBounds(), maximized: window.isMaximized() })
    )
    window.on('closed', () => {
      stopNotices()
      this.open.delete(role)
      if (role === 'dm') this.open.get('player')?.close()
    })

    const hash = role === 'player' ? '/player' : '/'
    const loading = devServer ? window.loadURL(`${devServer}#${hash}`) : window.loadFile(page, { hash })
    loading.catch(logFault)
    return window
  }
}
