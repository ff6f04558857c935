import { join } from 'node:path'
import { textOf } from './places.js'
import { isProgram } from './programs.js'

/**
 * The binary inside an `electron` package, if it has been downloaded. Loading the package would start a download.
 * @param {string} packageFolder
 */
export function electronBinary(packageFolder) {
  const binary = join(packageFolder, 'dist', textOf(join(packageFolder, 'path.txt')).trim())
  return isProgram(binary) ? binary : undefined
}
