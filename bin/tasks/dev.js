import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { forgetBuild } from '../launcher/checkout.js'
import { asksForWindow, usableElectron } from '../launcher/desktop.js'
import { say } from '../launcher/launch.js'
import { stopBackendWith } from '../launcher/parents.js'
import { commandLine, root } from '../launcher/places.js'
import { runTool } from '../launcher/run.js'

/** Fixed, like the token, so that an open page finds the backend again after each restart. */
const PORT = '21994'
/** The backend passes on Vite's pages but not its socket, so the page is told where that is. */
const VITE_SERVER = { host: '127.0.0.1', port: 21995, strictPort: true, ws: { clientPort: 21995 } }

/**
 * Gives a function that starts the backend, or starts it again. When it stops for another reason, so does this process.
 * @param {string[]} args
 * @param {string} devServer
 * @param {string} cwd
 */
function backendStarter(args, devServer, cwd) {
  const env = { ...process.env, CRITBOOK_DEV_SERVER: devServer, CRITBOOK_DEV_TOKEN: randomUUID() }
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let backend
  return async () => {
    const again = backend ? ['--no-open'] : []
    if (backend) {
      say('Restarting the backend…')
      backend.removeAllListeners('exit').kill()
      await once(backend, 'exit')
    }
    backend = spawn(process.execPath, [commandLine, '--port', PORT, ...args, ...again], {
      cwd,
      env,
      stdio: 'inherit'
    })
    backend.on('exit', (code) => process.exit(code ?? 1))
  }
}

/**
 * electron-vite's own `dev` insists on Electron, so this runs the same two configurations through Vite.
 * @param {string[]} args
 */
async function devInBrowser(args) {
  const cwd = process.cwd()
  process.chdir(root)
  const [{ resolveConfig }, vite] = await Promise.all([import('electron-vite'), import('vite')])
  const { main, renderer } = (await resolveConfig({ logLevel: 'warn' }, 'serve', 'development')).config ?? {}
  const pages = await (await vite.createServer({ ...renderer, server: VITE_SERVER })).listen()
  const restart = backendStarter(args, String(pages.resolvedUrls?.local[0]), cwd)
  await vite.build(
    vite.mergeConfig(main ?? {}, {
      build: { watch: {} },
      plugins: [{ name: 'restart', writeBundle: restart }]
    })
  )
}

/** @param {string[]} args */
export async function dev(args) {
  forgetBuild()
  stopBackendWith(process.pid)
  const electron = asksForWindow(args) ? await usableElectron() : undefined
  if (!electron) return devInBrowser(args)
  await runTool('electron-vite', ['dev', '--watch', '--', ...args], {
    env: { ...process.env, ELECTRON_EXEC_PATH: electron }
  })
}
