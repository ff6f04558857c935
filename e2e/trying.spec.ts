import { expect, test } from './support'

const SHIELD_BLOCK = {
  key: 'shield-block',
  name: 'Shield block',
  counters: [{ id: 'blocks', name: 'blocks', lasts: 'fight' }],
  parts: [
    {
      when: 'takingDamage',
      conditions: [
        { kind: 'gear', gear: 'shield' },
        { kind: 'compare', left: 'damage', is: '>=', right: '4' }
      ],
      effects: [
        {
          kind: 'offer',
          text: 'Take it on the shield',
          yes: [
            { kind: 'number', how: 'subtract', amount: '3' },
            { kind: 'counter', counter: 'blocks' }
          ]
        }
      ]
    }
  ]
}

async function type(page, faces) {
  const die = page.getByRole('complementary').locator('[data-takes-digits]')
  await die.fill(faces)
  await die.press('Enter')
}

/** Pictures are taken only for a person to look at. */
const look = (app, stem) =>
  process.env.CRITBOOK_PICTURES && app.photograph(`${process.env.CRITBOOK_PICTURES}/${stem}`)

test('a rule is tried in an empty campaign, and a kept example is flagged when an edit breaks it', async ({
  app,
  page
}) => {
  await app.newCampaign()
  const id = await app.call('ownRules.add', { rule: SHIELD_BLOCK })
  await app.call('ownRules.switch', { id, on: false })
  await app.goto(`/workshop/${id}`)
  const pane = page.getByRole('complementary', { name: 'Trying the rule' })
  const [why, outcome] = [
    pane.getByRole('group', { name: 'Part 1' }),
    pane.getByRole('region', { name: 'Outcome' })
  ]

  await expect(pane.getByPlaceholder('d20')).toBeVisible()
  await look(app, 'first')
  await type(page, '18')
  await expect(pane.getByPlaceholder('d8')).toBeFocused()
  await type(page, '2')
  await expect(why).toContainText('A requirement was not met.')
  await expect(why).toContainText('(2 against 4)')

  await pane
    .getByRole('button', { name: /^Change .*2$/ })
    .last()
    .click()
  await type(page, '7')
  await expect(why).toContainText('Its offer was declined.')
  await pane.getByRole('checkbox', { name: /Take it on the shield/ }).check()
  await expect(outcome).toContainText('Hero: hit points 20 → 16')
  await look(app, 'tried')
  await app.expectAccessible()

  await pane.getByText('Hero', { exact: true }).first().click()
  await pane.getByLabel('Hit points').first().fill('10')
  await page.keyboard.press('Enter')
  await expect(outcome).toContainText('Hero: hit points 10 → 6')
  await look(app, 'cast')
  await page.reload()
  await expect(outcome).toContainText('Hero: hit points 10 → 6')

  await pane.getByLabel('Keep it with the rule as').fill('A blow of 7')
  await page.keyboard.press('Enter')
  const kept = pane.getByRole('region', { name: 'Kept examples' })
  await expect(kept).toContainText('Holds')

  const { rule } = await app.call('ownRules.get', { id })
  rule.parts[0].effects[0].yes[0].amount = '5'
  await app.call('ownRules.save', { id, rule })
  await expect(outcome).toContainText('Hero: hit points 10 → 8')
  await expect(kept.getByRole('row', { name: /hit points/ }).getByRole('cell')).toHaveText([
    '10 → 6',
    '10 → 8'
  ])
  await expect(page.getByRole('list', { name: 'Running order' })).toContainText('Broken example')
  await kept.scrollIntoViewIfNeeded()
  await look(app, 'broken')
  await kept.getByRole('button', { name: 'Accept the new outcome' }).click()
  await expect(kept).toContainText('Holds')
  await expect(page.getByRole('list', { name: 'Running order' })).not.toContainText('Broken example')
  expect(await app.call('party.list')).toEqual([])

  await pane.getByText('What it does').click()
  await expect(pane).toContainText('No fight to try it in')
})

test('a fight is simulated with and without a rule, and the odds of an attack are marked as sampled @soak', async ({
  app,
  page
}) => {
  await app.call('campaign.sample', { bare: true })
  await page.reload()
  await expect(page).toHaveURL(/#\/\w/)
  const id = await app.call('ownRules.add', { rule: SHIELD_BLOCK })
  await app.goto(`/workshop/${id}`)
  const pane = page.getByRole('complementary', { name: 'Trying the rule' })
  await pane.getByText('What it does').click()
  await pane.getByRole('button', { name: 'Simulate' }).click()
  await expect(pane).toContainText(/It fired [\d.]+ times a fight/, { timeout: 90_000 })
  await expect(pane.getByRole('rowgroup').filter({ hasText: 'hit points lost' })).toContainText(
    /[\d.]+ fewer a fight, give or take [\d.]+/
  )
  await look(app, 'does')
  await app.expectAccessible()

  await app.goto('/odds')
  await expect(page.getByText(/“This campaign” is sampled from/)).toBeVisible({ timeout: 90_000 })
  await look(app, 'odds')
})
