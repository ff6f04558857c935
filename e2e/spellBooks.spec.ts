import { fightScreen } from './fightScreen'
import { expect, test } from './support'

const abilities = { str: 10, dex: 10, con: 10, int: 16, wis: 14, cha: 10 }

async function onSpellsOf(app, page, classes, sheet = {}) {
  const character = { name: 'Oswin', race: 'half-elf', classes, abilities, ...sheet }
  const id = await app.call('party.create', { character })
  await app.goto('/party')
  await page.getByRole('button', { name: 'Spells', exact: true }).click()
  await expect(page.getByLabel('Prepare a spell')).toBeVisible()
  return id
}

async function pick(page, key, name) {
  await page.evaluate(() => (document.activeElement as HTMLElement).blur())
  await page.keyboard.press(key)
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

test('a wizard learns, prepares, ticks off and repeats by keyboard, and casts a spell of no list', async ({
  app,
  page
}) => {
  await app.newCampaign()
  const spellBook = [
    'Sleep',
    'Read magic',
    'Charm person',
    "Tenser's floating disc",
    'Magic missile',
    'Hold person'
  ]
  const id = await onSpellsOf(app, page, [{ class: 'mage', level: 5 }], {
    spellBook: spellBook.map((spell) => ({ spell }))
  })
  const [book, prepared] = ['Spell book', 'Prepared spells'].map((name) => page.getByRole('region', { name }))

  await pick(page, 'r', 'knock')
  await page.getByLabel('Learn Knock').fill('71')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Keep', exact: true })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(book).toContainText('Knock · until next level')
  await pick(page, 'w', 'web')
  await expect(book).toContainText('Level 2 · 1 of 11')

  await pick(page, 's', 'sle')
  await expect(prepared).toContainText('Level 1 · 1 of 4')
  await book.getByRole('button', { name: 'Prepare Hold person' }).click()
  await pick(page, 's', 'Frost lance')
  await prepared.getByLabel('Level of Frost lance').selectOption('Level 2')
  await expect(prepared).toContainText('Level 2 · 1 of 2')
  await prepared.getByLabel('Sleep is cast').click()
  await expect(prepared.getByLabel('Sleep is cast')).toBeChecked()
  await app.expectAccessible()

  await prepared.getByRole('button', { name: 'Start afresh' }).click()
  await expect(prepared).toContainText('None listed')
  await page.keyboard.press('y')
  await expect(prepared.getByLabel('Sleep is cast')).not.toBeChecked()

  const fightId = await app.call('fight.create', { name: 'Stable' })
  await app.call('fight.addMonsters', { fightId, key: 'ogre' })
  await app.goto('/fight')
  await fightScreen(page).card('Oswin').click()
  await page.keyboard.press('c')
  await page.getByLabel('Spell').selectOption('Frost lance')
  await expect(page.getByText('The DM rules on its effect')).toBeVisible()
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Oswin casts Frost lance')
  expect((await app.call('party.sheet', { id })).character.health.spellsCast).toEqual([
    { name: 'Frost lance', level: 2, list: 'wizard' }
  ])
})

test('a priest prepares from the spheres, which are changed for the one character', async ({ app, page }) => {
  await app.newCampaign('grenier', 'Mana')
  await onSpellsOf(app, page, [{ class: 'cleric', level: 5 }])
  const [spheres, prepared] = ['Spheres', 'Prepared spells'].map((name) => page.getByRole('region', { name }))
  await pick(page, 's', 'dispel magic')
  await expect(prepared.getByLabel('Dispel magic is cast')).toBeVisible()
  await spheres.getByRole('button', { name: 'Edit' }).click()
  await spheres.getByLabel('Plant', { exact: true }).selectOption('Minor')
  await spheres.getByRole('button', { name: 'Prepare Entangle' }).click()
  await spheres.getByRole('button', { name: 'Use the class’s' }).click()
  await expect(prepared).toContainText('Outside the spheres')
  await app.expectAccessible()
})
