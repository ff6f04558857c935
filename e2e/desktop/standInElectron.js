// Plays Electron's part for the built main process, and records what it is asked to do.
import { EventEmitter } from 'node:events'

const setting = JSON.parse(process.env.STAND_IN ?? '{}')
const ready = Promise.withResolvers()
const workArea = { x: 0, y: 0, width: 1920, height: 1080 }
let inFront

export const seen = { steps: [], windows: [], handlers: new Map(), errorBoxes: [], printed: [], menu: [] }
export const answers = { save: null, open: null, printFailure: '' }

/** Electron refuses these calls until it is ready. */
function whenReadyOnly(name) {
  if (!seen.steps.includes('ready')) throw new Error(`${name} was used before Electron was ready.`)
}

export function becomeReady() {
  seen.steps.push('ready')
  ready.resolve()
}

export const app = Object.assign(new EventEmitter(), {
  isPackaged: setting.isPackaged ?? false,
  whenReady: () => ready.promise,
  commandLine: {
    getSwitchValue: (name) => (name === 'ozone-platform' && setting.onWayland ? 'wayland' : '')
  },
  getPath(name) {
    if (setting.hasNoFolders) throw new Error(`Failed to get '${name}' path`)
    return setting.folder
  },
  setPath: (name) => seen.steps.push(`set ${name}`),
  requestSingleInstanceLock(handover) {
    seen.steps.push('lock')
    seen.handover = handover
    return !setting.isSecond
  },
  quit() {
    seen.steps.push('quit')
    app.emit('will-quit', { preventDefault() {} })
  },
  exit: (code) => seen.steps.push(`exit ${code}`)
})

export class BrowserWindow extends EventEmitter {
  notices = []
  focused = 0
  webContents = Object.assign(new EventEmitter(), {
    mainFrame: {},
    isDestroyed: () => false,
    // What is sent before the page listens is lost.
    isListening: false,
    send: (_channel, notice) => this.webContents.isListening && this.notices.push(JSON.parse(notice)),
    setWindowOpenHandler: (handler) => (this.onNewWindow = handler),
    reload() {
      seen.steps.push('reload')
      this.isListening = false
      this.emit('did-navigate')
    },
    print(options, done) {
      seen.printed.push(options)
      setImmediate(done, !answers.printFailure, answers.printFailure)
    },
    undo: () => seen.steps.push('undo text')
  })

  constructor(options) {
    super()
    whenReadyOnly('BrowserWindow')
    this.options = options
    // Wayland neither takes a window's place nor tells it.
    const { x = 0, y = 0 } = setting.onWayland ? {} : options
    this.bounds = { x, y, width: options.width, height: options.height }
    seen.windows.push(this)
  }

  async loadFile(path, { hash }) {
    seen.steps.push('load')
    this.loaded = { path, hash }
  }

  async loadURL(url) {
    this.loaded = { url }
  }

  close() {
    this.emit('close')
    this.closed = true
    this.emit('closed')
  }

  focus() {
    this.focused++
    inFront = this.webContents
  }

  isFocused = () => inFront === this.webContents
  maximize = () => (this.maximized = true)
  getBounds = () => this.bounds
  getNormalBounds = () => this.bounds
  isMinimized = () => false
  isMaximized = () => false
  setMenuBarVisibility() {}
}

export const ipcMain = {
  handle(channel, handler) {
    seen.steps.push('handle')
    seen.handlers.set(channel, handler)
  }
}

export const dialog = {
  showErrorBox: (title, text) => seen.errorBoxes.push(`${title}: ${text}`),
  showOpenDialog: async () => ({ canceled: !answers.open, filePaths: answers.open ? [answers.open] : [] }),
  async showSaveDialog(_window, { defaultPath }) {
    seen.suggested = defaultPath
    return { canceled: !answers.save, filePath: answers.save ?? '' }
  }
}

export const screen = {
  getAllDisplays: () => [screen.getPrimaryDisplay(), ...(setting.otherDisplays ?? [])],
  getDisplayMatching: () => screen.getPrimaryDisplay(),
  getPrimaryDisplay() {
    whenReadyOnly('screen')
    return { workArea }
  }
}

export const session = {
  get defaultSession() {
    whenReadyOnly('session')
    return {
      setSpellCheckerEnabled: (enabled) => (seen.spellChecker = enabled),
      setPermissionRequestHandler: (handler) => (seen.onPermission = handler),
      setPermissionCheckHandler: (handler) => (seen.onPermissionCheck = handler),
      webRequest: {
        onBeforeRequest: ({ urls }, handler) => handler({}, ({ cancel }) => (seen.blocked = cancel && urls))
      }
    }
  }
}

export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menu) => (seen.menu = menu)
}
export const nativeTheme = { shouldUseDarkColors: false }
