import { readFileSync } from 'node:fs'
import { outsideMargins, readPdf } from '../src/main/testing/readPdf'
import { expect, test } from './support'

const MARGIN = (14 * 72) / 25.4
const brunborg = ['criticals', 'fumbles'].map((name) =>
  JSON.parse(readFileSync(new URL(`../resources/charts/brunborg-${name}.json`, import.meta.url), 'utf8'))
)
const ragna = {
  name: 'Ragna',
  race: 'human',
  classes: [{ class: 'fighter', level: 3 }],
  abilities: { str: 16, dex: 12, con: 14, int: 9, wis: 10, cha: 11, siz: 14 }
}

const pageCount = (page) => page.getByRole('status').filter({ hasText: /^\d+ pages?$/ })
const previewPages = (page) => page.getByRole('region', { name: 'Preview' }).getByRole('img')
const choose = (page, name) =>
  page.getByRole('group', { name: 'Document' }).getByRole('button', { name }).click()

async function saved(app) {
  const { name, bytes } = await app.savedFile(() =>
    app.page.getByRole('button', { name: 'Save PDF' }).click()
  )
  return { name, ...(await readPdf(bytes)) }
}

/** The size of each sheet that the printer gets, and any text. The pages are pictures, so text is the screen's. */
async function sheetsPrinted(app, action) {
  const bytes = await app.printedPages(action)
  const { pages } = await readPdf(bytes)
  // 300 dots to the inch, across the 8.5 or 11 inches of Letter.
  expect(bytes.toString('latin1').match(/\/Width (2550|3300)\b/g)).toHaveLength(pages.length)
  return pages.map(({ width, height, text }) => [Math.round(width), Math.round(height), text])
}

/** How many of a drawn page's pixels are dark, and how many are plainly red. */
function inkOn(canvas) {
  return canvas.evaluate((drawn) => {
    const { data } = drawn.getContext('2d').getImageData(0, 0, drawn.width, drawn.height)
    const ink = { dark: 0, red: 0 }
    for (let at = 0; at < data.length; at += 4) {
      ink.dark += Number(data[at + 3] > 0 && data[at + 1] < 140)
      ink.red += Number(data[at] - data[at + 1] > 60)
    }
    return ink
  })
}

test('Brunborg’s charts are previewed, saved and printed, each whole on one page', async ({ app, page }) => {
  await app.newCampaign('brunborg')
  await app.goto('/print')
  await expect(pageCount(page)).toHaveText('2 pages')
  await expect.poll(async () => (await inkOn(previewPages(page).first())).red).toBeGreaterThan(1000)
  await app.expectAccessible()

  for (const [paper, width] of [
    ['A4', 595],
    ['Letter', 612]
  ]) {
    await page.getByLabel('Paper').selectOption({ label: paper })
    const pdf = await saved(app)
    expect([pdf.name, ...pdf.pages.map((one) => Math.round(one.width))]).toEqual(['Charts.pdf', width, width])
    for (const [index, { rows, legend, credit }] of brunborg.entries()) {
      for (const part of [...rows.map((row) => row.text), legend, credit]) {
        expect(pdf.pages[index].text).toContain(part.replace(/\s+/g, ' '))
      }
    }
    expect(outsideMargins(pdf, MARGIN)).toEqual([])
  }

  await page.getByRole('checkbox', { name: brunborg[0].name }).uncheck()
  await expect(pageCount(page)).toHaveText('1 page')
  expect(await sheetsPrinted(app, () => page.keyboard.press('Control+P'))).toEqual([[612, 792, '']])
})

test('Print gives the printer each panel on its own landscape sheet, and nothing of the screen', async ({
  app,
  page
}) => {
  await app.newCampaign('brunborg')
  await app.goto('/print?document=screen')
  await page.getByLabel('Paper').selectOption({ label: 'Letter' })
  const { pages } = await saved(app)
  expect(pages.length).toBeGreaterThan(2)
  const print = () => page.getByRole('button', { name: /^Print/ }).click()
  expect(await sheetsPrinted(app, print)).toEqual(pages.map(() => [792, 612, '']))
  await expect(page.locator('#printer-pages')).toHaveCount(0)
})

