import { Refusal } from '@shared/errors'
import type { Notice } from '@shared/protocol'

export interface Job {
  /** Aborted when the DM cancels, with a refusal as its reason. */
  signal: AbortSignal
  progress(done: number, total: number): void
}

/** Long work that shows progress and can be cancelled. The screen chooses each job's id. */
export class Jobs {
  private readonly running = new Map<string, AbortController>()

  constructor(private readonly notify: (notice: Notice) => void) {}

  async run<Result>(id: string, work: (job: Job) => Promise<Result>): Promise<Result> {
    const controller = new AbortController()
    this.running.set(id, controller)
    try {
      return await work({
        signal: controller.signal,
        progress: (done, total) => this.notify({ kind: 'progress', job: id, done, total })
      })
    } finally {
      this.running.delete(id)
    }
  }

  cancel(id: string): void {
    this.running.get(id)?.abort(new Refusal('cancelled', 'Cancelled.'))
  }

  cancelAll(): void {
    for (const id of this.running.keys()) this.cancel(id)
  }
}
