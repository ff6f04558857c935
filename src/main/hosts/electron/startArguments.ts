import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

/** Lenient, because Chromium's own switches arrive in the same list. Run unpackaged, the first word is the app's folder. */
export function startArguments(
  argv: string[],
  isPackaged: boolean,
  cwd: string
): { file?: string; dataDir?: string } {
  const options = { 'data-dir': { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args: argv.slice(1), options, strict: false })
  const word = positionals[isPackaged ? 0 : 1]
  const dataDir = values['data-dir']
  return {
    // A Linux file manager may hand over an address rather than a path.
    file: word && (word.startsWith('file://') ? fileURLToPath(word) : resolve(cwd, word)),
    dataDir: typeof dataDir === 'string' ? dataDir : undefined
  }
}
