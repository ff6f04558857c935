import { isUtf8 } from 'node:buffer'
import { constants, readFileSync, statSync } from 'node:fs'
import { type UnzipFileFilter, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import iconv from 'iconv-lite'
import { Refusal } from '@shared/errors'
import { checkFileCount, checkVaultSize, leadsOutside, NOTE_NAME, type VaultFile } from '@shared/vault/files'
import { symbolicLink, type VaultSource, type WrittenFile } from './source'

const UNPACKED_AT_A_TIME = 32 * 1024 * 1024
/** Past these a zip needs the 64-bit format, which fflate does not write. */
const MOST_ZIPPED = { files: 65_535, bytes: 4000 * 1024 * 1024 }
const ADDED_BY_A_MAC = /^__MACOSX\/|^\.DS_Store$/
const UNREADABLE =
  'That is not a zip that Critbook can read: it is another kind of file, is damaged or has a password. Choose the vault’s folder instead.'

interface Entry extends VaultFile {
  /** Its place in the zip's directory, and its name as fflate gives it. */
  index: number
  name: string
  isLink: boolean
}

/** For a name that is not marked as UTF-8. A Mac's is UTF-8 all the same, and Windows writes its DOS code page. */
const filenameDecoder = (name: Uint8Array) =>
  iconv.decode(Buffer.from(name), isUtf8(name) ? 'utf-8' : 'cp850')
/** A Unix file's mode is the upper half of its attributes. */
const isSymbolicLink = (attrs: number) => ((attrs >>> 16) & constants.S_IFMT) === constants.S_IFLNK

function unzipped(zip: Uint8Array, filter: UnzipFileFilter) {
  try {
    return unzipSync(zip, { filter, filenameDecoder })
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalid', UNREADABLE)
  }
}

const pathIn = (name: string) => name.replace(/[\\/]+/g, '/').replace(/(?<=^|\/)\.\//g, '')

/** Zipping a vault's folder puts its name before every path. */
function unwrapped(entries: Entry[]): Entry[] {
  const inVault = entries.filter(({ path }) => !ADDED_BY_A_MAC.test(path) && !leadsOutside(path))
  const [top = '', ...others] = new Set(inVault.map(({ path }) => path.slice(0, path.indexOf('/') + 1)))
  if (others.length > 0) return entries
  return entries.map((one) => (one.path.startsWith(top) ? { ...one, path: one.path.slice(top.length) } : one))
}

function* inBatches(entries: Entry[]): Generator<Entry[]> {
  let [batch, size]: [Entry[], number] = [[], 0]
  for (const entry of entries) {
    batch.push(entry)
    if ((size += entry.size) < UNPACKED_AT_A_TIME) continue
    yield batch
    ;[batch, size] = [[], 0]
  }
  yield batch
}

/** Nothing is unpacked to list it, and no file is then given more room than the zip declared for it. */
export function zipSource(file: string): VaultSource<Entry> {
  checkVaultSize(statSync(file).size)
  const zip = readFileSync(file)
  const entries: Entry[] = []
  unzipped(zip, ({ name, originalSize: size, attrs }) => {
    checkFileCount(
      entries.push({ name, path: pathIn(name), size, index: entries.length, isLink: isSymbolicLink(attrs) })
    )
    return false
  })
  const listed = unwrapped(entries.filter(({ path }) => path && !path.endsWith('/')))
  return {
    files: listed.filter(({ isLink }) => !isLink),
    leftOut: listed.flatMap(({ isLink, path }) => (isLink ? symbolicLink(path) : [])),
    *read(wanted) {
      for (const batch of inBatches(wanted)) {
        const indexes = new Set(batch.map(({ index }) => index))
        let index = 0
        const contents = unzipped(zip, () => indexes.has(index++))
        for (const entry of batch) {
          const bytes = contents[entry.name]
          if (bytes?.length !== entry.size) throw new Refusal('invalid', UNREADABLE)
          yield [entry, bytes]
        }
      }
    }
  }
}

/** A zip of the files within one top folder, a file at a time. */
export function* zipped(top: string, files: Iterable<WrittenFile>): Generator<Uint8Array> {
  const pieces: Uint8Array[] = []
  const zip = new Zip((error, piece) => {
    if (error) throw error
    pieces.push(piece)
  })
  let [count, size] = [0, 0]
  for (const { path, bytes } of files) {
    if (++count > MOST_ZIPPED.files || (size += bytes.length) > MOST_ZIPPED.bytes)
      throw new Refusal('too-large', 'This world is too large for a zip. Use “critbook world export”.')
    // Pictures are packed already.
    const entry = new (NOTE_NAME.test(path) ? ZipDeflate : ZipPassThrough)(`${top}/${path}`)
    zip.add(entry)
    entry.push(bytes, true)
    yield Buffer.concat(pieces.splice(0))
  }
  zip.end()
  yield Buffer.concat(pieces)
}
