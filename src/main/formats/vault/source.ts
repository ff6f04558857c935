import type { Remark, VaultFile } from '@shared/vault/files'

/** Wherever a vault's files are, listed but not yet read. */
export interface VaultSource<File extends VaultFile = VaultFile> {
  files: File[]
  /** What could not even be listed as a file. */
  leftOut: Remark[]
  /** Each file's bytes, or why they cannot be had. */
  read(files: File[]): Iterable<[File, Uint8Array | string]>
}

/** A file on its way out. */
export interface WrittenFile {
  path: string
  bytes: Uint8Array
}

export const symbolicLink = (path: string): Remark => ({
  path,
  why: 'It is a symbolic link, which is not followed.'
})
