import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as pause } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { fetchElectron } from './fetchElectron.js'
import { Failure, say } from './launch.js'
import { stopBackendWith } from './parents.js'
import { root } from './places.js'
import { exitOf } from './run.js'

/** An Electron that fails sooner than this never got as far as its window. */
const STARTING_MS = 20_000

/**
 * True for no more than a campaign file and a data folder. All else, mistakes too, is for the command line.
 * @param {string[]} args
 */
export function asksForWindow(args) {
  try {
    const { positionals } = parseArgs({
      args,
      options: { 'data-dir': { type: 'string' } },
      allowPositionals: true
    })
    return positionals.length <= 1 && !positionals.some((word) => /^[a-z]+$/i.test(word))
  } catch {
    return false
  }
}

/** @param {string} reason */
function useBrowser(reason) {
  say(`${reason}, so Critbook opens in your browser.`)
  return undefined
}

/** Electron's binary, or nothing once the reason has been said. */
export async function usableElectron() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux') {
    if (!DISPLAY && !WAYLAND_DISPLAY) return useBrowser('There is no display for a desktop window')
    if (process.getuid?.() === 0) return useBrowser('Electron’s sandbox does not run as root')
  }
  // Inherited from some editors, this would make the binary act as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  try {
    return (await fetchElectron()) ?? useBrowser('Electron could not be downloaded')
  } catch (error) {
    if (error instanceof Failure) throw error
    return useBrowser(`Electron could not be stored (${error instanceof Error ? error.message : error})`)
  }
}

/**
 * Node reports some failures to start as an event and throws the rest, as when Windows blocks a program.
 * @param {string} binary
 * @param {string[]} args
 */
async function startElectron(binary, args) {
  try {
    const electron = spawn(binary, [root, ...args], { stdio: ['ignore', 'inherit', 'pipe'] })
    await once(electron, 'spawn')
    return electron
  } catch (error) {
    return useBrowser(
      `This system would not run Electron (${error instanceof Error ? error.message : error})`
    )
  }
}

/**
 * Runs the desktop app until it closes. Gives false, with the reason said, if it could not start.
 * @param {string[]} args
 */
export async function runDesktop(args) {
  const binary = await usableElectron()
  if (!binary) return false
  stopBackendWith(process.pid)
  const startedAt = Date.now()
  const electron = await startElectron(binary, args)
  if (!electron) return false
  let sandboxRefused = false
  const lines = createInterface(electron.stderr).on('line', (line) => {
    sandboxRefused ||= /chrome-sandbox|usable sandbox/.test(line)
    // The rest is Chromium's chatter.
    if (line.startsWith('critbook:') || process.env.CRITBOOK_DEBUG) process.stderr.write(`${line}\n`)
  })
  const allRead = once(lines, 'close')
  const code = await exitOf(electron)
  await Promise.race([allRead, pause(500)])
  // A process that Electron started may still hold the pipe.
  electron.stderr.destroy()

  if (code === 0) return true
  if (Date.now() - startedAt > STARTING_MS) throw new Failure(`The desktop window failed, with code ${code}.`)
  useBrowser(
    sandboxRefused
      ? 'This system keeps Electron from making its sandbox (see “Ubuntu” in docs/install.md)'
      : `Electron could not start (code ${code})`
  )
  return false
}
