import { expect, it } from 'vitest'
import { readPdf } from '../../testing/readPdf'
import { testHistory } from '../../testing/testHistory'
import { testPng } from '../../testing/testPictures'

const BODY =
  'Ask [[Hesk|the witch]]. %%She lies.%%\n\n- [ ] Toll\n- [x] Mill\n\n> [!secret] The cellar\n> Bones.'

it('prints a page for the DM with links as words, boxes for tasks, and its secrets marked', async () => {
  const { run, delivered } = testHistory()
  const page = run('world.create', { title: 'Reedwater', body: BODY })
  await run('print.deliver', { order: { document: 'page', page } })
  expect((await readPdf(delivered[0].bytes)).text).toContain(
    'Ask the witch. {Secret: She lies.} ☐ Toll ☑ Mill Secret, not for the players: The cellar Bones.'
  )
  await expect(
    run('print.deliver', { order: { document: 'page', page, edition: 'players' } })
  ).rejects.toThrow('not known')
})

it('prints a PNG, and a caption for a damaged one or another format', async () => {
  const { run, delivered } = testHistory()
  const files = { 'a.png': testPng(), 'b.png': testPng(8, 9), 'c.svg': Buffer.from('<svg/>') }
  for (const [name, bytes] of Object.entries(files))
    run('world.addPicture', { name, base64: bytes.toString('base64') })
  const page = run('world.create', {
    title: 'Maps',
    body: '![[a.png|Whole]] ![[b.png|Torn]] ![[c.svg|Drawn]]'
  })
  await run('print.deliver', { order: { document: 'page', page } })
  const { text } = await readPdf(delivered[0].bytes)
  expect(text).toContain('[picture: Torn] [picture: Drawn]')
  expect(text).not.toContain('Whole')
  expect(delivered[0].bytes.includes('/Subtype /Image')).toBe(true)
})

it('marks a secret that opens on a note’s first line, in the DM’s highlights and Markdown', async () => {
  const { run, delivered } = testHistory()
  for (const text of ['> [!secret]\n> Bones.', 'Met [[Hesk]] %%who\nlies%%']) run('history.addNote', { text })
  await run('history.chronicle', { filter: { highlights: true }, job: 'test' })
  expect((await readPdf(delivered[0].bytes)).text).toMatch(
    /Secret, not for the players Bones\. Met Hesk \{Secret: who.* lies\}/
  )
  await run('history.export', { filter: {}, format: 'markdown', job: 'test' })
  expect(delivered[1].text).toContain('> Met Hesk {Secret: who\n  > lies}')
})
