import { describe, expect, it } from 'vitest'
import { readBriefly } from '../../testing/readChartText'
import { workbookOf, zipOf } from '../../testing/workbook'

const ONE = ['1..4 Nick / 5..9 Gash / 10 Dead']
const THREE = ['1 Nick / 2 Gash / 3 Dead']
const pipes = (header, ...rows) => [header, header.replace(/[^|]+/g, '---'), ...rows].join('\n')

describe('rolls', () => {
  it.each([
    ['a first row that lost its tab', '1-4 Nick\n5-9\tGash\n10\tDead', ONE],
    ['a middle row that lost its comma', 'Roll,Result\n1-4,Nick\n5-9 Gash\n10,Dead', ONE],
    [
      'a row of a pipe table that lost a pipe',
      pipes('| d10 | Result |', '| 1-4 | Nick |', '| 5-9 Gash |', '| 10 | Dead |'),
      ONE
    ],
    [
      'a row of three cells that lost its first tab',
      'd4\tResult\tDamage\n1-2\tNick\t1d4\n3-4 Gash\t1d6',
      ['1..2 Nick. Damage: 1d4 / 3..4 Gash. Damage: 1d6']
    ],
    [
      'lists of rolls in quoted cells',
      'd6,Result\n"1, 3, 5",Odd\n"2, 4 or 6",Even',
      ['1 Odd / 2 Even / 3 Odd / 4 Even / 5 Odd / 6 Even']
    ],
    ['lists of spans', 'd8\tResult\n1-2, 7\tFord\n3-6; 8\tHill', ['1..2 Ford / 3..6 Hill / 7 Ford / 8 Hill']],
    [
      'lists of rolls in running text',
      '1, 4: Ford\n2-3: Hill\n5, 7: Wood\n6: Bog',
      ['1 Ford / 2..3 Hill / 4 Ford / 5 Wood / 6 Bog / 7 Wood']
    ],
    ['lists of rolls with no colon', '1, 2 Head wound\n3, 4 Arm', ['1..2 Head wound / 3..4 Arm']],
    [
      'lists of rolls from both ends',
      '2, 12 Head\n3, 4, 11 Arm\n5-10 Body',
      ['2 Head / 3 Arm / 4 Arm / 5..10 Body / 11 Arm / 12 Head']
    ],
    ['results that begin with a number', '1, 4 Goblins\n2, 3 Orcs', ['1 4 Goblins / 2 3 Orcs']],
    [
      'rolls that start again for each location',
      'Location,Roll,Result\nChest,1-6,Bruise\nArm,1-3,Numb\nArm,4-6,Broken',
      ['1..6 Bruise', '1..3 Numb / 4..6 Broken']
    ],
    [
      'a natural roll in a table',
      'd20,Result\n1 (nat),Trip\n2-19,Hit\n20 (natural),Crit',
      ['1 Trip / 2..19 Hit / 20 Crit']
    ],
    ['a natural roll in a list', '1 (nat) Trip\n2-19 Hit\n20 (nat): Crit', ['1 Trip / 2..19 Hit / 20 Crit']],
    [
      'chances that add up',
      'Result,Chance\nNick,50%\nGash,30%\nDead,20%',
      ['1..50 Nick / 51..80 Gash / 81..100 Dead']
    ],
    [
      'chances that climb',
      'Chance;Result\n50 %;Nick\n80 %;Gash\n100 %;Dead',
      ['1..50 Nick / 51..80 Gash / 81..100 Dead']
    ],
    ['chances with a half', 'Chance\tResult\n87.5%\tNick\n12.5%\tDead', ['1..875 Nick / 876..1000 Dead']],
    [
      'chances beside the rolls',
      'd4,Result,Chance\n1-3,Nick,75%\n4,Dead,25%',
      ['1..3 Nick. Chance: 75% / 4 Dead. Chance: 25%']
    ],
    [
      'a bonus that rises with the roll',
      'Strength,Hit roll,Result\n3-5,-1,Weak\n6-15,0,Fair\n16-18,+1,Strong',
      ['3..5 Hit roll: -1. Weak / 6..15 Hit roll: 0. Fair / 16..18 Hit roll: +1. Strong']
    ],
    [
      'one overlap beside a column that repeats',
      'd10,Result,Grade\n1-3,A,Minor\n4-6,B,Minor\n6-8,C,Major\n9-10,D,Major',
      ['1..3 A. Grade: Minor / 4..6 B. Grade: Minor / 6..8 C. Grade: Major / 9..10 D. Grade: Major']
    ]
  ])('reads %s', async (_, text, charts) => {
    expect((await readBriefly(text)).brief).toEqual(charts)
  })

  it('reads cells that a workbook shows as percentages', async () => {
    const share = (percent) => ({ percent })
    const book = workbookOf({
      Ends: [
        ['From', 'To', 'Result'],
        [share(1), share(7), 'Nick'],
        [share(8), share(100), 'Gash']
      ],
      Chances: [
        ['Result', 'Chance'],
        ['Slip', share(29)],
        ['Fall', share(71)]
      ],
      Beside: [
        ['d2', 'Result', 'Bleeds'],
        [1, 'Nick', share(5)],
        [2, 'Gash', share(50)]
      ]
    })
    expect((await readBriefly(book)).brief).toEqual([
      '1..7 Nick / 8..100 Gash',
      '1..29 Slip / 30..100 Fall',
      '1 Nick. Bleeds: 5% / 2 Gash. Bleeds: 50%'
    ])
  })

  it('reads shared and formatted strings, formulas, and a cell in the last row and column', async () => {
    const cells =
      '<row><c t="n"><f>0+1</f><v>1</v></c><c t="s"><v>0</v></c></row><row r="2"><c r="A2"><v>2</v></c><c r="B2" t="str"><f>X</f><v>Gash &amp; all</v></c></row><row r="1048576"><c r="XFD1048576" t="s"><v>1</v></c></row>'
    const book = zipOf({
      'xl/workbook.xml': '<x:workbook><x:sheet name="Hits" r:id="a"/></x:workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Target="/xl/worksheets/a.xml"/></Relationships>',
      'xl/sharedStrings.xml':
        '<sst><si><r><t>Ni</t></r><r><t>ck</t></r><rPh><t>aid</t></rPh></si><si><t>stray</t></si></sst>',
      'xl/worksheets/a.xml': `<worksheet><sheetData>${cells}</sheetData></worksheet>`
    })
    expect(await readBriefly(book)).toMatchObject({
      brief: ['1 Nick / 2 Gash & all'],
      charts: [{ legend: 'stray' }]
    })
  })
})

