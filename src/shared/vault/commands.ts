import { z } from 'zod'
import { change, jobId, query } from '../commandSpec'
import { idSchema } from '../game/basics'
import type { Delivery } from '../protocol'
import { MOST_NOTES, MOST_VAULT_BYTES, type Remark } from './files'

export const PIECE_BYTES = 4 * 1024 * 1024

/** A note that differs from its page, where neither is as it was at the last import. */
export interface Conflict {
  id: number
  path: string
  title: string
}

/** What an import would do, or did. */
export interface VaultReport {
  /** Every note that was read, whatever becomes of it. */
  pages: number
  added: number
  updated: number
  /** The same on both sides, or changed only here. */
  unchanged: number
  /** Those for which the campaign's page is kept. */
  conflicts: Conflict[]
  pictures: number
  /** How many of those are new or have changed. */
  newPictures: number
  links: number
  leftOut: Remark[]
  warnings: Remark[]
}

export interface VaultImported extends VaultReport {
  /** The links that reach a page. */
  resolved: number
}

/** Chosen by the screen. It names the place where one vault waits, outside the campaign. */
const stage = z.uuid()
const offset = z
  .int()
  .min(0)
  .max(2 * MOST_VAULT_BYTES)

export const vaultCommands = {
  /** A vault is larger than a request may be, so it comes in pieces. */
  'vault.send': query()(z.object({ stage, at: offset, base64: z.string().max(2 * PIECE_BYTES) })),
  /** With `listBytes`, what was sent is a folder: that many bytes of JSON that list it, then the files to keep. */
  'vault.preview': query<VaultReport>()(z.object({ stage, listBytes: offset.optional(), job: jobId })),
  /** Both sides of a conflict, from where they first differ. */
  'vault.compare': query<{ ours: string; theirs: string }>()(
    z.object({ stage, id: idSchema, path: z.string().max(2000) })
  ),
  /** One step of undo. `takeTheirs` lists the pages in conflict that the vault's notes replace. */
  'vault.import': change<VaultImported>()(
    z.object({ stage, takeTheirs: z.array(idSchema).max(MOST_NOTES).default([]) })
  ),
  'vault.discard': query()(z.object({ stage })),
  'vault.export': query<Delivery>()(z.object({ players: z.boolean().default(false), job: jobId }))
}
