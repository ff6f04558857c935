import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { unzipSync, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { canKeepSpelling } from '../../formats/vault/paths'
import { testCampaign } from '../../testing/testBackend'
import { stageFolder } from './stages'

const ZIP = Buffer.from(zipSync({ 'V/People/A.md': Buffer.from('[[B]]'), 'V/People/B.md': Buffer.from('') }))

async function sent(call, zip) {
  const stage = randomUUID()
  for (const at of [0, 50]) {
    const base64 = zip.toString('base64', at, at ? undefined : 50)
    await call('vault.send', { stage, at, base64 })
  }
  return stage
}

it('previews without changing anything, and imports as one step of undo', async () => {
  const { call, dataDir } = await testCampaign()
  const titles = async () => (await call('world.list', { folder: 'People' })).pages.map(({ title }) => title)
  const stage = await sent(call, ZIP)
  expect(await call('vault.preview', { stage, job: 'job' })).toMatchObject({ added: 2, links: 1 })
  expect(await titles()).toEqual([])
  expect(await call('vault.import', { stage })).toMatchObject({ added: 2, resolved: 1 })
  expect(await titles()).toEqual(['A', 'B'])
  expect(await call('campaign.undo')).toBe('Import a vault')
  expect(await titles()).toEqual([])

  await call('vault.discard', { stage })
  expect(existsSync(stageFolder(dataDir, stage))).toBe(false)
  await expect(call('vault.import', { stage })).rejects.toThrow(/Choose it again/)
})

it('knows its own zip again, though every page is in one folder', async () => {
  const { call, delivered } = await testCampaign()
  await call('world.create', { title: 'Zoë', folder: 'People', body: 'Hello' })
  await call('vault.export', { job: 'job' })
  const [{ name, bytes }] = delivered
  expect([name, ...Object.keys(unzipSync(bytes))]).toEqual(['Test vault.zip', 'Test vault/People/Zoë.md'])
  const stage = await sent(call, bytes)
  expect(await call('vault.preview', { stage, job: 'job' })).toMatchObject({ added: 0, unchanged: 1 })
})

it('can be cancelled while it reads', async () => {
  const { call } = await testCampaign()
  const reading = call('vault.preview', { stage: await sent(call, ZIP), job: 'job' })
  await call('job.cancel', { job: 'job' })
  await expect(reading).rejects.toMatchObject({ code: 'cancelled' })
})

it.each([
  ['People/Why?.md', true, false],
  ['nul.md', true, false],
  ['People/Zoë.md', true, true],
  ['../up.md', false, false],
  ['/root.md', false, false],
  ['a\\..\\..\\up.md', false, false]
])('%s keeps its spelling on Linux: %s, and on Windows: %s', (path, linux, windows) => {
  expect([canKeepSpelling(path, 'linux'), canKeepSpelling(path, 'win32')]).toEqual([linux, windows])
})
