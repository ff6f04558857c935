import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { checkFileCount, isSettings, type Remark, settingsFolder, type VaultFile } from '@shared/vault/files'
import { symbolicLink, type VaultSource } from './source'

const unreadable = (error: unknown) => `It cannot be read (${(error as NodeJS.ErrnoException).code}).`

export function folderSource(top: string): VaultSource {
  const files: VaultFile[] = []
  const leftOut: Remark[] = []

  function list(folder: string): void {
    for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
      const path = folder ? `${folder}/${entry.name}` : entry.name
      if (entry.isSymbolicLink()) leftOut.push(symbolicLink(path))
      else if (entry.isDirectory() && isSettings(entry.name)) leftOut.push(settingsFolder(path))
      else if (!entry.isDirectory() && !entry.isFile()) leftOut.push({ path, why: 'It is not a plain file.' })
      else
        try {
          if (entry.isDirectory()) list(path)
          else files.push({ path, size: statSync(join(top, path)).size })
        } catch (error) {
          leftOut.push({ path, why: unreadable(error) })
        }
      checkFileCount(files.length)
    }
  }

  function bytesOf({ path }: VaultFile): Uint8Array | string {
    try {
      return readFileSync(join(top, path))
    } catch (error) {
      return unreadable(error)
    }
  }

  list('')
  return {
    files,
    leftOut,
    *read(wanted) {
      for (const file of wanted) yield [file, bytesOf(file)]
    }
  }
}
