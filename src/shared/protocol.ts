import { z } from 'zod'
import type { ErrorData } from './errors'

/** Room for a 10 MB import as base64. */
export const MAX_REQUEST_CHARS = 16 * 1024 * 1024

export type Role = 'dm' | 'player' | 'script'

export const MAX_SHOWN = 200

/** A query whose answer a window shows, and the parts of the campaign that it was found to read. */
const shownSchema = z.object({
  command: z.string().max(100),
  input: z.unknown().optional(),
  reads: z.array(z.string().max(100)).max(100)
})
export type Shown = z.infer<typeof shownSchema>

export const requestSchema = z.object({
  /** Chosen by the caller. A request sent again with the same id is answered again and applied once. */
  id: z.string().min(1).max(100),
  /** The revision that the caller last saw; null skips the check. */
  revision: z.int().nullable(),
  command: z.string().max(100),
  input: z.unknown().optional(),
  /** With a write: those of these that it makes stale are answered in its reply. */
  showing: z.array(shownSchema).max(MAX_SHOWN).optional()
})
export type Request = z.infer<typeof requestSchema>

export interface Answer<Value = unknown> {
  value: Value
  /** The parts of the campaign that a query read. Without them, any change may make it stale. */
  reads?: string[]
}

export interface Written {
  /** The parts of the campaign that a write changed. Without them, anything may have changed. */
  changed?: string[]
  /** For each query that the request was showing: its new answer, or null where there is none. */
  fresh?: (Answer | null)[]
}

export function isStale(
  reads: readonly string[] | undefined,
  changed: readonly string[] | undefined
): boolean {
  return !reads || !changed || reads.some((part) => changed.includes(part))
}

export type Reply<Value = unknown> = { revision: number } & (
  ({ ok: true } & Answer<Value> & Written) | { ok: false; error: ErrorData }
)

export type Notice =
  /** `by` is the id of the request that made the change. */
  | { kind: 'changed'; revision: number; changed?: string[]; by?: string }
  /** `soFar` is the command's answer as far as it has got. */
  | { kind: 'progress'; job: string; done: number; total: number; soFar?: unknown }
  | { kind: 'warning'; message: string }
  /** Long work on the campaign's file, for which requests wait; null once it is over. With a job it can be cancelled. */
  | { kind: 'fileWork'; work: { label: string; progress: number | null; job?: string } | null }
  /** A native menu item was chosen: the id of a screen command. */
  | { kind: 'menu'; command: string }

/** What became of a file handed to the host. */
export type Delivery =
  { kind: 'saved'; path: string } | { kind: 'cancelled' } | { kind: 'link'; url: string; name: string }

/** What Electron's preload script puts on `window.critbook`. Everything crosses as JSON text. */
export interface Bridge {
  send(request: string): Promise<string>
  onNotice(listener: (notice: string) => void): void
}
