import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import { createBackend } from '../backend'
import { seededDice } from '../rules/dice/source'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'critbook-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A real backend on a real file in a scratch folder. Files that it delivers are kept in `delivered`. */
export function testBackend({ dataDir = scratchFolder(), seed = 1, ...environment } = {}) {
  const delivered = []
  const host = {
    async deliver(file) {
      const pieces = []
      for await (const piece of file.content()) pieces.push(Buffer.from(piece))
      delivered.push({ name: file.name, bytes: Buffer.concat(pieces) })
      return { kind: 'saved', path: file.name }
    },
    openPlayerScreen: async () => null
  }
  const backend = createBackend(
    {
      dataDir,
      resourcesDir: resolve(import.meta.dirname, '../../../resources'),
      dice: seededDice(seed),
      now: () => new Date(),
      host,
      ...environment
    },
    (fault) => console.error(fault)
  )
  onTestFinished(() => backend.close())

  /** The whole reply, error or not. */
  async function send(command, input = {}, { role = 'dm', id = randomUUID(), revision = null } = {}) {
    return JSON.parse(await backend.dispatch(JSON.stringify({ id, revision, command, input }), role))
  }

  /** The reply's value. A refusal is thrown, with its code and field. */
  async function call(command, input = {}, options = {}) {
    const reply = await send(command, input, options)
    if (!reply.ok) throw Object.assign(new Error(reply.error.message), reply.error)
    return reply.value
  }

  return { backend, dataDir, delivered, send, call }
}

/** The same, with a new campaign open under a preset: book, brunborg, grenier, hawke or all. */
export async function testCampaign(preset = 'book', options = {}) {
  const app = testBackend(options)
  await app.call('campaign.create', { name: 'Test', preset })
  return app
}
