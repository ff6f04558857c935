import { Refusal } from '../errors'
import { PICTURE_NAME } from '../prose/links'
import { grouped } from '../words'
import { LONGEST_FOLDER, LONGEST_PAGE, LONGEST_TITLE, MOST_PICTURE_MEGABYTES, placeOf } from '../world/pages'

const MEGABYTE = 1024 * 1024
export const MOST_FILES = 500_000
export const MOST_NOTES = 50_000
const MOST_PICTURES = 15_000
const MOST_NOTE_MEGABYTES = 200
export const MOST_VAULT_BYTES = 2000 * MEGABYTE
export const NOTE_NAME = /\.md$/i
export const TOO_LONG = `A page holds at most ${grouped(LONGEST_PAGE)} characters.`
const SPLIT = 'Import it a part at a time.'

/** A file as it is listed, before it is read. Its path is from the vault's top, with "/" between the steps. */
export interface VaultFile {
  path: string
  size: number
}

/** Something to tell the DM about one file or folder. */
export interface Remark {
  path: string
  why: string
}

export const leadsOutside = (path: string) => /^\/|^[a-z]:\/|(?:^|\/)\.\.(?:\/|$)/i.test(path)
export const isSettings = (folder: string) => folder.startsWith('.') || folder === '__MACOSX'
export const settingsFolder = (path: string): Remark => ({
  path: `${path}/`,
  why: 'The folder holds settings, not notes.'
})

function checkCount(count: number, most: number, what: string): void {
  if (count > most)
    throw new Refusal(
      'too-large',
      `That vault has more than ${grouped(most)} ${what}, which is the limit. ${SPLIT}`
    )
}

export const checkFileCount = (count: number) => checkCount(count, MOST_FILES, 'files')
export const checkVaultSize = (bytes: number) =>
  checkCount(bytes / MEGABYTE, MOST_VAULT_BYTES / MEGABYTE, 'MB of notes and pictures')

function faultOf({ path, size }: VaultFile): string | null {
  const { folder, title } = placeOf(path)
  if (title.startsWith('.')) return 'It is a hidden file.'
  if (/[\p{Cc}\\]/u.test(path)) return 'Its name holds a backslash or a control character.'
  if (title.length > LONGEST_TITLE || folder.length > LONGEST_FOLDER) return 'Its path is too long.'
  // No encoding takes more than four bytes for a character.
  if (NOTE_NAME.test(title)) return size > LONGEST_PAGE * 4 ? TOO_LONG : null
  if (!PICTURE_NAME.test(title)) return 'It is not a Markdown note or a picture.'
  return size > MOST_PICTURE_MEGABYTES * MEGABYTE
    ? `A picture may be at most ${MOST_PICTURE_MEGABYTES} MB.`
    : null
}

function reasonToLeave(file: VaultFile): Remark | null {
  const { path } = file
  if (leadsOutside(path)) return { path, why: 'Its path leads out of the vault.' }
  const folders = path.split('/').slice(0, -1)
  const settings = folders.findIndex(isSettings)
  if (settings >= 0) return settingsFolder(folders.slice(0, settings + 1).join('/'))
  const why = faultOf(file)
  return why ? { path, why } : null
}

/** What is worth reading, in the order given. A vault past the limits is refused from its list alone. */
export function sortOut<File extends VaultFile>(files: readonly File[]): { kept: File[]; leftOut: Remark[] } {
  checkFileCount(files.length)
  const kept = new Map<string, File>()
  const leftOut = new Map<string, Remark>()
  for (const file of files) {
    const { path } = file
    const reason = kept.has(path)
      ? { path, why: 'It is there twice, and the first is kept.' }
      : reasonToLeave(file)
    if (reason) leftOut.set(reason.path, reason)
    else kept.set(path, file)
  }
  const all = [...kept.values()]
  const notes = all.filter(({ path }) => NOTE_NAME.test(path))
  const bytesOf = (some: File[]) => some.reduce((sum, { size }) => sum + size, 0)
  checkCount(notes.length, MOST_NOTES, 'notes')
  checkCount(all.length - notes.length, MOST_PICTURES, 'pictures')
  checkCount(bytesOf(notes) / MEGABYTE, MOST_NOTE_MEGABYTES, 'MB of notes')
  checkVaultSize(bytesOf(all))
  return { kept: all, leftOut: [...leftOut.values()] }
}
