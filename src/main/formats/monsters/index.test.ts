import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { Refusal } from '@shared/errors'
import { builtInBestiary } from '../../builtins/bestiary'
import { workbookOf } from '../../testing/workbook'
import { convertedMonster } from './convert'
import { monsterFileText, readMonsterFile, readMonsterText } from './index'

const sample = (name) => readFileSync(new URL(`samples/${name}.txt`, import.meta.url), 'utf8')
const brief = ({ monsters }) =>
  monsters
    .map(convertedMonster)
    .map(
      (m) => `${m.name}|${m.ac}|${m.hitDice}|${m.thac0}|${m.attacks.map(({ damage }) => damage).join(' ')}`
    )
const only = (text) => readMonsterText(text).monsters[0]

const ORC = 'Orc|6|1|19|1d8'
const BEAR = 'Cave bear|5|6+6|13|1d8 1d8 2d6'
const SAMPLES = {
  'labelled-monster': ['Fen Stalker|5|4+1|17|1d4 1d4 2d4'],
  'inline-monsters': ['Reed goblin|6|1-1|20|1d6', 'Bog hound|-1|3|17|1d6+1']
}
const RESAVED = {
  'as it is': (text) => Buffer.from(text),
  'with Windows line ends and a mark': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'with old Mac line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'in UTF-16': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'with en dashes in Windows-1252': (text) => iconv.encode(text.replaceAll('-', '–'), 'windows-1252'),
  'with minus signs and hard spaces': (text) =>
    Buffer.from(text.replaceAll('-', '−').replaceAll(' ', '\u00a0')),
  'with spaces for tabs': (text) => Buffer.from(text.replaceAll('\t', ' ')),
  'with commas for semicolons': (text) => Buffer.from(text.replaceAll(';', ',')),
  'in capitals': (text) => Buffer.from(text.toUpperCase()),
  'in lower case': (text) => Buffer.from(text.toLowerCase()),
  'double-spaced': (text) => Buffer.from(text.replaceAll('\n', '\n\n')),
  'quoted in a forum': (text) => Buffer.from(text.replace(/^/gm, '> '))
}

describe.each(Object.entries(SAMPLES))('%s', (name, expected) => {
  it.each(Object.entries(RESAVED))('reads the same %s', (_, resave) => {
    const read = brief(readMonsterFile(resave(sample(name))))
    expect(read.join().toLowerCase()).toBe(expected.join().toLowerCase())
  })
})

it('keeps every field of a labelled block, as a number or as a note', () => {
  const { draft, flags } = only(sample('labelled-monster'))
  expect(draft).toMatchObject({
    movement: 9,
    otherMovement: 'Sw 15',
    size: 'L',
    heightFeet: 8,
    morale: 12,
    xp: 1400
  })
  expect(draft.notes).toContain('Marsh')
  expect(draft.notes).toContain('5 (7 on land)')
  expect(flags).toEqual([])
})

