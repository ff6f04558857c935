import { randomUUID } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { serialize } from 'node:v8'
import type { Snapshot } from '../../rules/odds/snapshot'
import type { Job } from '../jobs'
import { resultOf } from '../outcome'
import { workerPool } from '../workerPool'
import type { Tasks } from './tasks'
import type { Order } from './worker'

export const CORES = availableParallelism()
const withPool = workerPool(() => import('./worker?modulePath'), { maxThreads: CORES })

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
  const stop = new Int32Array(new SharedArrayBuffer(4))
  const shared = { id: randomUUID(), snapshots: inSharedMemory(snapshots), stop }

  try {
    return await withPool(signal, (pool) => {
      const ask = async (name: Order['name'], input: unknown) =>
        resultOf(await pool.run({ ...shared, name, input }))
      return work(ask as AskWorker)
    })
  } finally {
    Atomics.store(stop, 0, 1)
  }
}
