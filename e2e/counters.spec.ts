import { openSample } from './fightScreen'
import { expect, test } from './support'

test('luck is shown on cards, set by hand, and spent on request', async ({ app, page }) => {
  const fight = await openSample(page)
  for (const key of ['luck-points', 'd30-once-a-session']) await app.call('ownRules.use', { key })
  await fight.turnOf('Ragna')
  await expect(fight.card('Ragna')).toContainText('Luck 3')
  await expect(fight.card('Bandit captain')).not.toContainText('Luck')

  const counters = page.getByRole('region', { name: 'The party’s counters' })
  const pool = counters.getByLabel('Luck pool')
  expect((await counters.boundingBox()).height).toBeCloseTo((await pool.boundingBox()).height, 0)
  await pool.fill('2')
  await pool.press('Enter')
  await expect(fight.log).toContainText('The party: Luck pool is set to 2.')
  await pool.blur()
  await app.expectAccessible()

  await fight.press('a 3 Enter Shift+V')
  await page.getByLabel('Ragna: reroll with luck (attack roll, 3)').check()
  await fight.press('2 Enter')
  await expect(fight.action).toContainText('→ 2 + 2 = 4 against 12')
  await expect(fight.action).toContainText('Ragna: Luck 3 → 2')
  await fight.play('Enter')
  await expect(fight.card('Ragna')).toContainText('Luck 2')

  const { id } = (await app.call('party.list')).find(({ name }) => name === 'Ragna')
  await app.goto(`/party/${id}`)
  const luck = page.getByRole('region', { name: 'Counters' }).getByLabel('Luck', { exact: true })
  await expect(luck).toHaveValue('2')
  await expect(page.getByRole('heading', { name: 'Your own rules' })).toBeVisible()
  await luck.fill('5')
  await luck.press('Enter')
  await expect.poll(async () => (await app.call('ownRules.counts', { ownerId: id }))[0].count).toBe(5)
  await app.call('campaign.undo')
  await expect(luck).toHaveValue('2')

  await app.goto('/overview')
  await expect(pool).toHaveValue('2')
})
