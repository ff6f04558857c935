import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readPdf } from '../src/main/testing/readPdf'
import { fightScreen } from './fightScreen'
import { expect, test } from './support'

const PARTY = [
  'Name|Race|Class|Level|XP|Str|Dex|Con|Int|Wis|Cha|HP|Armour|Weapons|Coins|Gear',
  'Hilda|Human|Fighter|1|1800|17|12|15|9|10|11|10|Chain mail|Long sword (spec)|40 gp|6 torches',
  'Osric|Human|Cleric|1|900|13|10|12|10|15|14|8|Scale mail|Warhammer|25 gp|'
]
  .join('\n')
  .replaceAll('|', '\t')

const VAULT = {
  'Barrow/Barrow Mouth.md': 'A low stone door. Steps go down to the [[Guard Room]].',
  'Barrow/Guard Room.md': '2 [[Goblin]]s dice here. Back up is the [[Barrow Mouth]].'
}

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
const region = (page, name) => page.getByRole('region', { name, exact: true })

async function visit(app, name) {
  const link = app.page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name, exact: true })
  await link.click()
  await expect(link).toHaveAttribute('aria-current', 'page')
  await app.settled()
}

/** The walk of docs/guide.md, with a smaller party. Every figure comes from dice typed here. */
test('an evening, from an empty campaign to a printed sheet', async ({ app, page }) => {
  test.slow()
  const [dialog, main] = [page.getByRole('dialog'), page.getByRole('main')]
  const [room, time] = [region(page, 'Where the party is'), region(page, 'Time')]
  const fight = fightScreen(page)
  async function finish(name) {
    await button(dialog, name).click()
    await expect(dialog).toBeHidden()
  }

  await test.step('move in', async () => {
    await button(page, /^New campaign/).click()
    await dialog.getByLabel('Name').fill('The Moor')
    await dialog.getByLabel('House rules').selectOption({ label: 'Brunborg' })
    await finish('Create')
    await expect(page.getByRole('heading', { name: 'Overview', level: 1 })).toBeVisible()

    await visit(app, 'Party')
    await button(page, 'Paste a party').click()
    await dialog.getByLabel('Cells of a spreadsheet').fill(PARTY)
    await expect(dialog.getByRole('listitem', { name: 'Osric' })).toContainText('8/8 hp, AC 6, THAC0 20')
    await finish('Import 2 characters')
    await expect(page.getByRole('heading', { name: 'Hilda', level: 1 })).toBeVisible()

    for (const [path, text] of Object.entries(VAULT)) {
      mkdirSync(dirname(join(app.folder, 'Moor', path)), { recursive: true })
      writeFileSync(join(app.folder, 'Moor', path), text)
    }
    await visit(app, 'World')
    await button(page, 'Import an Obsidian vault').click()
    const chooser = page.waitForEvent('filechooser')
    await button(dialog, 'Choose a folder…').click()
    await (await chooser).setFiles(join(app.folder, 'Moor'))
    await expect(dialog).toContainText('2 notes, 3 links')
    await finish('Import')
  })

  await test.step('write a rule', async () => {
    const sentence = region(page, 'The rule as it reads')
    await visit(app, 'Workshop')
    await button(page, 'Write a rule').click()
    await button(page, 'Choose when it acts').click()
    await page.getByRole('menuitem', { name: 'someone ends a fight' }).click()
    await button(page, 'Add an effect').click()
    await page.getByRole('menuitem', { name: 'Change hit points' }).click()
    await expect(sentence).toContainText('regain 1 hit point')
    await page.getByRole('textbox', { name: 'Amount' }).fill('2')
    await page.getByRole('textbox', { name: 'Amount' }).press('Enter')
    await expect(sentence).toContainText('regain 2 hit points')
    await button(page, 'Switch on').click()
    await expect(button(page, 'Switch off')).toBeVisible()
  })

  await test.step('travel and explore', async () => {
    await visit(app, 'Overview')
    await button(page, 'Start game session 1').click()
    await finish('Start')

    await visit(app, 'Explore')
    await button(page, 'Journey').click()
    await dialog.getByLabel('In', { exact: true }).selectOption({ label: 'Miles' })
    await dialog.getByLabel('How far').fill('36')
    await dialog.getByRole('combobox', { name: 'To', exact: true }).fill('Barrow Mouth')
    await dialog.getByRole('combobox', { name: 'Encounters' }).click()
    await page.getByRole('option', { name: 'No checks' }).click()
    // Movement 12 makes 24 miles in ten hours, so the last 12 take from 07:00 until noon.
    await expect(dialog).toContainText('reaches Barrow Mouth. It will be 12:00 on day 2.')
    await finish('Set out')
    await button(room, 'Tell them').click()
    await expect(room).not.toContainText('do not know its name')

    await button(region(page, 'Lights'), 'Light').click()
    await expect(dialog).toContainText('6 → 5 left')
    await finish('Apply')
    await button(page, 'Pass a turn').click()
    await expect(time).toContainText('12:10')
    await expect(region(page, 'Lights')).toContainText('20 minutes left')

    await button(room, /^Guard Room/).click()
    await expect(room.getByRole('navigation').getByRole('button')).toHaveText([/^Back to Barrow Mouth/])
    await button(room, 'Hide treasure here…').click()
    await dialog.getByLabel('Add coins and things').fill('120 gp')
    await expect(dialog).toContainText('Nothing lies here yet')
    await button(dialog, 'Add').click()
    await expect(dialog).not.toContainText('Nothing lies here yet')
    await finish('Done')
  })

  await test.step('fight', async () => {
    async function strike(attacker, target, d20, damage, outcome) {
      await fight.turnOf(attacker)
      await fight.press('a')
      await fight.action.getByLabel('Target', { exact: true }).selectOption({ label: target })
      for (const [die, faces] of [
        [/attack roll/, d20],
        [/^Damage/, damage]
      ]) {
        await fight.action.getByRole('textbox', { name: die }).fill(faces)
        await fight.action.getByRole('textbox', { name: die }).press('Enter')
      }
      await expect(fight.action).toContainText(outcome)
      await fight.play('Enter')
    }
    await button(room, 'Meet').click()
    await button(region(page, 'Encounter'), 'Fight').click()
    await expect(page.getByRole('heading', { name: 'The fight at Guard Room' })).toBeVisible()

    await fight.turnOf('Goblin 1')
    await page.getByRole('combobox', { name: 'Dice' }).selectOption({ label: 'The table rolls' })
    await page.getByRole('combobox', { name: 'Dice' }).blur()
    // THAC0 20 needs 14 against AC 6, and Hilda has +1 for Strength and +1 as a Specialist.
    await strike('Goblin 1', 'Osric', '14', '5', 'Osric: 8 → 3 hp')
    await strike('Hilda', 'Goblin 1', '12', '6 2', 'and dies')
    await fight.play('n')
    await strike('Hilda', 'Goblin 2', '12', '6 2', 'and dies')
    await expect(fight.log).toContainText('Hilda hits Goblin 2 for 9.')

    await button(page, 'End the fight').click()
    // The rule gives him 2.
    await expect(fight.card('Osric')).toContainText('5 / 8')
    // Two goblins at 15 XP, and a tenth more for Strength 17.
    await expect(page.getByRole('table', { name: 'Shares' })).toContainText(/Hilda.*16 XP.*Osric.*15 XP/)
    await button(page, 'Award XP').click()
    await expect(region(page, 'Summary')).toContainText('XP has been awarded.')
  })

  await test.step('divide the loot', async () => {
    await button(page, 'Go on exploring').click()
    await expect(room.getByRole('listitem', { name: 'The fight at Guard Room' })).toContainText('Fought')
    await expect(room.getByRole('listitem', { name: 'Creatures named here' })).toContainText(
      /Beaten\s*Meet again/
    )
    await button(room, 'Found: divide it…').click()
    await expect(dialog).toContainText(/Hilda.*60\sgp.*Osric.*60\sgp/)
    await finish('Divide the loot')
  })

  await test.step('level up, train and pass a month', async () => {
    await visit(app, 'Party')
    await expect(page.getByRole('heading', { name: 'Hilda', level: 1 })).toBeVisible()
    await button(page, 'Award XP').click()
    await dialog.getByRole('textbox', { name: 'XP', exact: true }).fill('400')
    await expect(dialog).toContainText('200 + 20 bonus')
    await finish('Award')
    // 1,800 + 16 + 220.
    await expect(main).toContainText('Fighter 1 · 2,036 XP')

    await button(page, 'Level up').click()
    await expect(dialog).toContainText('Level 2 is due')
    await button(dialog, 'Continue').click()
    await dialog.getByRole('textbox', { name: 'Hit die' }).fill('7')
    await dialog.getByRole('textbox', { name: 'Hit die' }).press('Enter')
    // 10 + 7, and 1 for Constitution 15.
    await expect(dialog).toContainText('18 hit points in all')
    await button(dialog, 'Level up').click()
    await dialog.getByLabel('Trainer’s name').fill('Old Wat')
    await button(dialog, 'Train').click()
    await expect(button(dialog, 'Long sword · Double-Specialist')).toBeVisible()
    await button(dialog, 'Continue').click()
    await finish('Done')

    await visit(app, 'Explore')
    await button(page, 'Pass days').click()
    await dialog.getByRole('textbox', { name: 'Days', exact: true }).fill('30')
    await expect(dialog).toContainText('It will be day 32')
    await finish('Pass 30 days')
    await expect(region(page, 'Marching order')).toContainText(/Hilda.*18 \/ 18.*Osric.*8 \/ 8/)
  })

  await test.step('recap and print', async () => {
    await visit(app, 'Recap and plan')
    const recap = region(page, 'What the players get')
    for (const told of ['came to Barrow Mouth', 'two goblins', '120 gp', 'Hilda reached second level'])
      await expect(recap).toContainText(told)
    await expect(recap).not.toContainText('Guard Room')

    await visit(app, 'Print')
    await button(page, 'Character sheets').click()
    await expect(page.getByRole('status').filter({ hasText: /^2 pages$/ })).toBeVisible()
    const { bytes } = await app.savedFile(() => button(page, 'Save PDF').click())
    const [hilda, osric] = (await readPdf(bytes)).pages
    for (const printed of ['Hit points 18 of 18', 'THAC0 19', '2,036', 'Coins 100 gp', '5 × Torch'])
      expect(hilda.text).toContain(printed)
    // 900 + 15 + 200, and 25 + 60.
    for (const printed of ['1,115', 'Coins 85 gp']) expect(osric.text).toContain(printed)
  })
})