it.each(
  Object.entries({
    'labelled blocks with prose between':
      'Orc\nArmor Class: 6\nHit Dice: 1\nDamage/Attack: 1-8\n\nThey raid by night.\nDamage from fire enrages them.\n\nCave bear\nFrequency: Rare\nArmor Class: 5\nHit Dice: 6+6\n# of Attacks: 3\nDamage/Attack: 1-8/1-8/2-12',
    'labelled blocks with no gap': 'Orc\nAC 6\nHD 1\nDmg 1-8\nCave bear\nAC 5\nHD 6+6\nDmg 1-8/1-8/2-12',
    'name labels':
      'Name: Orc\nAC: 6\nHD: 1\nDamage: 1d8\nName: Cave bear\nAC = 5\nHD = 6 + 6\nDamage = 1d8/1d8/2d6',
    'dashes and dots after the labels':
      'Orc\nArmour Class - 6\nHit Dice - 1\nDamage - 1-8\n\nCave bear\nArmor Class ..... 5\nHit Dice ..... 6+6\nDamage ..... 1-8/1-8/2-12',
    'a remark on another creature’s numbers':
      'Orc: AC 6; HD 1; Dmg 1-8; Str 17, Dex 12.\n\nTheir chiefs have AC 4 and HD 3.\n\nCave bear - AC 5 / HD 6+6 / Dmg 1-8/1-8/2-12',
    'values on the next line':
      'Orc\nARMOR CLASS:\n6\nHIT DICE:\n1\nDAMAGE/ATTACK:\n1-8\n\nCave bear\nARMOR CLASS\n\n5\n\nHIT DICE\n\n6+6\n\nDAMAGE/ATTACK\n\n1-8/1-8/\n2-12',
    'a column of labels, then one of values':
      'Orc\nARMOR CLASS:\nHIT DICE:\nDAMAGE:\n6\n1\n1-8\n\nCave bear\nARMOR CLASS:\nHIT DICE:\nDAMAGE:\n5\n6+6\n1-8/1-8/2-12',
    'several labels on a line':
      'Orc\nArmor Class: 6   Move: 9\nHit Dice: 1   Damage: 1-8\n\nCave bear\nArmor Class: 5 Hit Dice: 6+6 Damage: 1-8/1-8/2-12',
    Markdown:
      '___\n> ## Orc\n> *Raider, lawful evil*\n> - **Armor Class** 6\n> - **Hit Dice** 1\n> - **Damage:** 1d8\n\n### Cave bear\n\n**AC**: 5\n**HD**: 6+6\n__Damage__ 2 x 1d8, 2d6',
    'Markdown tables of labels':
      '# Orc\n| Stat | Value |\n|---|---|\n| **AC** | 6 |\n| HD | 1 |\n| Damage | 1-8 |\n\n# Cave bear\n| AC | 5 |\n|:-|:-|\n| HD | 6+6 |\n| Damage | 1-8/1-8/2-12 |',
    HTML: '<h1>Orc</h1><table><tr><th>Armor Class:</th><td>6</td></tr><tr><th>Hit Dice:</th><td>1</td></tr><tr><th>Damage:</th><td>1&ndash;8</td></tr></table><p><b>Cave bear:</b> AC 5; HD 6+6; Dmg 1-8/1-8/2-12</p>',
    'variants in tab columns':
      '\tOrc\tCave bear\nARMOR CLASS:\t6\t5\nHIT DICE:\t1\t6+6\nDIET:\tAnything\nDAMAGE/ATTACK:\t1-8\t1-8/1-8/2-12',
    'variants in spaced columns':
      '               Orc    Cave bear\nArmor Class:   6      5\nHit Dice:      1      6 + 6\nDamage:        1-8    1-8/1-8/2-12',
    'variants in a CSV': 'Name,Orc,Cave bear\nAC,6,5\nHD,1,6+6\nDamage,1-8,1-8/1-8/2-12',
    'wrapped inline blocks':
      'Orcs (12): AC 6; MV 9; HD\n1; hp 4 each; #AT 1; Dmg\n1-8; XP 15.\nCave bear: Int Semi; AL N;\nAC 5; HD 6+6; #AT 3; Dmg 1-8/\n1-8/2-12; SA hug on 18; XP 650.',
    'inline blocks in one paragraph': 'Orc: AC 6; HD 1; Dmg 1-8. Cave bear: AC 5; HD 6+6; Dmg 1-8/1-8/2-12.',
    'inline blocks within prose':
      'The door is shut. Behind it wait four orcs (AC 6; HD 1; hp 5, 4, 4, 2; Dmg 1-8) and a cave bear (AC 5, HD 6+6, #AT 3, D 1-8/1-8/2-12) on a chain.',
    'inline blocks under their names':
      '1. Orc\nAC6 MV9 HD1 #AT1 Dmg 1-8\n\n2. Cave bear\nAC 5 | HD 6+6 | Dmg 1-8/1-8/2-12',
    'bold inline blocks in a list':
      '- **3 Orcs** – AC 6; HD 1; Dmg 1d8\n- **Cave bear** (1): **AC** 5; **HD** 6+6; **Dmg** 1d8/1d8/2d6',
    'inline blocks of other editions':
      'Orc\nAC 6 [13], HD 1 (4hp), Att 1 × weapon (1d8), THAC0 19 [0], MV 120’ (40’), ML 6, XP 10\n\nCave bear\nAC 5 [14], HD 6+6** (33hp), Att 2 × claw (1d8), 1 × bite (2d6), MV 120’ (40’)',
    'a CSV list': 'Name,AC,HD,THAC0,#AT,Damage\nOrc,6,1,,1,1-8\n"Cave bear",5,6+6,13,3,"1-8, 1-8, 2-12"',
    'a CSV list with a title, gaps and semicolons':
      'My monsters;;;\n;;;\n;Monster;Armour class;Hit_Dice;Dmg\n;Orc;6,0;1;1-8\n;;;\nBeasts;;;\n;Cave bear;5;6+6;1-8/1-8/2-12\n;;;',
    'a list with a column for each attack':
      'creature\tarmorClass\thitDice\tDamage 1\tDamage 2\tDamage 3\nOrc\t6\t1\t1d8\nCave bear\t5\t6+6\t1d8\t1d8\t2d6',
    'a list with its dice under Attacks': 'Name,AC,HD,Attacks\nOrc,6,1,1d8\nCave bear,5,6+6,1-8/1-8/2-12',
    'a Markdown list':
      '| | AC | HD | Dmg |\n|--|--|--|--|\n| **Orc** | 6 | 1 | 1-8 |\n| Cave bear | 5 | 6+6 | 1-8/1-8/2-12 |',
    'a remark under a label, with no headings':
      'Orc\nAC: 6\nHD: 1\nAttacks: 1\nDamage: 1-8\nAttacks: Only at night.\nCave bear\nAC: 5\nHD: 6+6\nDamage: 1-8/1-8/2-12',
    'a figure in the prose, with no headings':
      'Orc\nAC: 6\nHD: 1\nDamage: 1-8\n\nIts chief is stronger.\nDamage: 1-10 with his axe.\n\nCave bear\nAC: 5\nHD: 6+6\nDamage: 1-8/1-8/2-12',
    'a remark above the figures':
      '## Orc\n**Attacks:** In bands of 30.\n\nAC: 6\nHD: 1\nAttacks: 1\nDamage: 1-8\n## Cave bear\nAC: 5\nHD: 6+6\nDamage: 1-8/1-8/2-12',
    'a creature of prose between two blocks':
      '## Orc\nAC: 6\nHD: 1\nDamage: 1-8\n## Orc chief\nAs an orc.\n\nTHAC0: 15\n## Cave bear\nAC: 5\nHD: 6+6\nDamage: 1-8/1-8/2-12',
    'headings within a creature':
      '## Orc\n### Stats\nAC: 6\nHD: 1\n### Combat\nDamage: 1-8\n\nCave bear\n---\nAC: 5\nHD: 6+6\nDamage: 1-8/1-8/2-12',
    'a table of one row under each heading':
      '## Orc\n| AC | HD | Dmg |\n|-|-|-|\n| 6 | 1 | 1-8 |\n## Cave bear\n| AC | HD | Dmg |\n|-|-|-|\n| 5 | 6+6 | 1-8/1-8/2-12 |',
    'an unknown label first in the brackets':
      'Orc (Cunning low; AC 6; HD 1; Dmg 1-8)\nCave bear (Align. N; AC 5; HD 6+6; Dmg 1-8/1-8/2-12)',
    'JSON with labels for keys':
      '{"monsters": [{"Name": "Orc", "armor_class": 6, "hit_dice": 1, "damage": "1-8"}, {"name": "Cave bear", "AC": "5", "HD": "6+6", "damage": ["1d8", "1d8", "2d6"]}]}',
    'a list lined up with spaces':
      'Name        AC  HD   Dmg\nOrc         6   1    1-8\nCave bear   5   6+6  1-8/1-8/2-12'
  })
)('reads %s', (_, text) => {
  expect(brief(readMonsterText(text))).toEqual([ORC, BEAR])
})

