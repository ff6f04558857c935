import { Refusal } from '@shared/errors'
import { codeOf } from '../../store/failures'
import type { Jobs } from '../jobs'
import { resultOf } from '../outcome'
import { workerPool } from '../workerPool'
import type { Readers } from './readers'

const TELL_EVERY_MS = 150
const HEAP_MEGABYTES = 768

/** Apart from the simulator's pool, since a reader cannot be asked to stop: cancelling ends its thread. */
const withPool = workerPool(() => import('./worker?modulePath'), {
  maxThreads: 2,
  resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES }
})

/** Reads a file in a worker thread, as a job, so that no file can hold up a fight or take the backend down with it. */
export function readOffThread<Name extends keyof Readers>(
  jobs: Jobs,
  id: string,
  name: Name,
  input: Parameters<Readers[Name]>[0]
): Promise<ReturnType<Readers[Name]>> {
  return jobs.run(id, async ({ signal, progress: tell }) => {
    const progress = new Int32Array(new SharedArrayBuffer(8))
    const telling = setInterval(() => progress[1] && tell(progress[0] ?? 0, progress[1]), TELL_EVERY_MS)
    try {
      const outcome = await withPool(signal, (pool) => pool.run({ name, input, progress }, { signal }))
      return resultOf(outcome) as ReturnType<Readers[Name]>
    } catch (error) {
      signal.throwIfAborted()
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
      throw new Refusal(
        'too-large',
        'That file needs more memory than an import may have. Split it into smaller files.'
      )
    } finally {
      clearInterval(telling)
    }
  })
}
