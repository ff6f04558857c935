import { expect, it } from 'vitest'
import { growthCampaign } from '../../testing/testGrowth'

it('deletes a character who never joined a fight, and keeps one who did', async () => {
  const app = await growthCampaign()
  const veteran = await app.recruit({ fighter: 1 })
  const mistake = await app.recruit({ fighter: 1 }, { role: 'npc' })
  await app.call('fight.create', { name: 'The ford' })
  await expect(app.call('party.remove', { id: veteran.characterId })).rejects.toThrow(
    /retired but not deleted/
  )
  await app.call('party.remove', { id: mistake.characterId })
  expect(await app.call('party.list')).toMatchObject([{ id: veteran.characterId }])
})
