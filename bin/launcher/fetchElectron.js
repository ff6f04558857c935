import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { electronBinary } from './electronBinary.js'
import { say } from './launch.js'
import { cacheFolder, isCheckout, root, textOf } from './places.js'
import { exitOf, npmIn } from './run.js'

const RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1000
const STALLED_AFTER_SECONDS = 10

/**
 * @param {string} path
 * @returns {number}
 */
function bytesIn(path) {
  try {
    const file = statSync(path)
    return file.isDirectory()
      ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0)
      : file.size
  } catch {
    return 0
  }
}

/**
 * Electron's installer would wait for ever on a network that drops packets, so it is stopped once its files stop growing.
 * @param {string} packageFolder
 */
async function download(packageFolder) {
  const scratch = mkdtempSync(join(cacheFolder(), 'download-'))
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch }
  const installer = spawn(process.execPath, [join(packageFolder, 'install.js')], { env, stdio: 'ignore' })
  let [seen, idleSeconds, announced] = [0, 0, false]
  const watch = setInterval(() => {
    const bytes = bytesIn(scratch) + bytesIn(join(packageFolder, 'dist'))
    idleSeconds = bytes === seen ? idleSeconds + 1 : 0
    seen = bytes
    if (bytes > 0 && !announced) say('Downloading Electron for the desktop window, once…')
    announced ||= bytes > 0
    if (idleSeconds >= STALLED_AFTER_SECONDS) installer.kill()
  }, 1000)
  try {
    await exitOf(installer)
  } finally {
    clearInterval(watch)
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** The pinned Electron, downloaded if need be. After a failure it is not tried again for a week. */
export async function fetchElectron() {
  /** @type {string} */
  const version = JSON.parse(textOf(join(root, 'package.json'))).devDependencies.electron
  // An installed copy has no development dependencies, and its own folder may be read-only.
  const home = isCheckout ? root : join(cacheFolder(), `electron-${version}`)
  const packageFolder = join(home, 'node_modules/electron')
  const failure = join(cacheFolder(), `electron-${version}.failed`)
  const failedAt = statSync(failure, { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (electronBinary(packageFolder) || Date.now() - failedAt < RETRY_AFTER_MS)
    return electronBinary(packageFolder)

  mkdirSync(isCheckout ? cacheFolder() : home, { recursive: true })
  if (!isCheckout && !existsSync(packageFolder)) {
    const [npm, ...args] = npmIn(home, [
      'install',
      `electron@${version}`,
      '--fetch-retries=0',
      '--fetch-timeout=10000'
    ])
    await exitOf(spawn(npm, args, { stdio: 'ignore' }))
  }
  await download(packageFolder)
  const binary = electronBinary(packageFolder)
  if (!binary) writeFileSync(failure, 'Delete this file to try the download again.\n')
  return binary
}