describe('lists without rolls', () => {
  it.each([
    ['bare words', 'Nick\nGash\nDead', THREE],
    ['a title with a colon', 'Wounds:\nNick\nGash\nDead', THREE],
    ['a title that stands apart', 'Wounds\n\nNick\nGash\nDead', THREE],
    ['a heading', '# Wounds\nNick\nGash\nDead', THREE],
    ['empty lines between', 'Nick\n\nGash\n\nDead', THREE],
    [
      'two lists',
      'Hits:\nNick\nGash\nDead\n\nMisses:\nSlip\nTrip\nFall',
      [...THREE, '1 Slip / 2 Trip / 3 Fall']
    ],
    [
      'commas in every line',
      'A goat, eating.\nA cart, broken.\nA crow, dead.',
      ['1 A goat, eating. / 2 A cart, broken. / 3 A crow, dead.']
    ],
    [
      'numbers that are no rolls',
      'A goat\n2-8 goblins\nA cart\n12 Monks\nA crow',
      ['1 A goat / 2 2-8 goblins / 3 A cart / 4 12 Monks / 5 A crow']
    ],
    ['a table of one column', pipes('| Wound |', '| Nick |', '| Gash |', '| Dead |'), THREE],
    ['rolls within its one column', pipes('| Wound |', '| 1-4 Nick |', '| 5-9 Gash |', '| 10 Dead |'), ONE],
    [
      'a web page’s table of one column',
      '<table><tr><th>Wound<tr><td>Nick<tr><td>Gash<tr><td>Dead</table>',
      THREE
    ],
    ['a workbook of one column', workbookOf({ Wounds: [['Nick'], ['Gash'], ['Dead']] }), THREE]
  ])('reads %s', async (_, text, charts) => {
    expect((await readBriefly(text)).brief).toEqual(charts)
  })

  it('says that a first line may be a title', async () => {
    expect((await readBriefly('Wounds\nNick\nGash\nDead')).said).toMatch(/“Wounds” was taken as a result/)
  })

  it('finds none in wrapped prose', async () => {
    const prose =
      'The party came down from the\nhills at dusk. Nobody had eaten\nsince the ford, and the mule\nwas lame.'
    expect((await readBriefly(prose)).charts).toEqual([])
  })

  it('numbers the rows of any table when the DM says so', async () => {
    const text = 'Name,Effect\nNick,Stings\nGash,Bleeds'
    expect((await readBriefly(text)).charts).toEqual([])
    expect((await readBriefly(text, { columns: [['numbered', 'text']] })).brief).toEqual([
      '1 Nick: Stings / 2 Gash: Bleeds'
    ])
  })
})

