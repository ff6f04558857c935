import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'

const cli = resolve(import.meta.dirname, '../../out/main/cli.js')

/** The built backend as a process of its own, with the page in Chromium. */
export async function browserHost({ browser, viewport, dataDir, env, watch }) {
  const context = await browser.newContext({ viewport })
  let backend, address
  await watch(context, (url) => url.origin === address.origin)
  let page

  return {
    get page() {
      return page
    },

    async start(file) {
      const args = [
        cli,
        ...(file ? [file] : []),
        '--no-open',
        '--port',
        address?.port ?? '0',
        '--data-dir',
        dataDir
      ]
      backend = spawn(process.execPath, args, { env })
      let stderr = ''
      backend.stderr.on('data', (text) => (stderr += text))
      const [line] = await Promise.race([
        once(createInterface(backend.stdout), 'line'),
        once(backend, 'close').then(() => [null])
      ])
      if (!line) throw new Error(`The backend did not start. Has it been built?\n${stderr}`)
      address = new URL(line)
      page ??= await context.newPage()
      await page.goto(line)
    },

    async stop(signal) {
      // The page would report the lost connection as an error.
      await page?.goto('about:blank')
      if (backend.exitCode !== null || backend.signalCode !== null) return
      backend.kill(signal)
      await once(backend, 'exit')
    },

    close: () => context.close(),

    async send(request) {
      const headers = { 'x-critbook-token': address.searchParams.get('token') }
      return (await fetch(new URL('/api', address), { method: 'POST', headers, body: request })).text()
    },

    async savedFile(action) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), action()])
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
    },

    async printedFile(action) {
      const { promise, resolve } = Promise.withResolvers()
      await context.route(
        '**/files/*',
        async (route) => {
          const url = route.request().url()
          const bytes = Buffer.from(await (await fetch(url)).arrayBuffer())
          await route.fulfill({ contentType: 'text/plain', body: 'Printed' })
          resolve({ name: decodeURIComponent(new URL(url).pathname.split('/').at(-1)), bytes })
        },
        { times: 1 }
      )
      await action()
      return promise
    },

    async chooseCampaign(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()])
      await chooser.setFiles(path)
    }
  }
}
