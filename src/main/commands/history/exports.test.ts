import MarkdownIt from 'markdown-it'
import { parse } from 'csv-parse/sync'
import { expect, it } from 'vitest'
import { recordedFacts } from '@shared/history/history'
import { VOLUME_LINES } from '../../print/chronicle'
import { fights } from '../../store/kinds'
import { outsideMargins, readPdf } from '../../testing/readPdf'
import { testHistory } from '../../testing/testHistory'

const ODD = '=SUM(A1) <b>*Grim*</b>, "the [axe](x)"'

function played() {
  const table = testHistory()
  const { campaign, run, log, act } = table
  const ragna = table.addCharacter('Ragna')
  const session = run('calendar.startSession', { number: 14, attendance: [ragna.characterId] })
  const fightId = act(() => campaign.add(fights, { name: 'The ford' })).id
  const inFight = (draft) => log({ fightId, round: 1, actor: ragna, result: 'hit', ...draft })
  const first = inFight({ summary: ODD, damage: 8 })
  const second = inFight({ summary: 'Never was.', damage: 50 })
  inFight({ summary: 'Taken back.', damage: 99 })
  campaign.step('undo')
  run('history.correct', { id: first, facts: recordedFacts({ result: 'hit', damage: 5 }) })
  run('history.correct', { id: second, facts: null })
  run('history.annotate', { id: first, starred: true, note: 'What a swing' })
  run('calendar.addJournal', {
    number: 3,
    date: '2019-03-24',
    notes:
      '# Bjørn’s tale\n\n1. one **troll**\n2. two\n\n| Loot | gp |\n|-|-|\n| Ring | 40 |\n\n```\nunclosed'
  })
  const save = async (command, input) => {
    await run(command, { filter: {}, job: 'job', ...input })
    return table.delivered.at(-1)
  }
  return { ...table, session, fightId, save }
}

it('writes CSV whose figures add up and whose text is not a formula', async () => {
  const { save, fightId } = played()
  const { name, text } = await save('history.export', {
    format: 'csv',
    filter: { fightId, kinds: ['attack'] }
  })
  expect(name).toBe('Campaign history.csv')
  expect(parse(text, { columns: true, bom: true })).toMatchObject([
    {
      summary: `'${ODD}`,
      damage: '5',
      status: 'corrected',
      game_session: '14',
      fight: 'The ford',
      note: 'What a swing'
    },
    { summary: 'Never was.', damage: '', status: 'void' }
  ])
})

it('writes JSON with every entry as the list gives it', async () => {
  const { save, run } = played()
  const { entries } = JSON.parse((await save('history.export', { format: 'json' })).text)
  expect(entries).toHaveLength(6)
  expect(entries).toEqual(run('history.list', { order: 'oldest' }).entries)
})

it('writes Markdown in which sentences stay text and a journal cannot swallow what follows', async () => {
  const html = new MarkdownIt({ html: true }).render(
    (await played().save('history.export', { format: 'markdown' })).text
  )
  expect(html).toContain('=SUM(A1) &lt;b&gt;*Grim*&lt;/b&gt;, &quot;the [axe](x)&quot;')
  expect(html).toMatch(
    /<h2>Game session 3<\/h2>.*<strong>troll<\/strong>.*<h2>Game session 14<\/h2>.*<h3>The ford<\/h3>/s
  )
  expect(html).toContain('<s>Never was.</s>')
  expect(html).not.toContain('Taken back')
})

it('prints the chronicle, or one game session', async () => {
  const { save, session } = played()
  const whole = await readPdf((await save('history.chronicle')).bytes)
  for (const words of [
    '24 March 2019',
    'Bjørn’s tale',
    '1. one troll 2. two',
    'Ring 40',
    'With Ragna',
    ODD,
    'Corrected: damage 8 → 5',
    'Note: What a swing'
  ])
    expect(whole.text).toContain(words)
  expect(whole.text).not.toContain('Taken back')
  expect(outsideMargins(whole, 18)).toEqual([])

  const { name, bytes } = await save('history.chronicle', { filter: { gameSessionId: session } })
  expect(name).toBe('Campaign game session 14.pdf')
  expect((await readPdf(bytes)).text).not.toContain('troll')
})

it('parts a long chronicle into volumes between game sessions', async () => {
  const { run, delivered } = testHistory()
  // Blank lines count toward a volume's length and cost nothing to set.
  const notes = `Tale.${'\n'.repeat((VOLUME_LINES / 12) * 90)}End.`
  const all = Array.from({ length: 13 }, (_, index) => String(index + 1))
  for (const number of all) run('calendar.addJournal', { number: Number(number), date: '2020-01-01', notes })
  const first = await run('history.chronicle', { filter: {}, job: 'job' })
  const second = await run('history.chronicle', { filter: {}, job: 'job', volume: 2, after: first.next })
  expect(second.next).toBeNull()
  expect(delivered.map(({ name }) => name)).toEqual([
    'Campaign chronicle, volume 1.pdf',
    'Campaign chronicle, volume 2.pdf'
  ])
  const numbers = async ({ bytes }) => [
    ...new Set((await readPdf(bytes)).text.match(/(?<=Game session )\d+/g))
  ]
  expect(await Promise.all(delivered.map(numbers))).toEqual([all.slice(0, 12), ['13']])
})

it('streams a long export in pieces, while play goes on, and can be cancelled', async () => {
  const { campaign, context, act, run, log, delivered } = testHistory()
  act(() => Array.from({ length: 1500 }, () => campaign.log({ kind: 'round', summary: 'x'.repeat(200) })))
  const exporting = run('history.export', { filter: {}, format: 'json', job: 'one' })
  log({ summary: 'Meanwhile.' })
  await exporting
  expect(Math.max(...delivered[0].pieces.map(({ length }) => length))).toBeLessThan(70_000)
  expect(JSON.parse(delivered[0].text).entries).toHaveLength(1501)

  const cancelled = run('history.export', { filter: {}, format: 'json', job: 'two' })
  context.jobs.cancel('two')
  await expect(cancelled).rejects.toThrow('Cancelled')
})

it('refuses to save an empty selection', () => {
  expect(() => testHistory().run('history.export', { filter: {}, format: 'csv', job: 'job' })).toThrow(
    'nothing to save'
  )
})

it('gives a game session that was entered later the date when it was played, everywhere', async () => {
  const { run, save, session, log } = played()
  run('calendar.editSession', { id: session, date: '2020-12-18' })
  log({ summary: 'Later.' })
  const filter = { gameSessionId: session }
  const { entries } = run('history.list', filter)
  expect(new Set(entries.map(({ playedOn }) => playedOn))).toEqual(new Set(['2020-12-18']))
  expect((await save('history.export', { format: 'markdown', filter })).text).toContain('18 December 2020')
  const { text } = await save('history.export', { format: 'csv', filter })
  const [row] = parse(text, { columns: true, bom: true })
  expect([row.kind, row.played_on, new Date(row.at).getDate()]).toEqual(['session', '2020-12-18', 18])
})

it.each([
  '<script>alert(1)</script>',
  'A <img src=x onerror=y> b',
  '\\\\<b>',
  '```\nx\n```\n<hr>',
  '\t<i>\r<i>'
])('passes on no HTML from the notes %j', async (notes) => {
  const { run, save } = played()
  run('calendar.addJournal', { number: 4, date: '2019-04-01', notes })
  const { text } = await save('history.export', { format: 'markdown' })
  expect(new MarkdownIt({ html: true }).render(text)).toBe(new MarkdownIt({ html: false }).render(text))
})
