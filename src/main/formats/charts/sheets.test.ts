import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { readBriefly } from '../../testing/readChartText'
import { workbookOf } from '../../testing/workbook'

const ONE = ['1..4 Nick / 5..9 Gash / 10 Dead']
const TWO = ['1..3 Nick / 4..6 Gash', '1..3 Slip / 4..6 Fall']

describe('one chart in a sheet', () => {
  it.each([
    ['no headings', '1-4,Nick\n5-9,Gash\n10,Dead'],
    ['two range columns', 'Min,Max,Result\n1,4,Nick\n5,9,Gash\n10,10,Dead'],
    ['two range columns without headings', '1;4;Nick\n5;9;Gash\n10;10;Dead'],
    ['two range columns under one heading', 'd10,,Result\n1,4,Nick\n5,9,Gash\n10,10,Dead'],
    ['two range columns in Finnish', 'Alin;Ylin;Tulos\n1;4;Nick\n5;9;Gash\n10;10;Dead'],
    ['two range columns last', 'Result,roll_min,roll_max\nNick,1,4\nGash,5,9\nDead,10,10'],
    ['the upper end first', 'Result,To,From\nNick,4,1\nGash,9,5\nDead,10,10'],
    ['exponents', 'From,To,Result\n1E+00,4E+00,Nick\n5E+00,9E+00,Gash\n1.0E+01,1E+01,Dead'],
    ['a column for the dash', '1,-,4,Nick\n5,-,9,Gash\n10,-,10,Dead'],
    ['whole numbers with decimals', 'From;To;Text\n1,0;4,0;Nick\n5.0;9.0;Gash\n10.00;10.00;Dead'],
    ['ranges in a later column', 'Result\tRoll\nNick\t1-4\nGash\t5-9\nDead\t10'],
    ['a column of row numbers', '#,Roll,Result\n1,1-4,Nick\n2,5-9,Gash\n3,10,Dead'],
    ['an unnamed index', ',Roll,Result\n0,1-4,Nick\n1,5-9,Gash\n2,10,Dead'],
    ['apostrophes', "Roll,Result\n'1-4,Nick\n'5-9,Gash\n'10,Dead"],
    ['0 for the ten', 'd10,Result\n1-4,Nick\n5-9,Gash\n0,Dead'],
    ['weights', 'Result,Weight\nNick,4\nGash,5\nDead,1'],
    ['its headings repeated', 'Roll,Result\n1-4,Nick\nRoll,Result\n5-9,Gash\n10,Dead'],
    ['a subheading', 'Roll,Result\n1-4,Nick\nSerious wounds,\n5-9,Gash\n10,Dead'],
    [
      'notes above and below',
      'Crits\nAuthor,Bob\n2024-01-04\n\nRoll,Result\n1-4,Nick\n5-9,Gash\n10,Dead\n\nReroll ties.\nTotal,3'
    ],
    ['two folded halves', 'd10,Result,d10,Result\n1-4,Nick,10,Dead\n5-9,Gash,,'],
    ['two folded halves with a gap', 'd10,Result,,d10,Result\n1-4,Nick,,10,Dead\n5-9,Gash,,,'],
    ['rolls along the top', 'd10,1-4,5-9,10\nResult,Nick,Gash,Dead'],
    ['HTML in its cells', 'Roll,Result\n1-4,<b>Nick</b>\n5-9,<p>Gash</p><script>x()</script>\n10,[i]Dead[/i]']
  ])('reads it with %s', async (_, text) => {
    expect((await readBriefly(text)).brief).toEqual(ONE)
  })

  it.each([
    [
      'open ends in two columns',
      'From,To,Result\n,0,Miss\n1,4,Nick\n5,,Dead',
      '..0 Miss / 1..4 Nick / 5.. Dead'
    ],
    [
      'single rolls without an upper end',
      'From,To,Result\n1,,Miss\n2,4,Nick\n5,,Dead',
      '1 Miss / 2..4 Nick / 5 Dead'
    ],
    ['00 in the upper column', 'From,To,Result\n01,95,Nick\n96,00,Dead', '1..95 Nick / 96..100 Dead'],
    ['a table from 00 to 99', 'd%,Result\n00,Dead\n01-99,Nick', '0 Dead / 1..99 Nick'],
    ['falling rolls', 'Roll,Result\n20,Dead\n11-19,Gash\n1-10,Nick', '20 Dead / 11..19 Gash / 1..10 Nick'],
    ['commas without quotes', 'Roll,Result\n1,Nick, no more\n2,Gash', '1 Nick, no more / 2 Gash'],
    [
      'quotation marks in its text',
      'Roll,Result\n1,"Ouch" he says\n2,A 6" gash',
      '1 "Ouch" he says / 2 A 6" gash'
    ],
    ['quoted cells after a space', 'Roll, Result\n1, "Nick, no more"\n2, Gash', '1 Nick, no more / 2 Gash'],
    ['a line end in a cell', 'Roll,Result\n1,"Nick\n2 points"\n2,Gash', '1 Nick\n2 points / 2 Gash'],
    [
      'text carried over to the next row',
      'Roll,Result\n1,Nick\n,on the ear\n2,Gash',
      '1 Nick on the ear / 2 Gash'
    ],
    [
      'numbers beside the text',
      'Roll,Result,Damage\n1,Nick,1\n2,Gash,2',
      '1 Nick. Damage: 1 / 2 Gash. Damage: 2'
    ],
    [
      'numbers before the text',
      'Roll,Bleed,Result\n1,2,Nick\n2,3,Gash',
      '1 Bleed: 2. Nick / 2 Bleed: 3. Gash'
    ],
    ['a name and an effect', 'd2,Injury,Effect\n1,Nick,None\n2,Gash,Bleed', '1 Nick: None / 2 Gash: Bleed'],
    ['signs that are not HTML', 'Roll,Result\n1,AC <5 & hp >2\n2,=1+1', '1 AC <5 & hp >2 / 2 =1+1'],
    ['accents as macOS stores them', '1,E\u0301pe\u0301e\n2,Gash', '1 Épée / 2 Gash'],
    ['an overlap', 'Roll,Result\n1-5,Nick\n5-8,Gash\n9,Dead', '1..5 Nick / 5..8 Gash / 9 Dead']
  ])('reads %s', async (_, text, chart) => {
    expect((await readBriefly(text)).brief).toEqual([chart])
  })

  it('takes its name from the title and its dice from the heading', async () => {
    const { charts, warnings } = await readBriefly('Bar fights;\n2W6;Ergebnis\n2-7;Nick\n8-12;Gash')
    expect(charts).toMatchObject([{ name: 'Bar fights', dice: '2d6', legend: '' }])
    expect(warnings).toEqual([])
  })
})

