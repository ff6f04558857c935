import { openBareSample } from './fightScreen'
import { expect, test } from './support'

async function explore(app, page) {
  await openBareSample(app)
  const party = await app.call('party.list')
  await app.call('things.add', { holderId: party[1].id, text: '3 torches' })
  await app.call('calendar.set', { minute: 480 })
  await page.keyboard.press('Alt+3')
  const region = (name) => page.getByRole('region', { name, exact: true })
  await expect(region('Time')).toContainText('08:00')
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  return { region, press, dialog: page.getByRole('dialog'), party }
}

test('a torch is lit, burns down turn by turn and leaves the party in the dark', async ({ app, page }) => {
  const { region, press, dialog, party } = await explore(app, page)
  await expect(region('Travel and rest')).toBeInViewport({ ratio: 1 })
  await press('l')
  await expect(dialog).toContainText('3 → 2 left')
  await press('Enter')
  await expect(region('Lights')).toContainText('15 ft · 30 minutes left')
  await press('n', 'n')
  await expect(region('Here')).toContainText('The last light fails in 10 minutes.')
  await app.expectAccessible()

  await press('Shift+O')
  await expect(region('Lights')).toContainText('Out · 10 minutes left')
  await press('n', 'Shift+O', 'n')
  await expect(region('Log')).toContainText(`Torch burns out for ${party[1].name}.`)
  await expect(region('Here')).toContainText('The party is in the dark.')
  await press('Control+z')
  await expect(region('Time')).toContainText('08:30')

  await press('Shift+N')
  await dialog.getByLabel('How long').fill('soon')
  await press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('Write turns')
  await dialog.getByLabel('How long').fill('until 9')
  await press('Enter')
  // A wait stops where the last light fails.
  await expect(region('Time')).toContainText('08:40')
  await expect(dialog).toHaveCount(0)
  await press('Shift+N')
  await dialog.getByLabel('How long').fill('until 9')
  await press('Enter')
  await expect(region('Here')).toContainText('Rest is 10 minutes overdue.')
  await press('z')
  await expect(region('Time')).toContainText('09:10')
  await expect(region('Here')).not.toContainText('overdue')
})

test('the marching order is changed by keys and by dragging, and the dying are not left to bleed', async ({
  app,
  page
}) => {
  const { region, press, dialog, party } = await explore(app, page)
  const cards = region('Marching order').locator('[data-combatant]')
  const order = () => cards.evaluateAll((all) => all.map(({ dataset }) => dataset.combatant))
  const [first, second, third, fourth] = await order()
  await press('ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown')
  await expect.poll(order).toEqual([second, third, first, fourth])
  await cards.nth(3).dragTo(cards.first())
  await expect.poll(order).toEqual([fourth, second, third, first])

  const [{ id, hp }] = (await app.call('explore.view')).party
  await app.call('party.damage', { id, amount: hp + 1 })
  await expect(cards.first()).toContainText('dying')
  await press('n')
  await expect(dialog.getByRole('checkbox')).toHaveCount(9)
  await app.expectAccessible()
  await press('Escape')
  await expect(region('Time')).toContainText('08:00')
  await expect(dialog).toHaveCount(0)
  await press('n')
  await expect(dialog.getByRole('checkbox')).toHaveCount(9)
  await press('Enter')
  await expect(cards.nth(party.length - 1)).toContainText('slain')
})
