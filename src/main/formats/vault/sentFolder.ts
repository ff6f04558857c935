import { closeSync, openSync, readSync } from 'node:fs'
import { z } from 'zod'
import { Refusal } from '@shared/errors'
import { MOST_FILES } from '@shared/vault/files'
import type { VaultSource } from './source'

const listSchema = z.array(z.object({ path: z.string(), size: z.int().min(0) })).max(MOST_FILES)
const cutShort = () => new Refusal('invalid', 'The folder did not arrive whole. Choose it again.')

function bytesAt(file: string, position: number, size: number): Buffer {
  const [handle, bytes] = [openSync(file, 'r'), Buffer.alloc(size)]
  try {
    if (readSync(handle, bytes, 0, size, position) < size) throw cutShort()
    return bytes
  } finally {
    closeSync(handle)
  }
}

function listIn(bytes: Buffer) {
  try {
    return listSchema.parse(JSON.parse(bytes.toString()))
  } catch {
    throw cutShort()
  }
}

/** A folder as the screen sends it: its list, and then end to end the files that `sortOut` keeps. */
export function sentFolderSource(sent: string, listBytes: number): VaultSource {
  return {
    files: listIn(bytesAt(sent, 0, listBytes)),
    leftOut: [],
    *read(kept) {
      let position = listBytes
      for (const file of kept) {
        yield [file, bytesAt(sent, position, file.size)]
        position += file.size
      }
    }
  }
}
