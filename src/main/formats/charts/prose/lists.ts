import { follows, overlap } from '@shared/charts/ranges'
import { looksLikeTitle, saysContinued } from '../grid/tables'
import { diceIn, isHeader, namesResult, namesRoll } from '../headings'
import type { RowStart } from '../leadingRolls'
import type { Table, Warn } from '../table'
import { PAGE_NUMBER, withoutPageFurniture } from './pages'
import { withPlainListsNumbered } from './plainLists'
import { reshaped, type TextLine } from './reshape'
import { rowStarts } from './rowStarts'
import { breaksOff, unwrapper } from '../sentences'

/** Whether a line belongs with what follows it, though no empty line parts it from the row above. */
function standsApart(line: TextLine, above: TextLine | undefined): boolean {
  if (!above?.text || isHeader(line.text)) return true
  return looksLikeTitle(line.text) && /^\P{Ll}/u.test(line.text) && !breaksOff(above.text)
}

/** Parts what follows a table's last row into the rest of that row and the text after the table. */
function splitTail(start: RowStart, lines: TextLine[], another: boolean): [TextLine[], TextLine[]] {
  const firstText = start.text ? -1 : lines.findIndex(({ text }) => text)
  const blank = lines.findIndex(
    ({ text }, at) => !text && at > firstText && !/^\p{Ll}/u.test(lines[at + 1]?.text ?? '')
  )
  let end = blank < 0 ? lines.length : blank
  if (another && !lines.slice(end).some(({ text }) => text && !isHeader(text))) {
    for (let titles = 0; end > firstText + 1 && titles < 1; end--) {
      const line = lines[end - 1]
      if (!line || !standsApart(line, lines[end - 2] ?? { number: 0, text: start.text })) break
      if (!isHeader(line.text)) titles++
    }
  }
  return [lines.slice(0, end), lines.slice(end)]
}

function openTable(lead: TextLine[], fallbackName: string, previous: Table | undefined): Table {
  const texts = lead.map(({ text }) => text).filter((text) => text && !PAGE_NUMBER.test(text))
  const headerAt = texts.findLastIndex(isHeader)
  const header = texts[headerAt] ?? ''
  // A PDF gives each heading a line of its own.
  const rest = texts.filter(
    (text, at) => at !== headerAt && !(header && at > headerAt && !text.includes(' ') && namesResult(text))
  )
  const [roll = '', ...others] = header.split(/[\s|]+/)
  const caption = others.some((word) => namesResult(word) || namesRoll(word)) ? '' : others.join(' ')
  // What stands below "d4 Cellar finds" says more about it, and is not its name.
  const titles = rest.map((text, at) => looksLikeTitle(text) && !(caption && at >= headerAt))
  const titleAt = previous ? titles.lastIndexOf(true) : titles.indexOf(true)
  if (previous) previous.notes.push(...rest.slice(0, Math.max(titleAt, 0)))
  return {
    name: rest[titleAt]?.replace(/:$/, '') ?? (caption || fallbackName),
    header: header ? [roll, others.join(' ')] : [],
    dice: diceIn(header) ?? diceIn(rest[titleAt] ?? '') ?? undefined,
    lines: [],
    notes: rest.filter((_, at) => (previous ? at > titleAt : at !== titleAt)),
    columns: ['range', 'text'],
    whole: true
  }
}

/** The tables in running text: numbered lists, and pastes from forums and PDFs. Where it is all that a file has, a plain list is one too. */
export function tablesInText(given: TextLine[], fallbackName: string, warn: Warn, alone = false): Table[] {
  const shaped = reshaped(given, warn)
  const lines = alone ? withPlainListsNumbered(shaped, warn) : shaped
  const texts = lines.map(({ text }) => text)
  const [starts, unwrapped] = [rowStarts(texts), unwrapper(texts, warn)]
  const tables: Table[] = []
  let lead: TextLine[] | null = lines.slice(0, starts[0]?.line)
  let opening = starts[0]

  for (const [at, start] of starts.entries()) {
    if (lead) [opening] = [start, tables.push(openTable(lead, fallbackName, tables.at(-1)))]
    const table = tables.at(-1)
    if (!table || !opening) break
    const next = starts[at + 1]
    const between = lines.slice(start.line + 1, next?.line)
    const repeated = ({ text }: TextLine) =>
      [table.name, table.header.join(' ').trim()].some(
        (one) => one.toLowerCase() === text.replace(/\s+/g, ' ').toLowerCase()
      ) ||
      (looksLikeTitle(text) && saysContinued(text))
    const headed = between.some((line) => isHeader(line.text))
    const retitled =
      headed &&
      between.some(
        (line, index) =>
          line.text &&
          !repeated(line) &&
          !PAGE_NUMBER.test(line.text) &&
          !between[index - 1]?.text &&
          index > 0
      )
    const parted = headed || between.some(({ text }) => text)
    const another: boolean | undefined =
      next &&
      ((next.restarts && (parted || overlap(opening.range, next.range))) ||
        (retitled && !follows(start.range, next.range)) ||
        ((headed || opening !== start) &&
          overlap(opening.range, next.range) &&
          !overlap(start.range, next.range)))
    const [own, after]: [TextLine[], TextLine[]] =
      next && !another ? [between, []] : splitTail(start, between, Boolean(next))

    const kept = withoutPageFurniture(
      start.text,
      own.filter((line) => !(line.text && repeated(line))),
      warn
    )
    const text = unwrapped([start.text, ...kept.map((line) => line.text)])
    table.lines.push({ number: lines[start.line]?.number ?? 0, cells: [start.roll, text] })
    lead = another ? after : null
    if (!next) table.notes.push(...after.map((line) => line.text).filter(Boolean))
  }
  return tables
}