it('names side-by-side variants after their title, even where a PDF left single spaces', () => {
  const columns = 'Mire cat\n\tLesser\tGreater\nAC:\t7\t4\nHD:\t2\t5\nDamage:\t1-4\t2-8'
  expect(brief(readMonsterText(columns))).toEqual([
    'Mire cat, Lesser|7|2|19|1d4',
    'Mire cat, Greater|4|5|15|2d4'
  ])
  const pdf = 'Lesser Greater\nAC: 7 4\nHD: 2 5\nDamage: 1-4 2-8'
  expect(brief(readMonsterText(pdf))).toEqual(['Lesser|7|2|19|1d4', 'Greater|4|5|15|2d4'])
})

it.each([
  ['1/2', '1/2', 20],
  ['½', '1/2', 20],
  ['0.5', '1/2', 20],
  ['1-4 hp', '1/2', 20],
  ['1 – 1', '1-1', 20],
  ['3d8+2', '3+2', 17],
  ['4+3', '4+3', 15],
  ['8 (40 hp)', '8', 13],
  ['3 to 5', null, null],
  ['3-5', null, null],
  ['2, 4 or 6', null, null],
  ['1-6 hp', null, null],
  ['varies', null, null]
])('reads hit dice “%s” as %s, with THAC0 %s', (written, hitDice, thac0) => {
  const monster = convertedMonster(only(`Thing: AC 5; HD ${written}; Dmg 1-4`))
  expect(monster).toMatchObject({ hitDice, thac0 })
  expect(monster.warnings).toHaveLength(hitDice ? 0 : 1)
  if (!hitDice) expect(monster.notes).toContain(written)
})

