import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { expect, hostName, test } from './support'
import { builtCommandLine, caller, serve } from './support/served'

const critbook = (...args) => promisify(execFile)(process.execPath, [builtCommandLine, ...args])

test('a campaign survives a killed backend', async ({ app }) => {
  await app.newCampaign('all', 'The Salt Marches')
  const page = await app.restart({ signal: 'SIGKILL' })
  await expect(page.getByText('The Salt Marches').first()).toBeVisible()
})

test('Open takes a campaign file from anywhere', async ({ app }) => {
  await app.newCampaign('book', 'The Salt Marches')
  const { path } = await app.call('campaign.status')
  const page = await app.restart({ reopen: false })
  copyFileSync(path, join(app.folder, 'Elsewhere.critbook'))
  await app.chooseCampaign(join(app.folder, 'Elsewhere.critbook'), () =>
    page.getByRole('button', { name: /^Open/ }).first().click()
  )
  await expect.poll(async () => (await app.call('campaign.status'))?.path).toMatch(/Elsewhere\.critbook$/)
})

test('the backend lets go of its campaign when its launcher is killed', async ({ app }) => {
  const launcher = spawn(process.execPath, ['--eval', 'process.stdin.resume()'])
  const flags = ['--no-open', '--port', '0', '--data-dir', join(app.folder, 'other')]
  const env = { ...process.env, CRITBOOK_LAUNCHERS: String(launcher.pid) }
  const backend = await serve([process.execPath, builtCommandLine, ...flags], { env })
  try {
    const call = caller(backend.send)
    await call('campaign.create', { name: 'Locked', preset: 'book' })
    const { path } = await call('campaign.status')
    const read = () => critbook('call', path, 'party.list', '--data-dir', app.dataDir)
    await expect(read()).rejects.toMatchObject({ code: 1 })
    launcher.kill('SIGKILL')
    await expect.poll(() => backend.child.exitCode).toBe(0)
    expect(JSON.parse((await read()).stdout)).toEqual([])
  } finally {
    launcher.kill()
    await backend.stop()
  }
})

test('the command line is quiet when its reader stops listening', async () => {
  const child = spawn(process.execPath, [builtCommandLine, '--help'], { env: {} })
  child.stdout.destroy()
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 })
})

test('the specs notice a console error, a CSP violation, a native dialog and an outside request', async ({
  app,
  page
}) => {
  test.skip(hostName === 'electron', 'The desktop window refuses to leave its page.')
  const elsewhere = createServer((_request, response) => response.end()).listen(0, '127.0.0.1')
  await once(elsewhere, 'listening')
  await page.evaluate(() => {
    console.error('a mistake')
    document.head.append(Object.assign(document.createElement('script'), { text: 'void 0' }))
    // eslint-disable-next-line no-alert
    alert('a dialog')
  })
  await expect.poll(() => app.problems.join()).toContain('CSP violation')
  await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`)
  elsewhere.close()
  const noticed = app.problems.splice(0).join()
  for (const problem of ['a mistake', 'a dialog', 'Request to']) expect(noticed).toContain(problem)
})
