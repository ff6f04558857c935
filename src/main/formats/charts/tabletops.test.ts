import { describe, expect, it } from 'vitest'
import { readBriefly } from '../../testing/readChartText'

const table = (name, results, more = {}) => ({ name, results, ...more })
const hits = table('Hits', [
  { range: [1, 3], text: 'Nick' },
  { range: [4, 6], text: 'Gash' }
])
const misses = table('Misses', [
  { range: [1, 3], name: 'Slip' },
  { range: [4, 6], description: '<p>Fall</p>' }
])

describe('Foundry', () => {
  it.each([
    ['a list', JSON.stringify([hits, misses])],
    ['a compendium’s lines', `${JSON.stringify(hits)}\n${JSON.stringify(misses)}\n`],
    ['a code fence', `\`\`\`json\n${JSON.stringify([hits, misses], null, 1)}\n\`\`\``],
    ['a file with a comment', `// mine\n${JSON.stringify([hits, misses], null, 1)}`],
    ['a wrapper', JSON.stringify({ package: 'mine', items: [hits, misses] })]
  ])('reads tables in %s', async (_, text) => {
    expect(await readBriefly(text)).toMatchObject({
      brief: ['1..3 Nick / 4..6 Gash', '1..3 Slip / 4..6 Fall'],
      names: ['Hits', 'Misses']
    })
  })

  it.each([
    [{ name: 'Gash', description: '<p>It bleeds.</p><p>Badly.</p>' }, 'Gash: It bleeds.\nBadly.'],
    [{ text: '@UUID[Compendium.a.b]{Prone} for [[/r 1d4 # time]] rounds' }, 'Prone for 1d4 rounds'],
    [{ text: 'Take [[2d6[fire]]] and &Reference[prone]' }, 'Take 2d6[fire] and prone'],
    [{ text: 'AC < 5 <script>x()</script>' }, 'AC < 5']
  ])('gives %j as plain text', async (result, text) => {
    expect((await readBriefly(JSON.stringify(table('T', [{ ...result, range: [1, 1] }])))).brief).toEqual([
      `1 ${text}`
    ])
  })

  it('counts weights only where there are no ranges, and says so', async () => {
    const { brief, said } = await readBriefly(
      JSON.stringify(table('T', [{ text: 'Nick', weight: 3 }, { text: 'Gash' }]))
    )
    expect(brief).toEqual(['1..3 Nick / 4 Gash'])
    expect(said).toMatch(/weights/)
  })

  it('takes dice from the rolls when the formula is none', async () => {
    expect((await readBriefly(JSON.stringify({ ...hits, formula: '4' }))).charts[0].dice).toBe('1d6')
  })
})

describe('Fantasy Grounds', () => {
  const row = (id, from, to, ...results) =>
    `<id-0000${id}><fromrange type="number">${from}</fromrange><results>${results.map((text, at) => `<id-0000${at + 1}><result type="string">${text}</result><resultlink type="windowreference"><class /><recordname /></resultlink></id-0000${at + 1}>`).join('')}</results><torange type="number">${to}</torange></id-0000${id}>`
  const xml = (labels, ...rows) =>
    `<?xml version="1.0" encoding="iso-8859-1"?>\n<root version="4"><tables><category name="Mine"><id-00001><dice type="dice">d6,d6</dice>${labels.map((label, at) => `<labelcol${at + 1} type="string">${label}</labelcol${at + 1}>`).join('')}<name type="string">Crits</name><tablerows>${rows.join('\n')}</tablerows></id-00001></category></tables></root>`

  it('reads rows in the order of their rolls, a single roll having 0 for its upper end', async () => {
    const { brief, charts } = await readBriefly(
      xml([], row(1, 12, 0, 'Dead'), row(2, 2, 11, 'Nick &amp; D&#248;d'))
    )
    expect(brief).toEqual(['2..11 Nick & Død / 12 Dead'])
    expect(charts[0]).toMatchObject({ name: 'Crits', dice: '2d6' })
  })

  it('joins columns that are parts of a result, and parts those that are alternatives', async () => {
    expect((await readBriefly(xml(['Name', 'Effect'], row(1, 2, 12, 'Nick', 'Stings')))).brief).toEqual([
      '2..12 Nick: Stings'
    ])
    expect((await readBriefly(xml(['Slashing', 'Piercing'], row(1, 2, 12, 'Cut', 'Stab')))).brief).toEqual([
      '2..12 Cut',
      '2..12 Stab'
    ])
  })

  it('refuses a file that is cut short', async () => {
    await expect(readBriefly(xml([], row(1, 2, 12, 'Nick')).slice(0, -60))).rejects.toThrow(/cut short/)
  })

  it('expands no entity of the file’s own', async () => {
    const text = xml([], row(1, 2, 12, '&word;')).replace(
      '<root',
      '<!DOCTYPE root [<!ENTITY word "expanded">]><root'
    )
    expect((await readBriefly(text)).brief).toEqual(['2..12 &word;'])
  })
})

describe('Roll20', () => {
  it('reads several tables, text with hyphens, missing weights and avatars', async () => {
    const lines = [
      '!import-table --Hits --hide',
      '!import-table-item --Hits ---2 to hit -- at once --2 --https://example.invalid/a.png',
      '!import-table-item --Misses --Slip',
      '!import-table-item --Hits --7 --1 --',
      '!import-table-item --Hits --Never --0 --',
      'hello'
    ]
    const { brief, said } = await readBriefly(lines.join('\n'))
    expect(brief).toEqual(['1..2 -2 to hit -- at once / 3 7', '1 Slip'])
    expect(said).toMatch(/Never/)
    expect(said).toMatch(/Line 6.*hello/)
  })
})
