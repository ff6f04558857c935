import { expect, test } from './support'

test('a quick attack runs by keyboard with no campaign open', async ({ app, page }) => {
  await page.getByRole('navigation').getByRole('link', { name: 'Quick attack' }).click()
  const attack = page.getByRole('region', { name: 'The attack', exact: true })
  const keys = async (...presses: string[]) => {
    for (const press of presses)
      await (/^\d/.test(press) ? page.keyboard.type(press) : page.keyboard.press(press))
  }
  await expect(page.getByLabel('Attack roll')).toBeFocused()

  await keys('a', '11', 'Enter')
  await expect(attack).toContainText('Needs 11')
  await keys('21', 'Enter')
  await expect(attack.getByRole('alert')).toContainText('d20 has no 21')
  await keys('20', 'Enter', '6', 'Enter', '5', 'Enter')
  await expect(attack).toContainText('Critical hit, margin 15')
  await expect(attack).toContainText('Foe takes 10 damage')
  await app.expectAccessible()

  // A forgotten modifier moves the result and keeps the dice.
  await keys('m', '9', 'Enter')
  await expect(attack).toContainText('Foe takes 16 damage')
  await page.getByLabel('May shift by').fill('1')
  await keys('Enter')
  await expect(attack).toContainText('may shift')
  await keys('ArrowUp')
  await expect(attack).toContainText('Foe takes 13 damage')

  await keys('Enter')
  await expect(page.getByRole('region', { name: 'Earlier attacks' })).toContainText('hits Foe for 13')
  await keys('1', 'Enter', '9', 'Enter')
  await expect(attack).toContainText('Distracted')
})

test('a quick attack takes the campaign’s rules, and says what is wrong with its dice', async ({
  app,
  page
}) => {
  await app.newCampaign('hawke')
  await app.goto('/quick-attack')
  await page.getByLabel('Dice', { exact: true }).fill('lots')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Write dice such as').first()).toBeVisible()

  await page.getByLabel('Dice', { exact: true }).fill('2d4')
  await page.getByLabel('Needs').fill('10')
  await page.getByLabel('Type', { exact: true }).selectOption({ label: 'Piercing' })
  await page.getByLabel('Attack roll').fill('19')
  await page.keyboard.press('Enter')
  await page.keyboard.type('3 4\n')
  const attack = page.getByRole('region', { name: 'The attack', exact: true })
  await expect(attack).toContainText('Piercing wounds: Torso')
  await expect(attack).toContainText('Foe takes 7 damage')
})
