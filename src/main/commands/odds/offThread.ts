import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { serialize } from 'node:v8'
import type { Tinypool } from 'tinypool'
import type { Snapshot } from '../../rules/odds/snapshot'
import type { Job } from '../jobs'
import { resultOf } from '../outcome'
import type { Tasks } from './tasks'
import type { Order } from './worker'

export const CORES = availableParallelism()
/** A worker that has just finished is kept a while, since its code is loaded and warm. */
const IDLE_MS = 60_000

let started: Promise<Tinypool> | undefined

async function newPool(): Promise<Tinypool> {
  const [{ Tinypool }, worker] = await Promise.all([import('tinypool'), import('./worker?modulePath')])
  const pool = new Tinypool({
    filename: worker.default,
    minThreads: 0,
    maxThreads: CORES,
    idleTimeout: IDLE_MS
  })
  // The jobs under way are told. Later ones get a new pool.
  return pool.on('error', () => (started = undefined))
}

/** Has one task done by whichever worker is free. */
export type AskWorker = <Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[1]
) => Promise<ReturnType<Tasks[Name]>>

function inSharedMemory(value: unknown): Uint8Array {
  const bytes = serialize(value)
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length))
  shared.set(bytes)
  return shared
}

/**
 * Runs tasks on some fights in the worker threads. The fights are written once, to memory that the workers share.
 * Cancelling answers at once, and raises a flag at which the workers stop, so that they stay warm.
 */
export async function offThread<Result>(
  { signal }: Job,
  snapshots: readonly Snapshot[],
  work: (ask: AskWorker) => Promise<Result>
): Promise<Result> {
  const pool = await (started ??= newPool())
  signal.throwIfAborted()
  const stop = new Int32Array(new SharedArrayBuffer(4))
  const shared = { id: randomUUID(), snapshots: inSharedMemory(snapshots), stop }

  const ask = async (name: Order['name'], input: unknown) =>
    resultOf(await pool.run({ ...shared, name, input }))

  const over = new AbortController()
  try {
    // A worker that cannot start tells the pool, and no task.
    const broken = once(pool, 'error', { signal: over.signal }).then(([error]) => Promise.reject(error))
    const cancelled = once(signal, 'abort', { signal: over.signal }).then(() => Promise.reject(signal.reason))
    return await Promise.race([work(ask as AskWorker), broken, cancelled])
  } finally {
    over.abort()
    Atomics.store(stop, 0, 1)
  }
}
