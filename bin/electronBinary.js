import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * The binary inside an `electron` package, if it has been downloaded. Loading the package would start a download.
 * @param {string} packageFolder
 */
export function electronBinary(packageFolder) {
  const note = join(packageFolder, 'path.txt')
  if (!existsSync(note)) return undefined
  const binary = join(packageFolder, 'dist', readFileSync(note, 'utf8').trim())
  return existsSync(binary) ? binary : undefined
}
