import { expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { by, called, ledgerCampaign, saved } from '../../testing/testLedger'

const chronicle = async (app) =>
  (
    await saved(app, 'history.export', { filter: {}, format: 'markdown', edition: 'players' })
  ).bytes.toString()

async function printed(app, edition) {
  const { bytes } = await saved(app, 'print.deliver', {
    order: { document: 'ledger', edition },
    settings: {}
  })
  return (await readPdf(bytes)).text
}

it('keeps secret payments, debts and dues from the players, and all that comes of them', async () => {
  const app = await ledgerCampaign()
  const hob = await app.recruit('Hob', { gp: 1 })
  const [baron, secret] = [called('Baron'), true]
  const wage = { payer: baron, payee: by(hob), amount: '5', repeats: 'days', every: 30 }
  const due = await app.ask('addDue', { ...wage, name: 'Spying', secret })
  await app.pass(30)
  await app.call('calendar.set', { day: 60 })
  await app.ask('pay', { from: hob, to: baron, amount: '9', reason: 'Poison', ifShort: 'owe', secret })
  const debt = await app.ask('addDebt', {
    debtor: baron,
    creditor: by(hob),
    amount: '4',
    reason: 'Hush',
    secret
  })
  await app.ask('repay', { id: debt, amount: '1' })
  await app.ask('forgive', { id: debt })
  await app.ask('endDue', { id: due })
  await app.ask('pay', { from: hob, amount: '1', reason: 'Ale' })

  const [told, players] = [await chronicle(app), await printed(app, 'players')]
  for (const text of [told, players]) {
    expect(text).toContain('Ale')
    expect(text).not.toMatch(/Baron|Spying|Poison|Hush|Secret/)
  }
  expect(players).toContain('need not add up')
  expect(await printed(app, 'dm')).toContain('{Secret: Spying}')
})

it('marks a secret reason for the DM, and leaves no trace of it or of an unknown page for the players', async () => {
  const app = await ledgerCampaign()
  const [ann, lich] = [await app.recruit('Ann', { gp: 10 }), await app.page('The Lich')]
  await app.ask('pay', { from: ann, to: by(lich), amount: '1', reason: 'Alms %%a bribe%%' })
  await app.ask('addDebt', { debtor: by(ann), creditor: by(lich), amount: '5', reason: '%%her soul%%' })
  await app.call('things.add', { holderId: lich, text: '3 gp' })
  expect(await chronicle(app)).toMatch(/something: Alms\..*owes 5 gp to something\./s)
  expect(await printed(app, 'dm')).toContain('Alms {Secret: a bribe}')
  expect((await saved(app, 'ledger.export', {})).bytes.toString()).toContain('Alms {Secret: a bribe}')
  expect(await printed(app, 'players')).not.toMatch(/Lich|bribe|soul/)

  await app.call('world.remove', { id: lich })
  expect(await chronicle(app)).toContain('pays 1 gp to something: Alms.')
  expect((await chronicle(app)) + (await printed(app, 'players'))).not.toMatch(/Lich|bribe|soul/)
})

it('keeps a deleted page’s last name in the ledger, and its payments in the chronicle', async () => {
  const app = await ledgerCampaign()
  const [ann, id] = [await app.recruit('Ann', { gp: 10 }), await app.page('Reeve')]
  await app.call('world.meet', { id })
  await app.ask('repay', { id: await app.ask('addDebt', { debtor: by(ann), creditor: by(id), amount: '5' }) })
  await app.call('world.edit', { id, title: 'Baron' })
  await app.call('world.remove', { id })
  expect((await app.lines()).at(-1).other.name).toBe('Baron')
  expect((await app.ask('settled'))[0].creditor.name).toBe('Baron')
  expect(await chronicle(app)).toContain('Ann pays 5 gp to Baron, in full.')
})

it('leaves a thing with a person, and not at one', async () => {
  const app = await ledgerCampaign()
  const hob = await app.recruit('Hob')
  const toId = await app.call('world.create', { title: 'Baron', folder: 'People' })
  const { id } = await app.call('things.add', { holderId: hob, text: 'bell' })
  await app.call('things.give', { holderId: hob, id, toId })
  expect(await chronicle(app)).toContain('Hob leaves a bell with someone.')
})
