import { describe, expect, it } from 'vitest'
import { readBriefly } from '../../testing/readChartText'
import { workbookOf } from '../../testing/workbook'

describe('merged cells', () => {
  const EDGE_AND_BLUNT = ['1 Nothing / 2 Gash / 3 Gash', '1 Nothing / 2 Bruise / 3 Crush']

  it('gives a merged result to each roll and column of a workbook, and leaves the title single', async () => {
    const Hits = [['Crits'], ['d3', 'Edge', 'Blunt'], [1, 'Nothing'], [2, 'Gash', 'Bruise'], [3, '', 'Crush']]
    const { brief, names } = await readBriefly(
      workbookOf({ Empty: [], Hits }, { Hits: ['A1:C1', 'B3:C3', 'B4:B5'] })
    )
    expect(brief).toEqual(EDGE_AND_BLUNT)
    expect(names).toEqual(['Crits: Edge', 'Crits: Blunt'])
  })

  it('does the same on a web page', async () => {
    const page =
      '<table><tr><th>d3<th>Edge<th>Blunt<tr><td>1<td colspan=2>Nothing<tr><td>2<td rowspan=2>Gash<td>Bruise<tr><td>3<td>Crush</table>'
    expect((await readBriefly(page)).brief).toEqual(EDGE_AND_BLUNT)
  })

  it('says a result once where it spans its name and effect, and joins the lines of a merged roll', async () => {
    const Hits = [
      ['d2', 'Name', 'Effect'],
      [1, 'Nothing'],
      [2, 'Gash', 'It bleeds'],
      ['', '', 'freely']
    ]
    const { brief } = await readBriefly(workbookOf({ Hits }, { Hits: ['B2:C2', 'A3:A4', 'B3:B4'] }))
    expect(brief).toEqual(['1 Nothing / 2 Gash: It bleeds freely'])
  })
})

describe('layouts', () => {
  it.each([
    [
      'a page of two columns copied straight across',
      '01-10 Trip 51-60 Snap\n11-30 Drop 61-90 Fall\n31-50 Slip 91-00 Stun',
      ['1..10 Trip / 11..30 Drop / 31..50 Slip / 51..60 Snap / 61..90 Fall / 91..100 Stun']
    ],
    [
      'two tables copied straight across',
      '1-2 Nick 1 Trip\n3-5 Gash 2-3 Drop\n6 Dead 4 Snap',
      ['1..2 Nick / 3..5 Gash / 6 Dead', '1 Trip / 2..3 Drop / 4 Snap']
    ],
    [
      'running heads and ligatures',
      '1-2 The \ufb02at of the blade.\n\n47\nBlows and Wounds\n3-5 A gash that\nChapter 9: Combat\nbleeds.\n6 Dead.',
      ['1..2 The flat of the blade. / 3..5 A gash that bleeds. / 6 Dead.']
    ],
    [
      'a heading for each row',
      '# Crits\n\n### 01-50: Nick\nTake 1 more.\n\n### 51-00: Slain\nThe end.',
      ['1..50 Nick: Take 1 more. / 51..100 Slain: The end.']
    ],
    [
      'numbered chapters',
      '# 1. Swords\n1-3 Nick\n4-6 Gash\n# 2. Axes\n1-3 Chop\n4-6 Cleave',
      ['1..3 Nick / 4..6 Gash', '1..3 Chop / 4..6 Cleave']
    ],
    [
      'a chart in one sentence',
      'Fumble: 1-2 trip; 3-5 drop it; 6 hit a friend',
      ['1..2 trip / 3..5 drop it / 6 hit a friend']
    ],
    [
      'a small table within a row',
      '1-10 Nick\n11-19 Limb: 1 Arm, 2 Leg, 3 Tail\n20 Dead',
      ['1..10 Nick / 11..19 Limb: 1 Arm, 2 Leg, 3 Tail / 20 Dead']
    ],
    ['a quoted reply', '> 1-3 Trip and\n> fall\n> 4-6 Drop', ['1..3 Trip and fall / 4..6 Drop']],
    [
      'a list below a table',
      '| d4 | Result |\n|--|--|\n| 1-2 | Nick |\n| 3-4 | Gash |\n\nFumbles\n\n1-3 Trip\n4-6 Drop',
      ['1..2 Nick / 3..4 Gash', '1..3 Trip / 4..6 Drop']
    ],
    [
      'two columns of rolls after their results',
      'Location,Humanoid,Animal\nLeg,1-4,1-6\nTorso,5-9,7-8\nHead,10,9-10',
      ['1..4 Leg / 5..9 Torso / 10 Head', '1..6 Leg / 7..8 Torso / 9..10 Head']
    ],
    [
      'row numbers far from the rolls',
      'ID,Result,Min,Max\n1,Nick,1,3\n2,Gash,4,6',
      ['1..3 Nick / 4..6 Gash']
    ],
    [
      'a chart’s name typed unevenly',
      'roll,weapon,effect\n1-5,Bow.,Frays\n6,bow,Snaps\n1-3,sling,Drops\n4-6,sling,Tangles',
      ['1..5 Frays / 6 Snaps', '1..3 Drops / 4..6 Tangles']
    ],
    [
      'Fantasy Grounds’ line ends and Windows quotes',
      '<root><t><tablerows><id-1><fromrange>1</fromrange><torange>2</torange><results><id-1><result>Foe&#146;s arm\\nbleeds</result></id-1></results></id-1></tablerows></t></root>',
      ['1..2 Foe’s arm\nbleeds']
    ]
  ])('reads %s', async (_, text, expected) => {
    expect((await readBriefly(text)).brief).toEqual(expected)
  })

  it.each([
    [
      'columns without headings that were joined',
      '1-3,Nick,Prick\n4-6,Gash,Stab',
      'The columns 2 and 3 were joined'
    ],
    [
      'a date among the results',
      'd4,Result,Damage\n1-2,Nick,4-Jan\n3-4,Gash,1/2',
      /^Row 2: .* date “4-Jan”/m
    ],
    ['rolls of its dice that no row reaches', 'd100 Result\n01-10 Trip\n11-50 Drop', 'no row covers 51–100'],
    [
      'a running head',
      '1-3 Nick.\nChapter 9: Combat\n4-6 Gash.',
      '“Chapter 9: Combat” was taken for a page heading'
    ]
  ])('warns of %s', async (_, text, warning) => {
    expect((await readBriefly(text)).said).toMatch(warning)
  })
})
