import { createReadStream } from 'node:fs'
import { stat, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { Refusal } from '@shared/errors'
import { localDate } from '@shared/history/gameSessions'
import { UsageError } from './flags'
import type { Terminal } from './subcommand'
import { fileRefusal } from '../fileRefusal'

const MEGABYTE = 1024 * 1024

/** The bytes of a file that the user named. It stops reading at the limit, so a huge file is refused at once. */
export async function readInput(terminal: Terminal, file: string, mostMegabytes = 10): Promise<Buffer> {
  const pieces: Buffer[] = []
  let size = 0
  try {
    for await (const piece of createReadStream(resolve(terminal.cwd, file)) as AsyncIterable<Buffer>) {
      size += piece.length
      if (size > mostMegabytes * MEGABYTE) {
        throw new Refusal('too-large', `${file} is too large: the limit is ${mostMegabytes} MB.`)
      }
      pieces.push(piece)
    }
  } catch (error) {
    throw fileRefusal(error, 'read', file)
  }
  return Buffer.concat(pieces)
}

/** The day on which a file was last written. A pipe has none worth telling. */
export async function dayChanged(terminal: Terminal, file: string): Promise<string | undefined> {
  const found = await stat(resolve(terminal.cwd, file)).catch(() => null)
  return found?.isFile() ? localDate(found.mtime) : undefined
}

/** Writes to the file given with `--out`, else to stdout. */
export async function writeOutput(
  terminal: Terminal,
  out: string | undefined,
  content: string | Uint8Array
): Promise<void> {
  if (out === undefined) {
    if (typeof content !== 'string' && terminal.interactive) {
      throw new UsageError('That result is not text. Give --out FILE, or redirect it to a file.')
    }
    return terminal.write(content)
  }
  try {
    await writeFile(resolve(terminal.cwd, out), content)
  } catch (error) {
    throw fileRefusal(error, 'write', out)
  }
}
