import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { request as httpRequest, Server } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { MAX_REQUEST_CHARS } from '@shared/protocol'
import { seededDice } from '../../rules/dice/source'
import { scratchFolder, testCampaign } from '../../testing/testBackend'
import { builtPages } from './pages'
import { startBrowserHost } from './server'

async function serve(port = 0) {
  const folder = scratchFolder()
  const dataDir = join(folder, 'data')
  mkdirSync(join(folder, 'pages'))
  writeFileSync(join(folder, 'pages/index.html'), 'the page')
  writeFileSync(join(folder, 'pages-notes.txt'), 'the DM’s notes')
  const environment = { dataDir, resourcesDir: folder, dice: seededDice(1), now: () => new Date() }
  const served = await startBrowserHost({
    environment,
    pages: builtPages(join(folder, 'pages')),
    port,
    onFault() {}
  })
  onTestFinished(served.close)
  const address = new URL(served.address)
  const token = address.searchParams.get('token')

  /** Unlike `fetch`, this sends the path and the Host header just as they are given. */
  function begin(path, { method = 'GET', headers = {} } = {}) {
    return httpRequest({ host: address.hostname, port: address.port, path, method, headers }).on(
      'error',
      () => {}
    )
  }

  async function ask(path, { body, ...options } = {}) {
    const [response] = await once(begin(path, options).end(body), 'response')
    return { status: response.statusCode, headers: response.headers, text: await text(response) }
  }

  const post = (path, body, headers) =>
    ask(path, { method: 'POST', body, headers: { 'x-critbook-token': token, ...headers } })
  const api = (command, input = {}, headers = {}) =>
    post('/api', JSON.stringify({ id: randomUUID(), revision: null, command, input }), headers)
  const playerToken = new URL((await served.host.openPlayerScreen()).url).searchParams.get('token')
  const campaigns = () => readdirSync(join(dataDir, 'campaigns'))
  return { ...served, address, token, playerToken, begin, ask, post, api, campaigns }
}

const create = { name: 'Marches', preset: 'book' }
const replyOf = async (answer) => JSON.parse((await answer).text)

describe('guards', () => {
  it('listens on 127.0.0.1 alone, with a new token at each start', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen')
    onTestFinished(() => listen.mockRestore())
    const [first, second] = [await serve(), await serve()]
    expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(['127.0.0.1', '127.0.0.1'])
    expect(first.token).toMatch(/^[0-9a-f]{48}$/)
    expect(first.token).not.toBe(second.token)
  })

  it.each([
    ['no token', { 'x-critbook-token': '' }],
    ['a wrong token', { 'x-critbook-token': '0'.repeat(48) }],
    ['another Host', { host: 'tavern.invalid' }],
    ['another Origin', { origin: 'http://tavern.invalid' }],
    ['an Origin on another port', { origin: 'http://127.0.0.1:1' }],
    ['a hidden Origin', { origin: 'null' }]
  ])('refuses a command or an upload with %s, and changes nothing', async (_case, headers) => {
    const { api, post, campaigns } = await serve()
    expect((await api('campaign.create', create, headers)).status).toBe(403)
    expect((await post('/upload?name=a', 'bytes', headers)).status).toBe(403)
    expect(campaigns()).toEqual([])
  })

  it('answers its own page, and sends no CORS header even when asked', async () => {
    const { api, ask, address } = await serve()
    const headers = { origin: address.origin }
    const answers = [
      await api('campaign.create', create, headers),
      await ask('/api', { method: 'OPTIONS', headers })
    ]
    expect(answers.map(({ status }) => status)).toEqual([200, 405])
    expect(answers.flatMap((answer) => Object.keys(answer.headers)).join()).not.toContain('access-control')
  })

  it('serves the page without a token, but not under another name and nothing from beside it', async () => {
    const { ask } = await serve()
    expect((await ask('/')).text).toBe('the page')
    expect((await ask('/', { headers: { host: 'tavern.invalid' } })).status).toBe(403)
    for (const path of [
      '/../pages-notes.txt',
      '/..%2fpages-notes.txt',
      '/%2e%2e%5cpages-notes.txt',
      '/%00',
      '/%'
    ]) {
      expect((await ask(path)).status, path).toBe(404)
    }
  })

  it('gives the player screen’s token none of the DM’s powers', async () => {
    const { api, post, playerToken, campaigns } = await serve()
    const headers = { 'x-critbook-token': playerToken }
    expect((await replyOf(api('campaign.create', create, headers))).error.code).toBe('forbidden')
    expect((await replyOf(post('/upload?name=a', 'bytes', headers))).error.code).toBe('forbidden')
    expect(campaigns()).toEqual([])
  })

  it.each([[{}], [{ 'transfer-encoding': 'chunked' }]])(
    'refuses a request past the limit and carries on (%o)',
    async (headers) => {
      const { api, post } = await serve()
      const reply = await replyOf(post('/api', Buffer.alloc(MAX_REQUEST_CHARS + 1, ' '), headers))
      expect(reply.error.code).toBe('too-large')
      expect((await replyOf(api('campaign.status'))).ok).toBe(true)
    }
  )

  it('says when the port asked for is taken', async () => {
    const { address } = await serve()
    await expect(serve(Number(address.port))).rejects.toThrow(`Port ${address.port} is in use`)
  })
})

