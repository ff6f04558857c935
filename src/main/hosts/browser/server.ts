import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Refusal } from '@shared/errors'
import { type Backend, createBackend } from '../../backend'
import type { Environment, Host } from '../../commands/context'
import { codeOf } from '../../store/failures'
import { prepareDataFolder } from '../../store/recentCampaigns'
import { fileRefusal } from '../fileRefusal'
import { Downloads } from './downloads'
import { newToken } from './guards'
import { NoticeStreams } from './notices'
import type { Pages } from './pages'
import { route } from './routes'

/** A browser keeps the page's settings, such as the theme, by port; so the same one is used whenever it is free. */
const USUAL_PORT = 21993

export interface BrowserHostOptions {
  environment: Omit<Environment, 'host'>
  pages: Pages
  port?: number
  /** The DM's token, where it has to outlast a restart. */
  token?: string
  onFault(error: unknown): void
}

export interface BrowserHost {
  /** With the DM's token. */
  address: string
  backend: Backend
  host: Host
  close(): Promise<void>
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    if (port === undefined) return listen(server, 0)
    const cause = { EADDRINUSE: 'is in use', EACCES: 'is not open to you' }[codeOf(error)]
    throw cause ? new Refusal('refused', `Port ${port} ${cause}. Choose another with --port.`) : error
  }
}

export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const { environment, pages, onFault } = options
  const { dataDir } = environment
  try {
    prepareDataFolder(dataDir)
  } catch (error) {
    throw fileRefusal(error, 'write', `in the data folder ${dataDir}`)
  }
  const server = createServer()
  const origin = `http://127.0.0.1:${await listen(server, options.port)}`
  const tokens = { dm: options.token || newToken(), player: newToken() }
  const downloads = new Downloads()
  const host: Host = {
    deliver: async (file) => downloads.offer(origin, file),
    openPlayerScreen: async () => ({ url: `${origin}/?token=${tokens.player}#/player` })
  }
  const backend = createBackend({ ...environment, host }, onFault)
  const notices = new NoticeStreams(backend)

  server.on('request', (request, response) => {
    route({ backend, dataDir, tokens, downloads, notices, pages }, request, response).catch(
      (error: unknown) => {
        // Cutting the connection tells the browser that a download is not whole.
        response.destroy()
        const cancelled = error instanceof Refusal || codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE'
        if (!cancelled) onFault(error)
      }
    )
  })

  return {
    address: `${origin}/?token=${tokens.dm}`,
    backend,
    host,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      server.closeAllConnections()
      await backend.quit()
      await closed
    }
  }
}
