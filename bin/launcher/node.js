import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { Failure, say } from './launch.js'
import { doOnce } from './lock.js'
import { stopBackendWith } from './parents.js'
import { cacheFolder } from './places.js'
import { findProgram } from './programs.js'
import { run } from './run.js'

/** The SQLite binary needs this Node-API version, which came with Node 22.14. It crashes an older Node. */
const NODE_API = 10
const ADVICE = 'Install Node 24 from https://nodejs.org and try again.'

async function newerNode() {
  const folder = join(cacheFolder(), 'node-24')
  const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  const whole = join(folder, 'whole')
  const tooOld = `Node ${process.versions.node} is too old for Critbook`
  await doOnce(
    `${folder}.lock`,
    () => existsSync(whole) && existsSync(node),
    async () => {
      const conda = findProgram(['micromamba', 'mamba', 'conda'])
      if (!conda) throw new Failure(`${tooOld}, which needs 22.14 or later. ${ADVICE}`)
      say(`${tooOld}. Fetching Node 24 from conda-forge into ${folder}, once…`)
      rmSync(folder, { recursive: true, force: true })
      await run(
        [conda, 'create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', 'nodejs=24'],
        {
          stdio: ['ignore', 'ignore', 2],
          failure: `Node 24 could not be fetched. ${ADVICE}`
        }
      )
      writeFileSync(whole, '')
    }
  )
  return node
}

/**
 * Does the work here if this Node will do, else runs the same command again on a newer one.
 * @param {() => Promise<void>} work
 */
export async function onSupportedNode(work) {
  const supported = Number(process.versions.napi) >= NODE_API
  const node = supported ? process.execPath : await newerNode()
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`
  if (supported) return work()
  stopBackendWith(process.pid)
  await run([node, ...process.argv.slice(1)], { cwd: process.cwd() })
}
