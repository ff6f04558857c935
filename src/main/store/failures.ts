import { Refusal } from '@shared/errors'

/** Says in the DM's words what went wrong with the disk, or null if the error is something else. */
export function storageRefusal(error: unknown): Refusal | null {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  if (code === 'SQLITE_FULL' || code === 'ENOSPC') {
    return new Refusal('disk-full', 'The disk is full, so that was not saved. Everything before it is safe.')
  }
  return null
}
