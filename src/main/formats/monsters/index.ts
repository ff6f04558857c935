import { Refusal } from '@shared/errors'
import type { MonsterImport } from '@shared/monsters'
import { isWorkbook, readWorkbook } from '../spreadsheet'
import { checkRowCount, checkSize, decodeText, tidyText } from '../text'
import { gatherBlocks } from './blocks'
import { interpret } from './interpret'
import type { Block } from './labels'
import { type Line, linesOfCells, linesOfText } from './lines'
import { readLists } from './table'
import { variantsOf } from './variants'

const LINES_QUOTED = 20

function blocksIn(lines: readonly Line[], warnings: string[], sheet = ''): Block[] {
  const listed = readLists(lines)
  checkRowCount(listed.blocks.length)
  const { blocks, unused } = gatherBlocks(listed.rest)
  const skipped = unused.filter(({ cells }) => cells.some(Boolean))
  for (const { number, cells } of skipped.slice(0, LINES_QUOTED)) {
    const text = cells.join(' ').trim().slice(0, 80)
    warnings.push(`${sheet}Line ${number} is not part of a stat block and was left out: “${text}”`)
  }
  if (skipped.length > LINES_QUOTED)
    warnings.push(`${sheet}So were ${skipped.length - LINES_QUOTED} more lines.`)
  return [...listed.blocks, ...blocks.flatMap(variantsOf)].sort((a, b) => a.line - b.line)
}

function finished(blocks: Block[], warnings: string[]): MonsterImport {
  checkRowCount(blocks.length)
  if (blocks.length === 0) {
    throw new Refusal(
      'invalid',
      'No stat block was found. Critbook reads labelled lines (“Armour class: 5”), inline blocks (“Orc: AC 6; HD 1; Dmg 1-8”) and lists with a header row (Name, AC, HD, Damage).'
    )
  }
  return { monsters: blocks.map(interpret), warnings }
}

export function readMonsterText(text: string): MonsterImport {
  checkSize(Buffer.byteLength(text))
  const warnings: string[] = []
  return finished(blocksIn(linesOfText(tidyText(text)), warnings), warnings)
}

export async function readMonsterFile(bytes: Uint8Array): Promise<MonsterImport> {
  const warnings: string[] = []
  if (isWorkbook(bytes)) {
    const sheets = await readWorkbook(bytes)
    const blocks = sheets.flatMap(({ name, cells }) => blocksIn(linesOfCells(cells), warnings, `${name}: `))
    return finished(blocks, warnings)
  }
  const { text, warning } = decodeText(bytes)
  if (warning) warnings.push(warning)
  return finished(blocksIn(linesOfText(text), warnings), warnings)
}
