import { openSample } from './fightScreen'
import { expect, expectHolds, hostName, test } from './support'

test('a field goes back to the stored value when its own is refused', async ({ app, page }) => {
  const fight = await openSample(page)
  const [{ name }] = (await app.call('fight.view')).cards.filter(({ side }) => side === 'foes')
  await fight.card(name).click()
  await page.getByText('Name, side, mount and numbers').click()
  const field = page.getByLabel('Name', { exact: true })
  await field.fill('')
  await field.press('Enter')
  await expect(page.getByRole('alert')).toContainText('is needed')
  await expect(field).toHaveValue(name)
  await expect(field).toBeFocused()
})

test('a number, a choice and a tick that could not be saved go back, and notes are kept', async ({
  app,
  page
}) => {
  test.skip(hostName !== 'browser', 'Only HTTP requests can be made to fail.')
  const fight = await openSample(page)
  const [{ name }] = (await app.call('fight.view')).cards.filter(({ side }) => side === 'foes')
  await fight.card(name).click()
  await page.getByText('Name, side, mount and numbers').click()
  const [ac, side, hidden] = ['Listed AC', 'Side', 'Hidden from the player screen'].map((label) =>
    page.getByLabel(label, { exact: true })
  )
  const listed = await ac.inputValue()
  await page.route('**/api', (route) => route.fulfill({ body: 'The disk is full.' }))

  await ac.fill('-9')
  await ac.press('Enter')
  await expect(page.getByRole('alert')).toContainText('The disk is full.')
  await expect(ac).toHaveValue(listed)
  await side.selectOption('Party')
  await expect(side).toHaveValue('foes')
  await hidden.click()
  await expect(hidden).not.toBeChecked()

  await page.unroute('**/api')
  await app.goto('/party')
  await page.getByRole('button', { name: 'Notes', exact: true }).click()
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await page.route('**/api', (route) => route.fulfill({ body: 'The disk is full.' }))
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true })
  await notes.fill('Owes the miller 40 gp.')
  await notes.blur()
  await expect(page.getByRole('alert')).toContainText('The disk is full.')
  await expectHolds(notes, 'Owes the miller 40 gp.')
})

test('an effect left without a name says so, and keeps the stored one', async ({ app, page }) => {
  await app.newCampaign()
  const effects = [{ kind: 'wound', name: 'Lame' }]
  const key = await app.call('chart.create', {
    charts: [{ name: 'Mishaps', dice: '1d2', rows: [{ from: 1, to: 2, text: 'A twisted knee', effects }] }]
  })
  await app.goto(`/charts/${key}`)
  const wound = page.getByRole('group', { name: 'Lasting wound' })
  await wound.getByLabel('Name').fill(' ')
  await page.keyboard.press('Enter')
  await expect(wound.getByRole('alert')).toHaveText('From 1 to 200 characters.')
  expect((await app.call('chart.get', { key })).chart.rows[0].effects[0].name).toBe('Lame')
})

test('the fault in a pasted chart goes with its text', async ({ app, page }) => {
  await app.newCampaign()
  await app.goto('/charts')
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  const paste = page.getByLabel('Paste a table')
  await paste.fill('{ "rows": [')
  await expect(page.getByRole('alert')).toBeVisible()
  await paste.clear()
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a roll on a chart that is refused says why', async ({ app, page }) => {
  test.skip(hostName !== 'browser', 'Only HTTP requests can be made to fail.')
  await app.newCampaign()
  await app.goto('/charts')
  const roll = page.getByRole('button', { name: 'Roll', exact: true })
  await expect(roll).toBeVisible()
  await page.route('**/api', (route) => route.fulfill({ body: 'The file has gone.' }))
  await roll.click()
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('The file has gone.')
})

test('a note is added with the Command key too, and has no numbers to correct', async ({ app, page }) => {
  await app.newCampaign()
  await app.goto('/history')
  await page.getByRole('button', { name: 'Add a note' }).click()
  await page.getByLabel('Note', { exact: true }).fill('The miller lied.')
  await page.keyboard.press('Meta+Enter')
  await page.getByRole('button', { name: 'The miller lied.' }).last().click()
  await expect(page.getByRole('button', { name: 'Void' })).toBeVisible()
  await page.keyboard.press('?')
  const keys = page.getByRole('dialog', { name: 'Keys' })
  await expect(keys).toContainText('Void this entry')
  await expect(keys).not.toContainText('Correct this entry')
})