describe('several charts in a sheet', () => {
  it.each([
    ['titles and headings', 'Hits\nd6,Result\n1-3,Nick\n4-6,Gash\n\nMisses\nd6,Result\n1-3,Slip\n4-6,Fall'],
    ['titles under one heading', 'd6,Result\nHits,\n1-3,Nick\n4-6,Gash\nMisses,\n1-3,Slip\n4-6,Fall'],
    ['titles alone', 'Hits\n1-3,Nick\n4-6,Gash\nMisses\n1-3,Slip\n4-6,Fall'],
    ['a naming column', 'Kind,d6,Result\nHits,1-3,Nick\nHits,4-6,Gash\nMisses,1-3,Slip\nMisses,4-6,Fall'],
    ['a merged naming column', 'Kind,d6,Result\nHits,1-3,Nick\n,4-6,Gash\nMisses,1-3,Slip\n,4-6,Fall'],
    ['rows sorted by roll', 'd6,Kind,Result\n1-3,Hits,Nick\n1-3,Misses,Slip\n4-6,Hits,Gash\n4-6,Misses,Fall'],
    ['a column each', 'd6,Hits,Misses\n1-3,Nick,Slip\n4-6,Gash,Fall'],
    ['a pair of columns each', 'd6,Hits,d6,Misses\n1-3,Nick,1-3,Slip\n4-6,Gash,4-6,Fall'],
    ['titles over pairs', 'Hits,,Misses,\nd6,Result,d6,Result\n1-3,Nick,1-3,Slip\n4-6,Gash,4-6,Fall'],
    [
      'an empty column between',
      'Hits,,,Misses,\nd6,Result,,d6,Result\n1-3,Nick,,1-3,Slip\n4-6,Gash,,4-6,Fall'
    ]
  ])('parts and names them by %s', async (_, text) => {
    const { brief, names } = await readBriefly(text)
    expect(brief).toEqual(TWO)
    expect(names).toEqual([expect.stringMatching(/Hits$/), expect.stringMatching(/Misses$/)])
  })

  it.each(['\n', '\n\n', '\nd6,Result\n'])(
    'parts them where the rolls start again after %j',
    async (between) => {
      expect((await readBriefly(`d6,Result\n1-3,Nick\n4-6,Gash${between}1-3,Slip\n4-6,Fall`)).brief).toEqual(
        TWO
      )
    }
  )

  it('parts charts that use different dice', async () => {
    const { brief } = await readBriefly('Roll,Result\n1-3,A\n4-6,B\n2-7,C\n8-12,D\n1,E\n2-4,F')
    expect(brief).toEqual(['1..3 A / 4..6 B', '2..7 C / 8..12 D', '1 E / 2..4 F'])
  })

  it('gives each column of rolls the results that they share', async () => {
    const { brief } = await readBriefly('Melee,Missile,Result\n1-3,1,Nick\n4-5,-,Gash\n6,2-6,Dead')
    expect(brief).toEqual(['1..3 Nick / 4..5 Gash / 6 Dead', '1 Nick / 2..6 Dead'])
  })

  it('follows the DM’s correction of the columns', async () => {
    const text = 'd6,Hits,Misses\n1-3,Nick,Slip\n4-6,Gash,Fall'
    const { brief, said } = await readBriefly(text, { columns: [['range', 'skip', 'text']] })
    expect(brief).toEqual([TWO[1]])
    expect(said).toBe('Column “Hits” was left out.')
  })
})