it.each(['04-Jan', 'Jan-04', '1/4/2024', '2024-01-04', '04.jan'])('says that %s was made a date', (date) => {
  const { draft, flags } = only(`Name,AC,HD,Damage\nRat,7,${date},${date}`)
  expect(draft).toMatchObject({ hitDice: null, attacks: [] })
  expect(flags).toEqual([expect.stringContaining('date'), expect.stringContaining('date')])
})

it('keeps special attacks and defences whole, though they wrap and hold labels', () => {
  const { draft } = only(
    'Shade: AC 7; HD 3; Dmg 1-4; SA touch for 2 hp damage at\nnight; SD +1 or better weapon to hit; MR 20%; XP 420.'
  )
  expect(draft).toMatchObject({
    specialAttacks: 'touch for 2 hp damage at night',
    specialDefences: '+1 or better weapon to hit',
    immunities: { weaponPlus: 1 },
    magicResistance: 20
  })
})

it('flags a missing or unreadable AC and reports the lines that it left out', () => {
  const read = readMonsterText('Level two\nName,AC,HD,Dmg\nOoze,varies,3,1-6\nBat,,1,1')
  expect(read.monsters.map(({ draft, flags }) => [draft.ac, flags.length])).toEqual([
    [null, 1],
    [null, 1]
  ])
  expect(read.warnings).toEqual([expect.stringContaining('Level two')])
})

it('keeps a row with no number in it, flagged', () => {
  expect(brief(readMonsterText('Name,AC,HD,Dmg\nSlime,,varies,special'))).toEqual(['Slime|null|null|null|'])
})

it('takes no creature from a row of units or totals, and no AC from a trailing minus', () => {
  const read = readMonsterText('Name,AC,HD\n,(points),(dice)\nHound,1-,3\nTotal,1,3')
  expect(brief(read)).toEqual(['Hound|null|3|17|'])
  expect(read.warnings).toHaveLength(2)
})

it('refuses text with no stat block, and more than 10,000 creatures', () => {
  expect(() => readMonsterText('Dear diary,\nAC is hard.')).toThrow('No stat block')
  expect(() => readMonsterText(`Name,AC,HD\n${'Orc,6,1\n'.repeat(10_001)}`)).toThrow('10,000')
})

it.each([
  ['rows', 'Orc,6,1\n'],
  ['inline blocks', 'Orc: AC 6; HD 1; Dmg 1-8\n'],
  ['labelled blocks', 'Orc\nArmour class: 6\nHit dice: 1\n\n']
])('refuses a file of 10,001 %s before showing it, and takes 10,000', (_, one) => {
  expect(() => monsterFileText(Buffer.from(one.repeat(10_001)))).toThrow('10,000')
  expect(monsterFileText(Buffer.from(one.repeat(10_000))).text).toContain(one.repeat(9_999))
})

it('reads every sheet of a workbook, and flags damage that Excel turned into a date', () => {
  const header = ['Name', 'AC', 'HD', 'THAC0', 'Damage']
  const bytes = workbookOf({
    Wilds: [header, ['Orc', 6, 1, 19, new Date(Date.UTC(2020, 0, 8))]],
    Caves: [header, ['Cave bear', 5, '6+6', 13, '1-8/1-8/2-12']]
  })
  const read = readMonsterFile(bytes)
  expect(brief(read)).toEqual(['Orc|6|1|19|', BEAR])
  expect(read.monsters.map(({ flags }) => flags)).toEqual([[expect.stringContaining('date')], []])
})

it.each([
  ['battle axe', 'slashing'],
  ['short sword', 'piercing'],
  ['longbow', 'piercing'],
  ['war hammer', 'bludgeoning'],
  ['gaze', null]
])('takes the damage type of a %s from its name', (weapon, type) => {
  expect(only(`Raider: AC 7; HD 2; Dmg 1-8 (${weapon})`).draft.attacks[0].type).toBe(type)
})

