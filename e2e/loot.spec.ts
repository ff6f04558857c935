import { expect, test } from './support'

const abilities = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 }
const button = (within, name) => within.getByRole('button', { name, exact: true })

async function party(app) {
  await app.newCampaign('book')
  const recruit = (name, role) =>
    app.call('party.create', {
      character: { name, role, race: 'Human', classes: [{ class: 'Fighter', level: 1 }], abilities }
    })
  return [await recruit('Ragna'), await recruit('Oswin the Younger'), await recruit('Pip', 'henchman')]
}

async function won(app, foes) {
  const fightId = await app.call('fight.create', { name: 'The ford' })
  const apply = (action) => app.call('fight.apply', { fightId, action, rollAll: true })
  const ids = []
  for (const [key, count] of Object.entries(foes))
    ids.push(...(await app.call('fight.addMonsters', { fightId, key, count })))
  await apply({ kind: 'openRound' })
  for (const id of ids) await apply({ kind: 'slay', actorIds: [id], targetIds: [id] })
  await app.goto('/fight')
}

async function pick(page, label, typed, name) {
  await page.getByRole('combobox', { name: label }).fill(typed)
  await page.getByRole('option', { name }).click()
}

test('a fight’s treasure is typed and rolled, and divided on the screen that ends it', async ({
  app,
  page
}, info) => {
  const [ragna] = await party(app)
  await won(app, { 'bandit-captain': 1, goblin: 3 })
  const [dialog, summary] = [page.getByRole('dialog'), page.getByRole('region', { name: 'Summary' })]
  await button(page, 'Treasure').click()
  const haul = dialog.getByLabel('Add coins and things')
  await dialog.getByLabel('The table rolls').check()
  await haul.fill('2d6x100 pp, 5 garnets 50 gp each, potion of healing')
  await haul.press('Enter')
  await dialog.getByRole('textbox', { name: /2d6/ }).fill('2 3')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('list')).toContainText('500 pp')
  await dialog.getByLabel('The table rolls').uncheck()
  await app.photograph(info.outputPath('stock'))
  await button(dialog, 'Give K a chart…').click()
  await page.getByRole('option', { name: /pocket money/ }).click()
  await button(dialog, 'Roll the foes’ treasure').click()
  await expect(dialog.getByRole('combobox', { name: 'Chart for letter K' })).toBeHidden()
  await app.expectAccessible()
  await button(dialog, 'Done').click()

  await button(page, 'End the fight').click()
  const row = (name) => summary.getByRole('table', { name: 'Shares' }).getByRole('row', { name })
  await expect(row('Pip')).toContainText('100 pp')
  await summary.getByLabel('Pip’s share', { exact: true }).fill('2')
  await summary.getByLabel('Long sword goes to').selectOption({ label: 'Ragna' })
  await summary.getByLabel('Wield').check()
  await button(summary, 'Deal out Garnet').click()
  await page.reload()
  await expect(row('Pip')).toContainText('250 pp')
  await expect(summary.getByLabel('Wield')).toBeChecked()
  await app.expectAccessible()
  await app.photograph(info.outputPath('divide'))
  await summary.getByLabel('Long sword goes to').scrollIntoViewIfNeeded()
  await app.photograph(info.outputPath('things'))
  await page.keyboard.press('x')
  await expect(summary).toContainText('XP has been awarded.')
  expect((await app.call('party.sheet', { id: ragna })).character).toMatchObject({
    coins: { pp: 125 },
    weapons: [{ hand: 'main', about: { story: ['taken from the bandit captain'] } }],
    things: [{ name: 'Garnet', count: 1 }]
  })
  await expect(summary.getByLabel('Long sword goes to')).toBeHidden()
  await app.photograph(info.outputPath('after'))
  await page.keyboard.press('Control+z')
  await expect(row('Pip')).toContainText('100 pp')
})

test('a fight without treasure is rewarded by one click', async ({ app, page }, info) => {
  const [ragna] = await party(app)
  await won(app, { wolf: 2 })
  await button(page, 'End the fight').click()
  await page.getByLabel('XP for foes').fill('1000')
  await expect(page.getByRole('table', { name: 'Shares' })).toContainText('400 XP')
  await app.photograph(info.outputPath('plain'))
  await page.getByRole('button', { name: 'Award XP' }).click()
  await expect(page.getByText('XP has been awarded.')).toBeVisible()
  expect((await app.call('party.sheet', { id: ragna })).classes[0].xp).toBe(400)
})

test('a hoard that lies nowhere is put at a page, and found there', async ({ app, page }, info) => {
  await party(app)
  const pageId = await app.call('world.create', {
    title: 'Old mill',
    body: 'The wheel has not turned in years.'
  })
  const dialog = page.getByRole('dialog')
  await app.goto('/treasure?tab=hoards')
  await page.getByLabel('New hoard').fill('Strongbox')
  await page.keyboard.press('Enter')
  await pick(page, 'Or roll on a chart', 'middling', /middling lair/)
  await expect(dialog.getByRole('list')).toBeVisible()
  await button(dialog, 'Done').click()
  await expect(page.getByRole('region', { name: 'Strongbox' })).toContainText('Lies nowhere yet')
  await page.getByText('Treasure letters').click()
  await app.expectAccessible()
  await app.photograph(info.outputPath('hoards'))
  await button(page, 'Edit its things').click()
  await expect(page.getByRole('group', { name: 'Things: Strongbox' })).toBeVisible()
  await app.photograph(info.outputPath('edit'))

  await app.goto(`/world/${pageId}`)
  await button(page, 'Hide treasure here…').click()
  await dialog.getByLabel('Or put a hoard here').selectOption({ label: 'Strongbox' })
  await button(dialog, 'Done').click()
  await app.photograph(info.outputPath('page'))
  await button(page, 'Found: divide it…').click()
  await app.photograph(info.outputPath('found'))
  await button(dialog, 'Divide the loot').click()
  await expect(button(page, 'Hide treasure here…')).toBeVisible()
  expect((await app.call('loot.hoards')).hoards).toEqual([])

  await app.goto('/charts/treasure-middling-lair')
  await expect(page.getByText('Gives 2d6x100 gp').first()).toBeVisible()
  await app.photograph(info.outputPath('chart'))
})
