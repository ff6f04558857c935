import { expect, it } from 'vitest'
import { ragnaUnder } from '../../testing/testHarm'

async function lines({ call, entries }) {
  const whole = await Promise.all((await entries()).map(({ id }) => call('history.entry', { id })))
  return whole.flatMap(({ detail }) => detail?.effects ?? [])
}

it('says that a blow which a rule stopped wholly does no damage', async () => {
  const app = await ragnaUnder('splintered-shields', { sheet: { shield: { name: 'Medium shield' } } })
  await app.attack('Orc', 'Ragna', [18, 5], { take: [1] })
  expect(await lines(app)).toContain('Ragna takes no damage')
})

it('says that healing leaves the unhurt as they were', async () => {
  const app = await ragnaUnder([])
  await app.heal('Ragna', 3)
  await app.hurt('Ragna', 3)
  expect(await lines(app)).toEqual(['Ragna: 20 → 17 hp', 'Ragna: stays at 20 hp'])
})
