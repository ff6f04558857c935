import { Refusal } from '@shared/errors'
import type { Notice, Role } from '@shared/protocol'
import type { Context, Environment } from './commands/context'
import { Desk } from './commands/desk'
import { Dispatcher } from './commands/dispatcher'
import { Jobs } from './commands/jobs'
import { rememberCampaign } from './store/recentCampaigns'

export interface Backend {
  /** JSON text in and out. It never rejects: errors come back as data. */
  dispatch(request: string, role: Role): Promise<string>
  /** Notices for one window, as JSON text. Returns the way to stop them. */
  listen(role: Role, listener: (notice: string) => void): () => void
  /** Opens a file that the host itself was given. It rejects with a refusal, which the welcome screen also shows. */
  open(path: string, options?: { remember?: boolean }): Promise<void>
  close(): void
}

export function createBackend(environment: Environment, onFault: (error: unknown) => void): Backend {
  const listeners = new Set<{ role: Role; listener(notice: string): void }>()
  const notify = (notice: Notice) => {
    for (const { role, listener } of listeners) {
      if (role === 'dm' || notice.kind === 'changed') listener(JSON.stringify(notice))
    }
  }
  const desk = new Desk(environment)
  const context: Context = {
    ...environment,
    desk,
    notify,
    jobs: new Jobs(notify),
    get campaign() {
      if (!desk.campaign) throw new Refusal('no-campaign', 'No campaign is open.')
      return desk.campaign
    }
  }
  const dispatcher = new Dispatcher(context, onFault)

  return {
    dispatch: async (request, role) => JSON.stringify(await dispatcher.dispatch(request, role)),
    listen(role, listener) {
      const window = { role, listener }
      listeners.add(window)
      return () => void listeners.delete(window)
    },
    async open(path, { remember = true } = {}) {
      try {
        const campaign = await desk.open(path)
        if (remember) rememberCampaign(environment, campaign)
      } finally {
        dispatcher.changed()
      }
    },
    close() {
      context.jobs.cancelAll()
      desk.close()
    }
  }
}