it('streams notices to a window with the token, and to no other', async () => {
  const { api, ask, begin, token } = await serve()
  expect((await ask('/notices')).status).toBe(403)
  const [stream] = await once(begin(`/notices?token=${token}`).end(), 'response')
  let heard = ''
  stream.on('data', (piece) => (heard += piece)).on('error', () => {})
  const { revision } = await replyOf(api('campaign.create', create))
  await expect.poll(() => heard).toContain(`data: {"kind":"changed","revision":${revision},`)
})

describe('uploads', () => {
  it('opens a copy in the campaigns folder, whatever the name, and never over another', async () => {
    const original = await testCampaign()
    const { path } = await original.call('campaign.status')
    original.backend.close()
    const { api, post, campaigns } = await serve()
    const upload = () => replyOf(post('/upload?name=../../Marches.critbook', readFileSync(path)))
    await upload()
    const reply = await upload()
    expect(campaigns().filter((name) => name.endsWith('.critbook'))).toEqual([
      'Marches 2.critbook',
      'Marches.critbook'
    ])
    expect(await replyOf(api('campaign.status'))).toMatchObject({
      revision: reply.revision,
      value: { name: 'Test' }
    })
  })

  it('leaves nothing of a file that is not a campaign', async () => {
    const { post, campaigns } = await serve()
    expect((await replyOf(post('/upload?name=list.critbook', 'rope, torches '.repeat(99)))).ok).toBe(false)
    expect(campaigns()).toEqual([])
  })

  it('refuses a file past the limit before it has been sent', async () => {
    const { post, campaigns } = await serve()
    const reply = await replyOf(
      post('/upload?name=a', 'x', { 'content-length': 5 * 1024 ** 3, connection: 'close' })
    )
    expect(reply.error.message).toContain('4 GB')
    expect(campaigns()).toEqual([])
  })

  it('leaves nothing of an upload that is cut off', async () => {
    const { begin, token, campaigns } = await serve()
    const upload = begin('/upload?name=a', { method: 'POST', headers: { 'x-critbook-token': token } })
    upload.write('the first half')
    await expect.poll(campaigns).toHaveLength(1)
    upload.destroy()
    await expect.poll(campaigns).toEqual([])
  })
})

describe('downloads', () => {
  const file = {
    name: 'Ragna’s "sheet"\r\n../é.csv',
    type: 'text/csv',
    content: () => ['a,', Buffer.from('b')]
  }

  it('gives a file once, under a safe name', async () => {
    const { host } = await serve()
    const { url } = await host.deliver(file)
    expect((await fetch(url.replace(/token=.*/, 'token='))).status).toBe(404)
    const response = await fetch(url)
    expect(response.headers.get('content-disposition')).toBe(
      "attachment; filename*=UTF-8''Ragna%E2%80%99s%20sheet%20..%20%C3%A9.csv"
    )
    expect(await response.text()).toBe('a,b')
    expect((await fetch(url)).status).toBe(404)
  })

  it('never passes off half a file as a whole one', async () => {
    const { host } = await serve()
    function* content() {
      yield 'the first half'
      throw new Error('The disk failed.')
    }
    const { url } = await host.deliver({ ...file, content })
    await expect(fetch(url).then((response) => response.text())).rejects.toThrow()
  })
})
