export type ErrorCode =
  | 'invalid'
  | 'refused'
  | 'not-found'
  | 'unknown-command'
  | 'forbidden'
  | 'no-campaign'
  | 'stale'
  | 'too-large'
  | 'cancelled'
  | 'file-damaged'
  | 'file-truncated'
  | 'file-foreign'
  | 'file-newer'
  | 'file-read-only'
  | 'file-missing'
  | 'file-in-use'
  | 'file-exists'
  | 'disk-full'
  | 'unreachable'
  | 'internal'

export interface ErrorData {
  code: ErrorCode
  message: string
  /** The input field or question key at fault, so that a screen can show the message in place. */
  field?: string
}

/** A failure that the DM can understand and put right. It changes nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly field?: string
  ) {
    super(message)
  }
}