it('gives a result or a refusal for any bytes and any jumble of labels', async () => {
  const word = fc.constantFrom(
    ...'AC|HD|Dmg|hp|#AT|Name:|SZ|MV|ML|XP|SA|Orc|1-4|0|999|2d|x|or|/|;|,|(|)|:|\t|\n|**|"'.split('|')
  )
  const jumble = fc.array(word, { maxLength: 60, size: 'max' }).map((words) => Buffer.from(words.join(' ')))
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), jumble, jumble), async (bytes) => {
      const result = await Promise.try(readMonsterFile, bytes).catch((error) => error)
      expect(result instanceof Refusal || result.monsters?.length > 0, String(result)).toBe(true)
    }),
    { numRuns: 500 }
  )
})

describe('terse and quoted values', () => {
  it.each([
    ['Orc AC6 HD1 #AT1 D1-8', ORC],
    ['Orc: AC 6; HD 1; #AT 1; D1d8', ORC],
    ['Orc: AC 6; HD 1; Dmg d1-8', ORC],
    ['Orc: AC 6; HD 1; Dmg D8-1', 'Orc|6|1|19|1d8-1'],
    ['Ogre: AC 5; HD 3; #AT 1; D4-16', 'Ogre|5|3|17|4d4'],
    ['---\nname: "Orc"\nac: 6\nhd: "1"\ndamage: "1d8"\n---', ORC],
    ['Name,AC,HD,Dmg\nLevel 3 fighter,4,3,1d8', 'Level 3 fighter|4|3|17|1d8'],
    ['\x1b[1;31mOrc\x1b[m: AC 6; HD 1; Dmg 1-8\x1b[K', ORC]
  ])('reads %j', (text, expected) => {
    expect(brief(readMonsterText(text))).toEqual([expected])
  })
})

it('never lets a figure cross a heading, whatever the prose between the blocks says', () => {
  const remark = fc.constantFrom(
    '',
    'It sleeps by day.',
    '* **Attacks:** Only at night.',
    '**Damage:** 1d6 if cornered.',
    'Morale: 12 with its young.',
    '**Hit points:** regains 3 a day.',
    'THAC0: as a fighter',
    'Lair'
  )
  const remarks = fc.array(remark, { maxLength: 3 }).map((lines) => lines.join('\n'))
  const creature = fc.record({
    ac: fc.integer({ min: -5, max: 9 }),
    dice: fc.integer({ min: 1, max: 12 }),
    after: remarks
  })
  return fc.assert(
    fc.property(fc.array(creature, { minLength: 2, maxLength: 5 }), (creatures) => {
      const nameAt = (at) => `Beast ${'abcde'[at]}`
      const text = creatures.map(
        ({ ac, dice, after }, at) =>
          `### ${nameAt(at)}\n\n| Armour Class | ${ac} |\n|-|-|\n| Hit Dice | ${dice} |\n| Attacks | 1 × bite (${dice}d4) |\n| THAC0 | ${20 - dice} |\n\n${after}\n`
      )
      expect(brief(readMonsterText(text.join('\n')))).toEqual(
        creatures.map(({ ac, dice }, at) => `${nameAt(at)}|${ac}|${dice}|${20 - dice}|${dice}d4`)
      )
    }),
    { numRuns: 300 }
  )
})

it('takes missiles that have a line of their own as alternatives', () => {
  const { draft } = only(
    'ARCHER\nARMOUR CLASS 7 [13]\nHIT DICE 1\nMELEE ATTACKS 1 short sword (1d6)\nMISSILE ATTACKS 2 short bow (1d6 piercing)'
  )
  expect(draft.attacks).toMatchObject([
    { name: 'Short sword', count: 1, form: 'weapon' },
    { name: 'Short bow', count: 0, blowsInstead: 2, reach: 'fired' }
  ])
})

it('reads back what `monsters convert` writes, for every built-in creature', () => {
  const converted = builtInBestiary.map(({ statBlock }) => convertedMonster({ draft: statBlock, flags: [] }))
  expect(readMonsterText(JSON.stringify(converted)).monsters.map(convertedMonster)).toEqual(converted)
})

it('refuses HTML that nests without end', () => {
  expect(() => readMonsterText(`${'<div>'.repeat(200_000)}Orc: AC 6; HD 1</div>`)).toThrow('too deeply')
})