test('small charts share a page and bring those they roll on, until the DM says otherwise', async ({
  app,
  page
}) => {
  await app.newCampaign('book')
  const chartOf = (name, next) => ({
    name,
    key: name,
    dice: '1d3',
    rows: [1, 2, 3].map((roll) => ({
      from: roll,
      to: roll,
      text: `${name} ${roll}`,
      effects: next && roll === 3 ? [{ kind: 'rollOn', chart: next }] : []
    }))
  })
  const charts = [chartOf('Wounds', 'Scars'), chartOf('Scars', 'Nicknames'), chartOf('Nicknames', 'Wounds')]
  const key = await app.call('chart.create', { charts })
  await app.goto(`/charts/${key}`)
  const [date] = /\d+ \w+ \d{4}/.exec(await page.getByText(/· changed \d+ \w+ \d{4}/).innerText())

  await app.goto(`/print?document=charts&chart=${key}`)
  await expect(page.getByText('Added: “Scars” and “Nicknames”')).toBeVisible()
  await expect(pageCount(page)).toHaveText('1 page')
  const { text } = await saved(app)
  expect(text).toMatch(/Wounds 3 .*Scars 3 .*Nicknames 3/)
  expect(text).toContain(`Last changed ${date}`)
  await app.expectAccessible()

  await page.getByLabel('Each chart on its own page').check()
  await expect(pageCount(page)).toHaveText('3 pages')
  await page.getByLabel('Add the charts that they roll on').uncheck()
  await expect(pageCount(page)).toHaveText('1 page')
  await expect(page.getByText('Left out: “Scars” and “Nicknames”')).toBeVisible()
})

test('settings change the preview, warn of small type and are remembered with the campaign @soak', async ({
  app
}) => {
  let { page } = app
  await app.newCampaign('brunborg')
  await app.goto('/print')
  await page.getByLabel('Ink').selectOption({ label: 'Ink-saving' })
  await page.getByLabel('Paper').selectOption({ label: 'A5' })
  await page.getByLabel('Columns').selectOption({ label: 'One' })
  await page.getByLabel('Type size').selectOption({ label: 'Fit to one page' })
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('Below 7 pt')
  await expect(pageCount(page)).toHaveText('2 pages')
  await expect
    .poll(() => inkOn(previewPages(page).first()).then(({ dark, red }) => [dark > 100, red]))
    .toEqual([true, 0])
  await app.expectAccessible()

  page = await app.restart()
  await app.goto('/print')
  await expect(page.getByLabel('Paper')).toHaveValue('a5')
  await expect(page.getByLabel('Type size')).toHaveValue('fit')
  await expect(page.getByLabel('Ink')).toHaveValue('saving')

  await app.newCampaign('book', 'Another')
  await app.goto('/print')
  await expect(page.getByLabel('Paper')).toHaveValue('a4')
})

test('a long booklet draws only the pages in view @soak', async ({ app, page }) => {
  await app.newCampaign('all')
  await app.goto('/print?document=booklet')
  await page.getByLabel('Type size').selectOption({ label: '18 pt' })
  await page.getByRole('button', { name: 'Full width' }).click()
  await expect(pageCount(page)).toHaveText(/^[2-9]\d pages$/)
  await expect(previewPages(page).first()).toHaveAccessibleName(/^Page 1 of/)
  expect(await previewPages(page).count()).toBeLessThan(5)

  await page.getByRole('region', { name: 'Preview' }).press('End')
  await expect(previewPages(page).last()).toHaveAccessibleName(/^Page (\d+) of \1$/)
  await expect.poll(async () => (await inkOn(previewPages(page).last())).dark).toBeGreaterThan(100)
  expect(await previewPages(page).count()).toBeLessThan(6)
})

test('an empty document says what to do, and follows the campaign as it fills', async ({ app, page }) => {
  await app.newCampaign('all')
  await app.goto('/print')
  await choose(page, 'Fight worksheet')
  await expect(page.getByRole('heading', { name: 'No fight to print' })).toBeVisible()
  await choose(page, 'Character sheets')
  await expect(page.getByRole('heading', { name: 'No characters yet' })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Save PDF' })).toBeDisabled()
  await app.expectAccessible()

  await app.call('party.create', { character: ragna })
  const id = await app.call('party.create', { character: { ...ragna, name: '龍 Bo' } })
  await expect(pageCount(page)).toHaveText('2 pages')
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('printed as □: 龍')

  await app.call('party.damage', { id, amount: 5 })
  await app.goto(`/print?document=sheets&character=${id}`)
  await expect(pageCount(page)).toHaveText('1 page')
  const pdf = await saved(app)
  expect([pdf.name, pdf.text]).toEqual(['龍 Bo.pdf', expect.stringContaining('Hit points 9 of 14')])
})

test('every kind of document prints from the sample campaign @soak', async ({ app, page }) => {
  await app.call('campaign.sample')
  await page.waitForURL(/#\/\w/)
  await app.goto('/print')
  const [hero] = await app.call('party.list')
  const documents = {
    'Reference tables': 'Grades of specialisation',
    'DM screen': 'Dis-Armor Class',
    'Rules booklet': 'Contents',
    'Character sheets': 'Saving throws',
    'Party card': hero.name,
    'Fight worksheet': 'Damage taken',
    'Fight report': 'The reckoning'
  }
  for (const [name, words] of Object.entries(documents)) {
    await choose(page, name)
    const pdf = await saved(app)
    expect(pdf.text, name).toContain(words)
    expect(outsideMargins(pdf, MARGIN), name).toEqual([])
    await expect(pageCount(page)).toHaveText(new RegExp(`^${pdf.pages.length} page`))
  }
})
