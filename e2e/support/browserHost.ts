import { readFile } from 'node:fs/promises'
import { builtCommandLine, serve } from './served'

/** The built backend as a process of its own, with the page in Chromium. */
export async function browserHost({ browser, viewport, dataDir, env, watch }) {
  const context = await browser.newContext({ viewport })
  let backend, page
  await watch(context, (url) => url.origin === backend.address.origin)

  return {
    get page() {
      return page
    },

    async start(file) {
      const flags = ['--no-open', '--port', backend?.address.port ?? '0', '--data-dir', dataDir]
      backend = await serve([process.execPath, builtCommandLine, ...(file ? [file] : []), ...flags], { env })
      page ??= await context.newPage()
      await page.goto(backend.address.href)
    },

    async stop(signal) {
      // A page would report the lost connection as an error.
      for (const open of context.pages()) await (open === page ? open.goto('about:blank') : open.close())
      await backend?.stop(signal)
    },

    killBackend: () => backend.stop('SIGKILL'),
    close: () => context.close(),
    send: (request) => backend.send(request),

    async savedFile(action) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), action()])
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
    },

    async printedPages(action) {
      // The dialog would wait for a person. Chromium's own printing then shows what it would have been given.
      await page.evaluate(() => {
        window.dialogOpened = false
        window.print = () => (window.dialogOpened = true)
      })
      await action()
      await page.waitForFunction(() => window.dialogOpened, null, { timeout: 60_000 })
      return page.pdf({ preferCSSPageSize: true })
    },

    async playerScreen(action) {
      const received = []
      context.on('response', (response) => {
        if (response.url().endsWith('/api') && response.frame().page() !== page)
          response.text().then(
            (text) => received.push(text),
            () => {}
          )
      })
      await context.exposeFunction('overheard', (text) => received.push(text))
      await context.addInitScript(() => {
        window.EventSource = class extends EventSource {
          constructor(url) {
            super(url)
            if (location.hash === '#/player')
              this.addEventListener('message', ({ data }) => window.overheard(data))
          }
        }
      })
      const [opened] = await Promise.all([context.waitForEvent('page'), action()])
      const send = (request) =>
        opened.evaluate(async (body) => {
          const headers = { 'x-critbook-token': sessionStorage.getItem('token') }
          return (await fetch('api', { method: 'POST', headers, body })).text()
        }, request)
      return { page: opened, received, send }
    },

    async chooseCampaign(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()])
      await chooser.setFiles(path)
    }
  }
}
