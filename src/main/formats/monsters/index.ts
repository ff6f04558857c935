import { Refusal } from '@shared/errors'
import type { MonsterImport } from '@shared/bestiary/imported'
import type { Encoding, FileReading, Separator } from '@shared/imports/fileReading'
import { isJson } from '../jsonFile'
import { checkRowCount, checkSize, type DecodedText, decodeText, tidyText, unfenced } from '../text'
import { isWorkbook, readWorkbook } from '../workbook'
import { gatherBlocks } from './blocks'
import { interpret } from './interpret'
import { monstersInJson } from './json'
import { type Line, linesOfText } from './lines'
import { readLists } from './table'
import { variantsOf } from './variants'

const LINES_QUOTED = 20

function leftOut(unused: readonly Line[]): string[] {
  const skipped = unused.filter(({ cells }) => cells.some(Boolean))
  const quoted = skipped.slice(0, LINES_QUOTED).map(({ number, cells }) => {
    const text = cells.join(' ').trim().slice(0, 80)
    return `Line ${number} is not part of a stat block and was left out: “${text}”`
  })
  const more = skipped.length - LINES_QUOTED
  return more > 0 ? [...quoted, `Lines left out besides those: ${more}.`] : quoted
}

/** Each stat block states its hit dice, or is a row of figures. */
const STATES_HIT_DICE = /^.{0,300}?\b(?:HD|hit dice)[:= \t]+\d/gim
const IS_A_ROW = /^[^\n:]{0,300}?[,;\t|] ?-?\d+ ?[,;\t|] ?\d/gm

/** A rough count, which refuses a huge list before the slow work of reading it. */
function checkLength(text: string): void {
  checkSize(Buffer.byteLength(text))
  for (const sign of [STATES_HIT_DICE, IS_A_ROW]) checkRowCount(text.match(sign)?.length ?? 0)
}

export function readMonsterText(
  text: string,
  chosen?: Separator,
  progress?: (done: number, total: number) => void
): MonsterImport {
  checkLength(text)
  const tidy = tidyText(text)
  if (isJson(unfenced(tidy))) return { monsters: monstersInJson(unfenced(tidy)), warnings: [] }
  const { lines, separator } = linesOfText(tidy, chosen)
  const listed = readLists(lines)
  checkRowCount(listed.blocks.length)
  const gathered = gatherBlocks(listed.rest)
  const blocks = [...listed.blocks, ...gathered.blocks.flatMap(variantsOf)].sort((a, b) => a.line - b.line)
  checkRowCount(blocks.length)
  if (blocks.length === 0) {
    throw new Refusal(
      'invalid',
      'No stat block was found. Critbook reads labelled lines (“Armour class: 5”), inline blocks (“Orc: AC 6; HD 1; Dmg 1-8”) and rows under a header (Name, AC, HD, Damage).'
    )
  }
  const monsters = blocks.map((block, at) => {
    progress?.(blocks.length + at, blocks.length * 2)
    return interpret(block)
  })
  return { monsters, separator, warnings: leftOut(gathered.unused) }
}

/** A workbook's sheets follow one another, with tabs between cells. */
function textOf(bytes: Uint8Array, encoding?: Encoding): DecodedText {
  if (!isWorkbook(bytes)) return decodeText(bytes, encoding)
  const rows = readWorkbook(bytes).flatMap(({ lines }) => [...lines.map(({ cells }) => cells), []])
  const lines = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')).join('\t'))
  return { text: lines.join('\n'), warning: null }
}

/** A file as text that the DM can correct. */
export function monsterFileText(bytes: Uint8Array, encoding?: Encoding): DecodedText {
  const decoded = textOf(bytes, encoding)
  checkLength(decoded.text)
  return decoded
}

export function readMonsterFile(bytes: Uint8Array, { encoding, separator }: FileReading = {}): MonsterImport {
  const { text, warning } = textOf(bytes, encoding)
  const { monsters, warnings } = readMonsterText(text, separator)
  return { monsters, warnings: warning ? [warning, ...warnings] : warnings }
}
