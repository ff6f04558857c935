import { posix } from 'node:path'

/** File systems stop at 255, and a number and an ending are still to come. */
const MOST_BYTES = 240

/** One name that every system takes. Unlike a download's name it changes as little as it can, as links use it. */
export function portableName(name: string): string {
  const plain = name.toWellFormed().replace(/ *[\p{Cc}<>:"/\\|?*][ \p{Cc}<>:"/\\|?*]*/gu, ' ')
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MOST_BYTES))
  const trimmed = plain.slice(0, read).replace(/^[ .]+|[ .]+$/g, '') || 'Untitled'
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d|__MACOSX)(?=\.|$)/i, '$1_')
}

export const portablePath = (path: string) => path.split('/').map(portableName).join('/')

/** Whether it stays within its folder, and this computer can write it as it is spelt. */
export function canKeepSpelling(path: string, platform = process.platform): boolean {
  if (platform === 'win32') return portablePath(path) === path
  return path
    .split('/')
    .every((step) => /^[^.]/.test(step) && !/[\p{Cc}\\]/u.test(step) && Buffer.byteLength(step) < 256)
}

/** As Windows and macOS compare names. */
export const foldedPath = (path: string) => path.normalize('NFC').toLowerCase()

export function numbered(path: string, count: number): string {
  const ending = posix.extname(path)
  return count === 1 ? path : `${path.slice(0, path.length - ending.length)} ${count}${ending}`
}

/** Gives out paths that differ from one another, and from those taken, on any system. */
export function pathGiver(taken: Iterable<string> = []): (wanted: string) => string {
  const used = new Set([...taken].map(foldedPath))
  return (wanted) => {
    let count = 1
    while (used.has(foldedPath(numbered(wanted, count)))) count++
    used.add(foldedPath(numbered(wanted, count)))
    return numbered(wanted, count)
  }
}
