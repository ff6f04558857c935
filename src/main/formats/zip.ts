import { inflateRawSync } from 'node:zlib'
import { Refusal } from '@shared/errors'

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024
const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1')
const STORED = 0

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte)
}

function* entries(zip: Buffer) {
  const end = zip.lastIndexOf(END_OF_DIRECTORY)
  let at = zip.readUInt32LE(end + 16)
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28)
    const header = zip.readUInt32LE(at + 42)
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28)
    yield {
      name: zip.toString('utf8', at + 46, nameEnd),
      method: zip.readUInt16LE(at + 10),
      size: zip.readUInt32LE(at + 24),
      packed: zip.subarray(start, start + zip.readUInt32LE(at + 20))
    }
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32)
  }
}

/**
 * The files in a zip archive, by name. The spreadsheet library unpacks without a limit,
 * so this goes first, and holds each file to the size that the archive claims for it.
 */
export function unzip(bytes: Uint8Array): Map<string, Buffer> {
  try {
    const all = [...entries(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))]
    if (all.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_BYTES) {
      throw new Refusal('too-large', 'That file unpacks to more than 50 MB, which is the limit.')
    }
    return new Map(
      all.map(({ name, method, size, packed }) => [
        name,
        method === STORED ? packed.subarray(0, size) : inflateRawSync(packed, { maxOutputLength: size || 1 })
      ])
    )
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal('invalid', 'That file is damaged or cut short. Save it again as .xlsx or CSV.')
  }
}
