import { once } from 'node:events'
import type { Options, Tinypool } from 'tinypool'

/** A worker that has just finished is kept a while, since its code is loaded and warm. */
const IDLE_MS = 60_000

/** Worker threads that start when first needed. Gives a function that does a job's work with them, and answers at once if it is cancelled. */
export function workerPool(worker: () => Promise<{ default: string }>, options: Options) {
  let started: Promise<Tinypool> | undefined

  async function newPool(): Promise<Tinypool> {
    const [{ Tinypool }, { default: filename }] = await Promise.all([import('tinypool'), worker()])
    const pool = new Tinypool({ filename, minThreads: 0, idleTimeout: IDLE_MS, ...options })
    // The jobs under way are told. Later ones get a new pool.
    return pool.on('error', () => (started = undefined))
  }

  return async <Result>(signal: AbortSignal, work: (pool: Tinypool) => Promise<Result>): Promise<Result> => {
    const pool = await (started ??= newPool())
    signal.throwIfAborted()
    const over = new AbortController()
    try {
      // A worker that cannot start tells the pool, and no task.
      const broken = once(pool, 'error', { signal: over.signal }).then(([error]) => Promise.reject(error))
      const cancelled = once(signal, 'abort', { signal: over.signal }).then(() =>
        Promise.reject(signal.reason)
      )
      return await Promise.race([work(pool), broken, cancelled])
    } finally {
      over.abort()
    }
  }
}