describe('names', () => {
  it.each([
    ['d2,Door sounds\n1,Drip\n2,Snore', ['Door sounds']],
    ['d2,Result\n1,Drip\n2,Snore', ['Imported chart']],
    [pipes('| d2 Door sounds | Result |', '| 1 | Drip |', '| 2 | Snore |'), ['Door sounds']],
    [
      `# Crypt\n${pipes('| d1 | Sounds |', '| 1 | Drip |')}\n\n${pipes('| d1 | Smells |', '| 1 | Rot |')}`,
      ['Crypt: Sounds', 'Crypt: Smells']
    ],
    [`${pipes('| d2 | Result |', '| 1 | Drip |', '| 2 | Snore |')}\n^door-sounds`, ['Door sounds']],
    ['Cellar\nTags: damp\n1 Cask\n2 Rat', ['Cellar']],
    ['d2 Cellar\nRoll when it is searched\n1 Cask\n2 Rat', ['Cellar']]
  ])('names %j', async (text, names) => {
    expect((await readBriefly(text)).names).toEqual(names)
  })
})

describe('Homebrewery', () => {
  it('gives a cell that spans to each roll and column', async () => {
    const text =
      '| d3 | Edge | Blunt |\n|:--10%--:|:-|:-|\n| 1 | Nothing ||\n| 2 | Gash | Bruise |\n| 3 | ^| Crush |'
    expect((await readBriefly(text)).brief).toEqual([
      '1 Nothing / 2 Gash / 3 Gash',
      '1 Nothing / 2 Bruise / 3 Crush'
    ])
  })

  it('joins the lines of one tall cell, and reads headings that are two rows tall', async () => {
    const text =
      '| d2 | Wound ||\n| ^| Edge | Blunt |\n|-|-|-|\n| 1 | A nick | Bruise |\n| ^| on the ear ^| ^|\n| 2 | Gash | Crush |'
    const { brief, charts } = await readBriefly(text)
    expect(brief).toEqual(['1 A nick on the ear / 2 Gash', '1 Bruise / 2 Crush'])
    expect(charts[0].dice).toBe('1d2')
  })

  it('says a result once where an empty last cell is written “||”', async () => {
    expect((await readBriefly('|d2|Result|Notes|\n|-|-|-|\n|1|Nick||\n|2|Gash|Bleeds|')).brief).toEqual([
      '1 Nick / 2 Gash. Notes: Bleeds'
    ])
  })
})

it('undoes Roll20’s escapes', async () => {
  const item = (text) => `!import-table-item --Hits --${text} --1 --`
  const lines = [
    'Ouch[TABLEEXPORT:ESCAPE] again',
    'Half<%%-%%>dead',
    'Take <%%91%%><%%91%%>1d4<%%93%%><%%93%%>'
  ].map(item)
  expect((await readBriefly(lines.join('\n'))).brief).toEqual(['1 Ouch -- again / 2 Half--dead / 3 Take 1d4'])
})

it.each([
  ['1 Heavy bleed-\ning starts\n2 Gash', 'Heavy bleeding starts', 'bleeding'],
  ['1 A two-\nhanded swing\n2 Gash', 'A two-handed swing', 'two-handed'],
  ['1 Your sword-\narm aches\n2 Your sword-arm breaks', 'Your sword-arm aches', 'sword-arm'],
  ['1 Hit on the back-\nbone\n2 Backbone breaks', 'Hit on the backbone', 'backbone']
])('mends a word broken at a line’s end in %j, and says how', async (text, row, word) => {
  const { charts, said } = await readBriefly(text)
  expect(charts[0].rows[0].text).toBe(row)
  expect(said).toContain(`“${word}”`)
})

describe('body parts', () => {
  const text =
    'Body part,Roll,Result\nChest,1-3,Nick\n,4-6,Gash\nLeft arm,1-6,Cut\nRight arm,1-6,Slash\nTail,1-6,Docked'
  const parts = ({ charts }) =>
    charts.map(({ name, rows }) => [name, ...rows.map(({ bodyPart, text }) => `${bodyPart} ${text}`)])

  it('maps those that it can, and keeps the others as charts of their own', async () => {
    const read = await readBriefly(text, { fileName: 'Cuts' })
    expect(parts(read)).toEqual([
      ['Cuts', 'torso Nick', 'torso Gash', 'arm Cut'],
      ['Cuts: Right arm', 'null Slash'],
      ['Cuts: Tail', 'null Docked']
    ])
    expect(read.bodyParts.map(({ written, part }) => `${written} ${part}`)).toEqual([
      'Chest torso',
      'Left arm arm',
      'Right arm null',
      'Tail null'
    ])
    expect(read.said).toMatch(/“Chest” was read as the torso[^]*“Tail” is not a body part/)
  })

  it('follows the DM’s answer', async () => {
    const read = await readBriefly(text, { fileName: 'Cuts', bodyParts: [{ written: 'Tail', part: 'leg' }] })
    expect(parts(read)[0]).toContain('leg Docked')
  })

  it('keeps the part in the text where it is what is rolled for', async () => {
    const read = await readBriefly('d4,Body part,Effect\n1-3,Chest,Winded\n4,Head,Dazed')
    expect(read).toMatchObject({
      brief: ['1..3 Chest: Winded / 4 Head: Dazed'],
      charts: [{ readBy: 'dice' }]
    })
  })
})
