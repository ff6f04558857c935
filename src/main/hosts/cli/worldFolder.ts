import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Refusal } from '@shared/errors'
import type { ExportedFile } from '../../commands/vault/exporting'
import { numbered } from '../../formats/vault/paths'
import { codeOf } from '../../store/failures'

/** Where the disk takes two names for one, the second is numbered. Answers with the path that it got. */
function writeNew(folder: string, { path, bytes }: ExportedFile): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  for (let count = 1; ; count++)
    try {
      writeFileSync(join(folder, numbered(path, count)), bytes, { flag: 'wx' })
      return numbered(path, count)
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error
    }
}

/** Only into an empty folder: nothing of the DM's is overwritten, and no old secret stays among the players' files. */
export function writeVault(
  folder: string,
  files: Iterable<ExportedFile>,
  warn: (line: string) => void
): number {
  mkdirSync(folder, { recursive: true })
  if (readdirSync(folder).some((name) => name !== '.DS_Store'))
    throw new Refusal(
      'file-exists',
      `${folder} is not empty, so nothing was written. Give a new or empty folder.`
    )
  let count = 0
  for (const file of files) {
    const path = writeNew(folder, file)
    if (file.insteadOf || path !== file.path)
      warn(`${file.insteadOf ?? file.path} is written as ${path}, since a file cannot have its name.`)
    count++
  }
  return count
}
