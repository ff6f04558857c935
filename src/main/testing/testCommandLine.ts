import { join, resolve } from 'node:path'
import { runCommandLine } from '../hosts/cli/run'
import { seededDice } from '../rules/dice/source'
import { scratchFolder } from './testBackend'

/** Runs the command line in this process, in a scratch folder. A string of arguments is split at its spaces. */
export async function critbook(args, { cwd = scratchFolder(), seed = 1, ...terminal } = {}) {
  const written = []
  let stderr = ''
  const code = await runCommandLine(typeof args === 'string' ? args.trim().split(/\s+/) : args, {
    cwd,
    env: { CRITBOOK_DATA_DIR: join(cwd, 'data') },
    resourcesDir: resolve(import.meta.dirname, '../../../resources'),
    rendererDir: cwd,
    dice: seededDice(seed),
    interactive: false,
    write: (content) => written.push(Buffer.from(content)),
    warn: (line) => (stderr += `${line}\n`),
    ...terminal
  })
  const bytes = Buffer.concat(written)
  return { code, stdout: bytes.toString(), stderr, bytes, cwd, json: () => JSON.parse(bytes.toString()) }
}
