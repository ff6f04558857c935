import { once } from 'node:events'
import { expect, it } from 'vitest'
import { Jobs } from './jobs'

const untilCancelled = async ({ signal }) => {
  await once(signal, 'abort')
  return signal.reason.code
}

it('cancels every job of an id, though another of that id has come and gone', async () => {
  const jobs = new Jobs(() => {})
  const running = [jobs.run('print', untilCancelled), jobs.run('print', untilCancelled)]
  const other = jobs.run('odds', async ({ signal }) => (await Promise.all(running)) && signal.aborted)
  await jobs.run('print', async () => {})
  jobs.cancel('print')
  expect(await Promise.all([...running, other])).toEqual(['cancelled', 'cancelled', false])
})
