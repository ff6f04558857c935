import { expect, test } from './support'

async function openSample(app, route) {
  await app.call('campaign.sample', { bare: true })
  await app.page.reload()
  await expect(app.page).toHaveURL(/#\/\w/)
  await app.goto(route)
}

async function pick(page, name, typed) {
  const field = page.getByRole('combobox', { name, exact: true })
  await field.fill(typed)
  await field.press('Enter')
  await expect(field).toHaveAttribute('aria-expanded', 'false')
}

test('one attack is counted under every preset', async ({ app, page }) => {
  await openSample(app, '/odds')
  await pick(page, 'Attacker', 'Ogre')
  await pick(page, 'Target', 'Pip')
  // THAC0 17 and +2 against AC 5 need a 10.
  const hit = page.getByRole('row', { name: 'By the book' }).getByRole('cell').nth(2)
  await expect(hit).toHaveText('55%', { timeout: 60_000 })

  await page.getByRole('radio', { name: 'Brunborg' }).check()
  await page.getByText('Brunborg’s critical hits').click()
  // A 20 and then a 9 hit by 19: one attack in 400.
  await expect(
    page.getByRole('table', { name: 'critical hits' }).getByRole('row', { name: /^19 / })
  ).toContainText('0.25%')
  await app.expectAccessible()
})

test('a simulation is cancelled, run, compared and read, and changes nothing', async ({ app, page }) => {
  await openSample(app, '/odds?fight=')
  const before = await app.call('campaign.status')
  const [runs, outcome] = [page.getByLabel('Runs'), page.getByRole('region', { name: 'Outcome' })]
  const progress = page.getByRole('progressbar', { name: 'Fighting it out' })

  await runs.fill('100000')
  await runs.press('Enter')
  await expect(progress).toHaveAttribute('value', /\d/, { timeout: 30_000 })
  // The track is the dark theme's line, #3f3831.
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(progress).toHaveCSS('background-color', 'rgb(63, 56, 49)')
  await page.emulateMedia({ colorScheme: 'light' })
  await expect(outcome).toContainText(/So far: [\d,]+ runs/)
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(progress).toBeHidden()
  await expect(outcome).toBeHidden()

  await runs.fill('200')
  await page.getByLabel('Compare with').selectOption({ label: 'All three' })
  await page.getByRole('button', { name: 'Simulate' }).click()
  await expect(outcome).toContainText('200 runs from seed 1', { timeout: 60_000 })
  const { shownFightId: fightId } = await app.call('odds.choices')
  const [{ victory }] = await app.call('odds.simulate', {
    job: 'check',
    fightId,
    runs: 200,
    variants: [{ rules: 'all' }]
  })
  await expect(outcome.getByRole('row', { name: 'All three' })).toContainText(
    `${Math.round(victory.value * 200) / 2}%`
  )

  await expect(outcome.getByRole('row', { name: 'Difference' })).toContainText('in 100')
  await expect(outcome.getByRole('group', { name: 'What changes' })).toContainText(
    /Deaths rise from [\d.]+% to [\d.]+%/
  )

  await page.getByRole('button', { name: 'A clean victory' }).click()
  await expect(page.getByRole('region', { name: 'One run' })).toContainText('Nobody in the party dies.')
  await expect(page.getByRole('list', { name: 'Log of the run' })).toContainText('Round 1 begins')
  await app.expectAccessible()
  expect(await app.call('campaign.status')).toEqual(before)
})

test('a comparison says who starts down, and starts them rested when asked @soak', async ({ app, page }) => {
  await openSample(app, '/odds?fight=')
  const { shownFightId: fightId } = await app.call('odds.choices')
  const { cards } = await app.call('fight.view')
  const targetIds = [cards.find(({ name }) => name === 'Ragna').id]
  await app.call('fight.apply', {
    fightId,
    action: { kind: 'damage', actorIds: targetIds, targetIds, choices: { amount: '20' } },
    overrule: true
  })

  await page.getByLabel('Runs').fill('100')
  await page.getByLabel('Compare with').selectOption({ label: 'Grenier' })
  await page.getByRole('button', { name: 'Simulate' }).click()
  const warning = page.getByRole('status', { name: 'Who starts down' })
  await expect(warning).toContainText(/Ragna \(.+ hp\) starts down under Grenier/, { timeout: 60_000 })
  await app.expectAccessible()
  await warning.getByRole('button', { name: 'Start everyone rested' }).click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText(
    '100 runs from seed 1, everyone rested'
  )
  await expect(warning).toBeHidden()
})

test('a chart is compared with its copy, which changes nothing', async ({ app, page }) => {
  await openSample(app, '/odds?fight=')
  await app.call('chart.copy', { key: 'brunborg-criticals' })
  await page.getByLabel('Runs').fill('40')
  await page.getByLabel('Compare with').selectOption({ label: 'Another chart' })
  await pick(page, 'Its other version', 'copy')
  await expect(page.getByRole('combobox', { name: 'Its other version' })).toHaveValue(/\(copy\)$/)
  await page.getByRole('button', { name: 'Simulate' }).click()
  await expect(page.getByRole('group', { name: 'What changes' })).toContainText(
    'Deaths show no clear change',
    { timeout: 60_000 }
  )
})

test('a campaign with no fight is told to prepare one', async ({ app, page }) => {
  await app.newCampaign()
  await app.goto('/odds?fight=')
  await page.getByRole('button', { name: 'Prepare a fight' }).click()
  await expect(page).toHaveURL(/#\/fight/)
})