describe('what is not dropped in silence', () => {
  it.each([
    ['4-Jan', '9-May'],
    ['Jan-04', 'May-09'],
    ['04.jan', '09.mai'],
    ['01.04.2024', '05.09.2024'],
    ['1/4/2024', '5/9/24'],
    ['2024-01-04', '2024-09-05 00:00:00'],
    ['1/4', '9.5.'],
    ['45295', '45421']
  ])('says that %s and %s were ranges before they were dates', async (first, second) => {
    const { brief, warnings } = await readBriefly(`Roll;Result\n${first};Nick\n${second};Gash\n10;Dead`)
    expect(brief).toEqual(ONE)
    expect(warnings).toEqual([
      expect.stringMatching(/^Row 2.*date.*1–4/),
      expect.stringMatching(/^Row 3.*date.*5–9/)
    ])
  })

  it('keeps a row with an unreadable roll in the legend', async () => {
    const { charts, said } = await readBriefly('Roll,Result\n1,Nick\ntwo,Gash\n3,Dead')
    expect(charts[0].legend).toBe('two Gash')
    expect(said).toMatch(/Row 3: “two” is not a roll/)
    expect(said).toMatch(/no row covers 2/)
  })
})

describe('workbooks', () => {
  it('reads every sheet, with numbers and date cells', async () => {
    const book = workbookOf({
      Hits: [
        ['Roll', 'Result'],
        [new Date('2024-01-11'), 'Nick'],
        [new Date('1950-12-01'), 'Gash'],
        [51, 'Dead']
      ],
      Empty: [],
      Sheet3: [[], ['', 'From', 'To', 'Result'], ['', 1, 3, 'Slip'], ['', 4, 6, 'Fall']]
    })
    const { brief, names, said } = await readBriefly(book, { fileName: 'Tables.csv' })
    expect(brief).toEqual(['1..11 Nick / 12..50 Gash / 51 Dead', TWO[1]])
    expect(names).toEqual(['Hits', 'Tables'])
    expect(said).toMatch(/date “2024-01-11”/)
  })
})

describe('encodings and separators', () => {
  const saved = (text, encoding) => iconv.encode(`Roll;Result\n1;${text}\n2;x`, encoding)
  const WESTERN = [
    'Épée brisée – l’œil crevé',
    'Größere Wunde',
    '½ move, ×2 damage… “ouch” †',
    'Daño crítico, ¡muerte!',
    'Coração à mostra',
    'på låret',
    'È morto',
    `${'The foe is hit in the head and has to sit down for the rest of the round. '.repeat(40)}Café`
  ]

  it.each(WESTERN)('reads Western Excel’s CSV and UTF-8 unasked: %s', async (text) => {
    const [western, unicode] = [
      await readBriefly(saved(text, 'cp1252')),
      await readBriefly(saved(text, 'utf8'))
    ]
    expect(western).toMatchObject({
      brief: [`1 ${text} / 2 x`],
      encoding: 'windows-1252',
      separator: 'semicolon'
    })
    expect(western.said).toMatch(/not Unicode/)
    expect(unicode).toMatchObject({ brief: [`1 ${text} / 2 x`], encoding: 'utf-8', warnings: [] })
  })

  it.each([
    ['macintosh', 'Blør – såret'],
    ['cp850', 'Größere Wunde, Schädel'],
    ['windows-1250', 'Złamana ręka, ciężka śmierć'],
    ['windows-1251', 'Сломана рука, тяжелая рана'],
    ['windows-1253', 'Σπασμένο χέρι και βαθιά πληγή'],
    ['shift_jis', '腕が折れる']
  ])('warns of %s, and reads it when told', async (encoding, text) => {
    expect((await readBriefly(saved(text, encoding))).said).toMatch(/not Unicode.*choose another encoding/)
    expect(await readBriefly(saved(text, encoding), { encoding })).toMatchObject({
      brief: [`1 ${text} / 2 x`],
      warnings: []
    })
  })

  it('says when letters were lost to a wrong encoding', async () => {
    expect((await readBriefly(saved('Blør', 'cp1252'), { encoding: 'utf-8' })).said).toMatch(
      /could not be read as Unicode/
    )
  })

  it('parts cells at the separator that the DM names', async () => {
    const text = 'Nick, ear, left;1\nGash, arm, right;2'
    expect((await readBriefly(text, { separator: 'semicolon' })).brief).toEqual([
      '1 Nick, ear, left / 2 Gash, arm, right'
    ])
  })

  it('names the row of a quotation mark that is never closed', async () => {
    const text = 'Roll,Result\n1,Nick\n2,"Ouch\n3,Dead'
    await expect(readBriefly(text)).rejects.toThrow(/^Row 3 opens a quotation mark/)
    expect((await readBriefly(text, { separator: 'none' })).brief).toEqual(['1 Nick / 2 "Ouch / 3 Dead'])
  })
})
