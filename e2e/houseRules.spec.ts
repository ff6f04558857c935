import { expect, test } from './support'

const ragna = {
  name: 'Ragna',
  race: 'Human',
  classes: [{ class: 'Fighter', level: 3 }],
  abilities: { str: 15, dex: 12, con: 14, int: 9, wis: 10, cha: 11, siz: 14 },
  proficiencies: [{ weapon: 'Long sword', slots: 3 }],
  weapons: [{ weapon: 'Long sword' }],
  armour: { name: 'Chain mail' }
}

async function withRagna(app) {
  await app.newCampaign('book')
  const id = await app.call('party.create', { character: ragna })
  await app.page.getByRole('link', { name: 'House rules', exact: true }).click()
  return () => app.call('party.sheet', { id })
}

test('a change of rules is shown on each sheet first, and can be switched back', async ({ app, page }) => {
  const sheet = await withRagna(app)
  const byTheBook = await sheet()
  const preview = page.getByRole('complementary', { name: 'What will change' })
  await expect(page.getByRole('switch', { name: 'Grades at any level' })).toBeDisabled()
  await expect(page.getByText('Needs “Specialisation”, which is off.').first()).toBeVisible()

  await page.getByRole('switch', { name: 'Specialisation', exact: true }).check()
  await expect(page.getByText('Your own mix')).toBeVisible()
  await expect(preview.getByRole('row', { name: 'Long sword, damage 1d8+2 1d8+1d4' })).toBeVisible()
  await preview.getByRole('button', { name: 'Discard' }).click()
  await expect(page.getByRole('switch', { name: 'Specialisation', exact: true })).not.toBeChecked()

  await page.getByRole('button', { name: 'All three' }).click()
  await expect(preview.getByRole('row', { name: 'Hit points 18 14' })).toBeVisible()
  await app.expectAccessible()
  expect(await sheet()).toEqual(byTheBook)
  await page.keyboard.press('Control+Enter')
  await expect(preview.getByText('Try a change')).toBeVisible()
  expect((await sheet()).maxHp.total).toBe(14)

  await page.getByRole('button', { name: 'By the book' }).click()
  await preview.getByRole('button', { name: 'Apply' }).click()
  await expect(preview.getByText('Try a change')).toBeVisible()
  expect(await sheet()).toEqual(byTheBook)
})

test('an edit to a list reaches the sheets, and what is worn cannot be deleted', async ({ app, page }) => {
  const sheet = await withRagna(app)
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text)
    await page.keyboard.press('Tab')
  }
  await page.getByRole('button', { name: 'Armour', exact: true }).click()
  await page.getByRole('button', { name: 'Chain mail', exact: true }).click()
  await type('AC', '11')
  await expect(page.getByRole('alert')).toContainText('at most 10')
  await type('AC', '4')
  await expect.poll(async () => (await sheet()).ac.total).toBe(4)
  await page.getByRole('button', { name: 'Restore built-in' }).click()
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('5')

  await page.getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByLabel('Name')).toBeFocused()
  await type('Name', 'Dwarven mail')
  await type('AC', '3')
  await expect(page.getByRole('button', { name: /^Dwarven mail/ })).toHaveAttribute('aria-current', 'true')
  await app.call('party.edit', {
    id: (await sheet()).character.id,
    patch: { armour: { name: 'Dwarven mail' } }
  })
  await expect.poll(async () => (await sheet()).ac.total).toBe(3)
  await expect(page.getByText('Used by Ragna')).toBeVisible()
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('cannot be deleted while it is used by Ragna')).toBeVisible()
})

test('a class and a race are copied and edited', async ({ app, page }) => {
  await withRagna(app)
  const own = async (list) =>
    (await app.call('lists.view'))[list].find(({ origin }) => origin === 'own')?.entry
  await page.getByRole('button', { name: 'Classes' }).click()
  await page.getByRole('button', { name: 'Fighter', exact: true }).click()
  await page.getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByLabel('Name')).toHaveValue('Fighter copy')
  await page.getByLabel('Each level begins at').fill('0, 3,000, 6000')
  await page.getByLabel('Casts spells').check()
  await page.getByLabel('Spell slots').fill('0\n1\n2 1')
  await page.getByRole('textbox', { name: 'Strength' }).fill('')
  await page.getByRole('textbox', { name: 'Wisdom' }).fill('13')
  await page.keyboard.press('Tab')
  await expect.poll(async () => (await own('classes')).minimum).toEqual({ wis: 13 })
  expect(await own('classes')).toMatchObject({ xp: [0, 3000, 6000], spells: { slots: [[], [1], [2, 1]] } })
  await app.expectAccessible()

  await page.getByRole('button', { name: 'Races' }).click()
  await page.getByRole('button', { name: 'New', exact: true }).click()
  await expect(page.getByLabel('Name')).toHaveValue('New race')
  await page.getByRole('button', { name: 'Add a hatred' }).click()
  await page.getByLabel('Foes').fill('troll, ogre')
  await page.keyboard.press('Tab')
  await expect
    .poll(async () => (await own('races')).hatreds)
    .toEqual([{ foes: ['troll', 'ogre'], toHit: 1, damage: 0 }])
})
