import { expect, test } from './support'

const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='
const BARON = `Holds [[Old Mill|the mill]] and owes [[The Reeve]] 2d6 gp.

> [!secret] His debt
> He sold the ford.

| Ask | Answer |
|-|-|
| Rumours | [[Rumours]] |

- [ ] Offer the letter

![[Old Mill#Loft]]

Then [[The ford]]. ![[seal.png|40]]`

let ids
const pageText = async (app, id) => (await app.call('world.page', { id })).fields.body
const article = (page, name) => page.getByRole('article', { name })

test.beforeEach(async ({ app }) => {
  await app.newCampaign()
  const create = (title, kind, folder, body) => app.call('world.create', { title, kind, folder, body })
  await app.call('world.addPicture', { name: 'seal.png', base64: DOT })
  await app.call('chart.create', {
    charts: [{ name: 'Rumours', dice: '1d2', rows: [{ from: 1, to: 2, text: 'Wolves in the hills' }] }]
  })
  await app.call('fight.create', { name: 'The ford' })
  await app.call('fight.show', { fightId: null })
  ids = {
    mill: await create('Old Mill', 'place', 'Places', 'Built of grey stone.\n\n## Loft\nFull of owls.'),
    baron: await create('Baron Aldric', 'person', 'People', BARON),
    rats: await create('Clear the cellar', 'quest', '', 'For [[Baron Aldric]].')
  }
  await app.goto(`/world/${ids.baron}`)
})

test('a page is drawn, and its dice, chart, task and fight act at a click', async ({ app, page }) => {
  const baron = article(page, 'Baron Aldric')
  await expect(baron).toContainText('His debt · not for the players')
  await expect(baron).toContainText('Full of owls.')
  await expect(baron).not.toContainText('grey stone')
  await expect(baron.getByRole('img', { name: 'seal.png' })).toHaveJSProperty('naturalWidth', 1)
  await baron.getByRole('button', { name: 'Roll 2d6' }).click()
  await expect(baron.locator('output')).toHaveText(/^([2-9]|1[0-2])$/)
  await baron.getByRole('link', { name: 'Rumours' }).click()
  await expect(baron.getByRole('table')).toContainText('Wolves in the hills')
  await baron.getByLabel('Offer the letter').check()
  await expect.poll(() => pageText(app, ids.baron)).toBe(BARON.replace('[ ]', '[x]'))
  await page.mouse.move(0, 0)
  await app.expectAccessible()
  await baron.getByRole('link', { name: 'The ford' }).click()
  await expect(page.getByRole('heading', { name: 'The ford', level: 1 })).toBeVisible()
})

test('links are previewed and followed, and one to nothing is written', async ({ page }) => {
  await page.getByRole('link', { name: 'the mill' }).hover()
  await expect(page.locator('.link-preview')).toContainText('Built of grey stone.')
  await page.getByRole('link', { name: 'the mill' }).click()
  await expect(page.getByRole('region', { name: 'Linked from' })).toContainText(
    'Holds the mill and owes The Reeve 2d6 gp.'
  )
  await page.getByRole('button', { name: 'Back' }).click()
  await page.getByRole('link', { name: 'The Reeve' }).click()
  await expect(page.getByLabel('Title')).toHaveValue('The Reeve')
  await page.keyboard.press('Enter')
  await page.keyboard.type('Keeps the tolls.')
  await expect(page.getByLabel('Text', { exact: true })).toHaveText('Keeps the tolls.')
  await page.goBack()
  await page.getByRole('article').getByRole('link', { name: 'The Reeve' }).click()
  await expect(article(page, 'The Reeve')).toContainText('Keeps the tolls.')
})

test('a rename follows into another page, and is one step of undo', async ({ app, page }) => {
  await app.goto(`/world/${ids.mill}`)
  await article(page, 'Old Mill').getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Title').fill('Red Mill')
  await page.keyboard.press('Enter')
  await expect.poll(() => pageText(app, ids.baron)).toBe(BARON.replaceAll('Old Mill', 'Red Mill'))
  await app.expectAccessible()
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect.poll(() => pageText(app, ids.baron)).toBe(BARON)
})

test('one key records a meeting, and a quest that is done leaves the Overview', async ({ app, page }) => {
  await expect(article(page, 'Baron Aldric')).toContainText('Not recorded as met.')
  await page.keyboard.press('m')
  await expect(article(page, 'Baron Aldric')).toContainText('Last met today')
  await app.call('calendar.passDays', { days: 3 })
  await expect(article(page, 'Baron Aldric')).toContainText('Last met 3 days ago')
  await app.goto('/overview')
  await page.getByRole('region', { name: 'Open quests' }).getByRole('link').click()
  await page.getByRole('button', { name: 'Done', exact: true }).click()
  await expect(page.getByRole('region', { name: 'Its past' })).toContainText(
    'The quest “Clear the cellar” is done.'
  )
  expect((await app.call('world.openQuests')).pages).toEqual([])
})

test('Ctrl+K finds a page by a word of its text', async ({ page }) => {
  await expect(article(page, 'Baron Aldric')).toBeVisible()
  await page.keyboard.press('Control+k')
  await page.keyboard.type('owls')
  await expect(page.getByRole('option')).toHaveText(/Old Mill\s*Full of owls\.\s*Page/)
  await page.keyboard.press('Enter')
  await expect(article(page, 'Old Mill')).toBeVisible()
})

test('one key shows a known page to the players, without its secret', async ({ app, page }) => {
  const players = await app.playerScreen(async () => {
    await page.keyboard.press('Control+k')
    await page.keyboard.type('Player screen')
    await page.keyboard.press('Enter')
  })
  await page.getByLabel('Known to the players').check()
  await page.keyboard.press('p')
  await expect(players.page.locator('body')).toContainText('Holds the mill')
  await expect(players.page.locator('body')).not.toContainText(/sold the ford|owls|Old Mill/)
})
