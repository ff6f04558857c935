import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { dataFolder, whenLauncherDies } from '../surroundings'
import { startDesktop } from './desktop'
import { showFault } from './report'
import { startArguments } from './startArguments'

/** Only an entry file keeps its place in the build: out/main. */
const here = import.meta.dirname
const handoverSchema = z.object({ file: z.string().optional() }).catch({})

function fail(error: unknown): void {
  showFault('Critbook could not start', error)
  app.exit(1)
}

function main(): void {
  const { env } = process
  const started = startArguments(process.argv, app.isPackaged, process.cwd())
  const dataDir = dataFolder(started.dataDir, env, process.cwd())
  if (started.dataDir || env.CRITBOOK_DATA_DIR) {
    // The single-instance lock belongs to `userData`, so each data folder gets an instance of its own.
    const userData = join(dataDir, 'desktop')
    mkdirSync(userData, { recursive: true })
    app.setPath('userData', userData)
  }
  if (!app.requestSingleInstanceLock(started.file ? { file: started.file } : {})) return app.quit()

  // Never awaited: Electron is not ready until this module has finished.
  const desktop = app.whenReady().then(() =>
    startDesktop({
      dataDir,
      resourcesDir: resolve(here, '../../resources'),
      icon: resolve(here, '../../resources/icon.png'),
      preload: resolve(here, '../preload/index.cjs'),
      page: resolve(here, '../renderer/index.html'),
      devServer: app.isPackaged ? undefined : env.ELECTRON_RENDERER_URL
    })
  )
  const show = (file: string | undefined) => void desktop.then((bringUp) => bringUp(file)).catch(fail)
  show(started.file)
  app.on('second-instance', (_event, _argv, _cwd, handover) => show(handoverSchema.parse(handover).file))
  // macOS can send this before Electron is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    show(path)
  })
  whenLauncherDies(env, () => app.quit())
}

try {
  main()
} catch (error) {
  fail(error)
}
