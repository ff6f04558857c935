import { resolve } from 'node:path'
import { openSample } from '../fightScreen'
import { expect, test } from '../support'

test.use({ viewport: { width: 1440, height: 810 }, seed: 3 })

test('the manual’s pictures', async ({ app, page }) => {
  test.slow()
  async function picture(name) {
    await page.mouse.move(0, 0)
    await page.evaluate(() => document.fonts.ready)
    await page.screenshot({
      path: resolve(import.meta.dirname, `../../docs/images/${name}.png`),
      animations: 'disabled'
    })
  }
  async function visit(route, ready) {
    await app.goto(route)
    await expect(page.getByRole('main')).toContainText(ready)
  }

  const fight = await openSample(page)
  const { fight: ambush, cards } = await app.call('fight.view')
  await visit('/overview', 'Open quests')
  await picture('overview')
  await app.goto('/fight')
  await fight.turnOf('Pip')
  await fight.play('a 15 Enter 2 Enter Enter')
  await fight.turnOf('Bandit 2')
  await fight.play('a q 1 Enter 6 Enter Enter')
  await fight.play('Shift+N')
  await fight.turnOf('Brannoc')
  await fight.play('a 20 Enter 20 Enter 2 Enter 1 Enter Enter')
  await fight.play('Shift+N')
  await fight.turnOf('Bandit captain')
  await fight.play('a q 18 Enter Enter')
  await fight.play('Shift+N')
  await fight.turnOf('Ragna')
  await fight.press('a 20 Enter 7 Enter 5 Space 2 Enter')
  await expect(fight.action).toContainText('Will happen')
  await picture('fight')
  await fight.play('Enter')

  await visit('/history', 'Timeline')
  await page
    .getByText(/^Critical \d+/)
    .first()
    .click()
  await expect(page.getByRole('main')).toContainText('Open-ended d20')
  await picture('history')
  await visit(`/party/${cards[0].characterId}`, 'Saving throws')
  await picture('sheet')
  await visit('/house-rules', 'Specialisation')
  await picture('house-rules')
  await app.call('chart.copy', { key: 'brunborg-fumbles' }).then((key) => visit(`/charts/${key}`, 'Effects'))
  await picture('charts')
  await visit('/print', '2 pages')
  await page.waitForTimeout(1500)
  await picture('print')

  const { presets } = await app.call('houseRules.view')
  await app.call('houseRules.change', { choices: presets.find(({ id }) => id === 'all').parts })
  await app.call('fight.end', { fightId: ambush.id })
  const [mill] = await app.call('fight.list')
  await app.call('fight.show', { fightId: mill.id })
  await visit(`/odds?fight=${mill.id}`, 'Runs')
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Victory')
  await expect(page.getByText('So far:')).toBeHidden({ timeout: 120_000 })
  await picture('odds')
  await page.emulateMedia({ colorScheme: 'dark' })
  await visit('/fight', 'Ready to begin')
  await fight.turnOf('Ragna')
  await fight.press('a x 20 Enter 7 Enter 5 Enter 5 Space 2 Enter')
  await expect(fight.action).toContainText('Will happen')
  await picture('fight-dark')

  await page.emulateMedia({ colorScheme: 'light' })
  await visit('/world', 'People')
  const [{ leadsTo }] = await app.call('world.resolve', { targets: ['Reeve Crake'] })
  await visit(`/world/${leadsTo.key}`, 'Linked from')
  await picture('world')

  await app.call('houseRules.change', { choices: presets.find(({ id }) => id === 'book').parts })
  for (const key of ['cleave', 'exploding-damage']) await app.call('ownRules.use', { key })
  await visit(`/workshop/${await app.call('ownRules.use', { key: 'splintered-shields' })}`, 'Try it')
  for (const face of ['18', '7']) {
    const die = page.getByRole('complementary').locator('[data-takes-digits]')
    await die.fill(face)
    await die.press('Enter')
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  }
  await page.getByRole('group', { name: 'Offers' }).getByRole('checkbox').check()
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  await picture('workshop')
})
