import { readPdf } from '../src/main/testing/readPdf'
import { testPng } from '../src/main/testing/testPictures'
import { openBareSample } from './fightScreen'
import { expect, test } from './support'

test.use({ viewport: { width: 1024, height: 700 } })

const ALDRIC = `---
known: true
image: "[[Aldric.png]]"
location: "[[Reedwater]]"
---
Lord of [[Reedwater]], and of every toll on the causeway. %%He owes the cult.%%

> [!secret] The cellar
> He keeps the bargemen there.

- [x] Offers 200 gold for the barges
- [ ] Has yet to pay`

/** The sample party meets the baron and kills the ogre's band, as fast as the dice allow. */
async function playSession(app) {
  await openBareSample(app)
  await expect(app.page.getByRole('button', { name: 'Player screen' })).toBeVisible()
  await app.call('calendar.startSession', {})
  await app.call('world.addPicture', { name: 'Aldric.png', base64: testPng(300).toString('base64') })
  await app.call('world.meet', { id: await app.call('world.create', { title: 'Reedwater', kind: 'place' }) })
  const baron = await app.call('world.create', { title: 'Baron Aldric', kind: 'person', body: ALDRIC })
  await app.call('world.meet', { id: baron })
  const { id: fightId } = (await app.call('fight.list')).find(({ name }) => name.includes('ogre'))
  await app.call('fight.show', { fightId })
  const apply = (action) => app.call('fight.apply', { fightId, action, rollAll: true, overrule: true })
  await apply({ kind: 'openRound' })
  for (let turn = 0; ; turn++) {
    const { party, foes } = Object.groupBy(
      (await app.call('fight.view')).cards.filter(({ out }) => !out),
      ({ side }) => side
    )
    if (!foes) break
    await apply({ kind: 'attack', actorIds: [party[turn % party.length].id], targetIds: [foes[0].id] })
  }
  await app.call('fight.end', { fightId })
  await app.page.reload()
  return baron
}

test('a recap is drafted, edited, kept, shown and printed without its secrets', async ({ app }) => {
  await playSession(app)
  const { page } = app
  const player = await app.playerScreen(() => page.getByRole('button', { name: 'Player screen' }).click())
  await page.getByRole('link', { name: 'Recap and plan' }).click()
  const [field, told] = [
    page.getByRole('textbox', { name: 'Recap' }),
    page.getByRole('region', { name: 'What the players get' })
  ]
  await expect(field).toContainText(
    'you came to Reedwater, where you met Baron Aldric. Then you fought an ogre and two wolves.'
  )
  await field.click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(' And it rained. %%He lied.%%')
  await page.getByRole('button', { name: 'Show the players' }).click()
  await expect(player.page.getByRole('article')).toContainText('And it rained.')
  expect(player.received.join()).not.toContain('He lied')
  await app.expectAccessible(player.page)

  await page.reload()
  await expect(field).toContainText('He lied.')
  await expect(told).not.toContainText('He lied')
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Draft again' }).click()
  await expect(field).not.toContainText('rained')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(field).toContainText('rained')
  await page.getByRole('button', { name: 'Put it away' }).click()
  await expect(player.page.getByText('when a fight begins')).toBeVisible()

  await told.getByRole('button', { name: 'Print' }).click()
  await expect(page.getByText('1 page', { exact: true })).toBeVisible()
  const { bytes } = await app.savedFile(() => page.getByRole('button', { name: 'Save PDF' }).click())
  const { text } = await readPdf(bytes)
  expect(text).toContain('And it rained.')
  expect(text).not.toContain('He lied')
})

test('a page is shown with its picture, and printed in either edition', async ({ app }) => {
  const id = await playSession(app)
  const { page } = app
  const player = await app.playerScreen(() => page.getByRole('button', { name: 'Player screen' }).click())
  await app.call('player.show', { shown: { kind: 'page', id } })
  await expect(player.page.getByRole('img', { name: 'Baron Aldric' })).toBeVisible()
  expect(player.received.join()).not.toMatch(/cellar|cult|Aldric\.png/)

  await page.reload()
  await app.goto(`/print?page=${id}`)
  const saved = async () => {
    await expect(page.getByText('1 page', { exact: true })).toBeVisible()
    const { bytes } = await app.savedFile(() => page.getByRole('button', { name: 'Save PDF' }).click())
    return (await readPdf(bytes)).text
  }
  expect(await saved()).toContain('Secret, not for the players: The cellar')
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Players’' }).click()
  expect(await saved()).not.toContain('cellar')
})

test('a plan is written, ticked off in play, and what is left carries over', async ({ app }) => {
  await app.newCampaign()
  const { page } = app
  await app.goto('/recap')
  await expect(page.getByText('Nothing to recap yet')).toBeVisible()
  await page.getByRole('button', { name: 'Plan the next game session' }).click()
  await page.getByRole('button', { name: 'Write a plan' }).click()
  await page
    .getByRole('textbox', { name: 'Plan for the next game session' })
    .fill('- [ ] The toll\n- [ ] The mill')
  await page.getByRole('button', { name: 'Finish' }).click()
  await expect.poll(async () => (await app.call('recap.plans')).next.body).toContain('The mill')

  await app.call('calendar.startSession', {})
  await page.reload()
  const [now, next] = ['this', 'the next'].map((which) =>
    page.getByRole('region', { name: `Plan for ${which} game session` })
  )
  await now.getByRole('checkbox', { name: 'The toll' }).check()
  await expect(next).not.toContainText('The toll')
  await expect(next).toContainText('The mill')
  await app.expectAccessible()
})
