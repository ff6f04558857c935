import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const commandLine = join(root, 'out/main/cli.js')

/** An installed copy has no sources: it never installs or builds. */
export const isCheckout = existsSync(join(root, 'src'))

/** Holds a Node or an Electron that the launcher had to fetch. It is safe to delete. */
export function cacheFolder() {
  const { CRITBOOK_CACHE_DIR, LOCALAPPDATA, XDG_CACHE_HOME } = process.env
  if (CRITBOOK_CACHE_DIR) return CRITBOOK_CACHE_DIR
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? homedir(), 'critbook-cache')
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/critbook')
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'critbook')
}

/**
 * A file's text, or nothing where it cannot be read.
 * @param {string} path
 */
export function textOf(path) {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}
