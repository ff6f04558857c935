import { type ErrorCode, Refusal } from '@shared/errors'
import { codeOf } from '../store/failures'

const causes: Record<string, [ErrorCode, string]> = {
  ENOENT: ['file-missing', 'there is no such file or folder'],
  ENOTDIR: ['file-missing', 'there is no such folder'],
  EEXIST: ['file-exists', 'a file is in the way'],
  EISDIR: ['refused', 'it is a folder'],
  EACCES: ['refused', 'you do not have permission'],
  EPERM: ['refused', 'you do not have permission'],
  EROFS: ['file-read-only', 'the disk is read-only'],
  EBUSY: ['file-in-use', 'another program has it open'],
  ENOSPC: ['disk-full', 'the disk is full'],
  ENAMETOOLONG: ['refused', 'the name is too long']
}

/** A file system error in the DM's words. Any other error is given back as it is. */
export function fileRefusal(error: unknown, verb: 'read' | 'write', file: string): unknown {
  const cause = causes[codeOf(error)]
  return cause ? new Refusal(cause[0], `Cannot ${verb} ${file}: ${cause[1]}.`) : error
}
