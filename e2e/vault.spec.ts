import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from './support'

const BARON = '---\r\nknown: true\r\n---\r\nHe owns the [[Mill]].%%He burnt it.%%'

async function openDialog(page, name) {
  await page.keyboard.press('Control+k')
  await page.keyboard.type(name)
  await page.getByRole('option', { name }).first().click()
  return page.getByRole('dialog', { name: name.slice(0, 14) })
}

async function choose(page, button, path) {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: button }).click()
  await (await chooser).setFiles(path)
}

async function exported(app, reader) {
  const dialog = await openDialog(app.page, 'Export the world')
  await dialog.getByRole('button', { name: reader }).click()
  await app.expectAccessible()
  const { bytes } = await app.savedFile(() => dialog.getByRole('button', { name: 'Save the zip' }).click())
  await expect(dialog).toBeHidden()
  const files = Object.entries(unzipSync(bytes))
  return Object.fromEntries(files.map(([path, one]) => [path.replace(/^[^/]+\//, ''), Buffer.from(one)]))
}

test.beforeEach(async ({ app }) => {
  await app.newCampaign()
  await app.goto('/world')
})

test('a folder larger than a request is imported, exported unchanged, and undone at once', async ({
  app,
  page
}) => {
  const map = randomBytes(17 * 1024 * 1024)
  const files = {
    'People/Baron.md': BARON,
    'Mill.md': '',
    'map.png': map,
    '.obsidian/app.json': '{}',
    'rules.pdf': ''
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(app.folder, 'Realm', path)), { recursive: true })
    writeFileSync(join(app.folder, 'Realm', path), content)
  }
  const dialog = await openDialog(page, 'Import a vault')
  await choose(page, 'Choose a folder', join(app.folder, 'Realm'))
  await expect(dialog).toContainText('2 notes, 1 link and 1 picture', { timeout: 30_000 })
  await expect(dialog.getByRole('region', { name: 'Left out' })).toContainText('rules.pdf')
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()

  const mine = await exported(app, 'For me')
  expect(Object.keys(mine).sort()).toEqual(['Mill.md', 'People/Baron.md', 'map.png'])
  expect([String(mine['People/Baron.md']), mine['map.png'].equals(map)]).toEqual([BARON, true])
  const theirs = await exported(app, 'For the players')
  expect(Object.keys(theirs)).toEqual(['People/Baron.md'])
  expect(String(theirs['People/Baron.md'])).not.toContain('burnt')

  await app.call('campaign.undo')
  expect(await app.call('world.list')).toMatchObject({ folders: [], pages: [] })
})

test('the DM compares each conflict and chooses a side, after a file that is no zip', async ({
  app,
  page
}) => {
  const mill = await app.call('world.create', { title: 'Mill', body: 'It stands.' })
  const inn = await app.call('world.create', { title: 'Inn', body: 'It is open.' })
  const zip = join(app.folder, 'Realm.zip')
  const dialog = await openDialog(page, 'Import a vault')
  writeFileSync(zip, 'Only words')
  await choose(page, 'Choose a zip', zip)
  await expect(dialog.getByRole('alert')).toContainText('not a zip')

  const notes = { 'Mill.md': 'It burnt down.', 'Inn.md': 'It is shut.', 'Atlas.canvas': '' }
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(Object.entries(notes).map(([path, one]) => [path, Buffer.from(one)])))
  )
  await choose(page, 'Choose a zip', zip)
  await dialog.getByRole('button', { name: 'Compare' }).last().click()
  await expect(dialog.locator('pre')).toHaveText(['It stands.', 'It burnt down.'])
  await dialog
    .getByRole('group', { name: 'Mill.md' })
    .getByRole('button', { name: 'Take the vault’s' })
    .click()
  await app.expectAccessible()
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  const bodyOf = async (id) => (await app.call('world.page', { id })).fields.body
  expect([await bodyOf(mill), await bodyOf(inn)]).toEqual(['It burnt down.', 'It is open.'])
})
