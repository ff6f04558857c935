import { createHash } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { say } from './launch.js'
import { doOnce } from './lock.js'
import { commandLine, isCheckout, root, textOf } from './places.js'
import { ALL_TO_STDERR, npmIn, run, runTool } from './run.js'

const lock = join(root, 'out/.lock')
const stamp = join(root, 'out/.built')

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(textOf(join(root, lockFile)) || '{}').packages ?? {}
}

/** npm keeps its own list of what it installed, so an install made by hand counts too. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version
  )
}

export async function ensureInstalled() {
  if (!isCheckout) return
  await doOnce(lock, isInstalled, async () => {
    say('Installing the libraries…')
    await run(npmIn(root, ['ci', '--include=dev', '--include=optional']), {
      stdio: ALL_TO_STDERR,
      failure: 'The libraries could not be installed. The first start needs npm and a network connection.'
    })
  })
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function fileMarks(path) {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file?.isDirectory()) return [`${path} ${file?.size} ${file?.mtimeMs}`]
  return readdirSync(path)
    .filter((name) => !name.endsWith('.test.ts'))
    .flatMap((name) => fileMarks(join(path, name)))
}

function fingerprint() {
  const sources = ['src', 'resources', 'package.json', 'package-lock.json', 'electron.vite.config.ts']
  const marks = sources.flatMap((source) => fileMarks(join(root, source)))
  return createHash('sha256').update(marks.join('\n')).digest('hex')
}

/** For whatever else writes into out/. */
export function forgetBuild() {
  rmSync(stamp, { force: true })
}

export async function ensureBuilt() {
  if (!isCheckout) return
  await ensureInstalled()
  const sources = fingerprint()
  const outputs = [commandLine, join(root, 'out/renderer/index.html')]
  await doOnce(
    lock,
    () => textOf(stamp) === sources && outputs.every(existsSync),
    async () => {
      say('Building…')
      forgetBuild()
      await runTool('electron-vite', ['build', '--logLevel', 'error'], {
        env: { ...process.env, NODE_ENV: 'production' },
        stdio: ALL_TO_STDERR,
        failure: 'The build failed.'
      })
      writeFileSync(stamp, sources)
    }
  )
}
