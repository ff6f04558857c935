import { follows, parseRange } from '@shared/charts/ranges'
import { checkRowCount } from '../../text'
import { diceIn, isHeader, namesResult } from '../headings'
import { share, type Warn } from '../table'
import { downTheColumns } from './pages'

export interface TextLine {
  number: number
  text: string
}

const BULLET = /^[-*•·▪]\s+/

/** The lines, with those of each list numbered from 1. */
export function numberedOff(lines: TextLine[], lists: TextLine[][], warn: Warn): TextLine[] {
  for (const items of lists)
    warn(
      `The list from line ${items[0]?.number} has no rolls, so its ${items.length} entries were numbered from 1.`
    )
  const order = new Map(lists.flatMap((items) => items.map((line, at) => [line, at + 1])))
  return lines.map((line) =>
    order.has(line)
      ? { ...line, text: `${order.get(line)}. ${line.text.replace(BULLET, '').replace(/^1[.)] /, '')}` }
      : line
  )
}

/** A list without numbers: bullets, "1." on every line, or as many lines as its die has faces. */
function numbered(lines: TextLine[], warn: Warn): TextLine[] {
  const said = lines.filter(({ text }) => text)
  const ones = said.filter(({ text }) => /^1[.)] /.test(text))
  const bullets = said.filter(({ text }) => BULLET.test(text))
  const numeric = said.filter(({ text }) => /^\W{0,3}\d/.test(text) && !isHeader(text))
  // A few of the results may begin with a number: "- 3 crows".
  const few = numeric.length * 2 < bullets.length && numeric.every(({ text }) => BULLET.test(text))
  const counted = few ? [] : numeric
  const below = said.slice(said.findIndex(({ text }) => isHeader(text)) + 1)
  const underDie = said
    .slice(0, 10)
    .some(({ text }) => isHeader(text) && diceIn(text) === `1d${below.length}`)
    ? below
    : []
  const items =
    counted.length > 1
      ? ones.length === counted.length
        ? ones
        : []
      : bullets.length > 1
        ? bullets
        : underDie
  return items.length ? numberedOff(lines, [items], warn) : lines
}

/** A PDF may give all the rolls first, and then all the results. */
function interleaved(lines: TextLine[]): TextLine[] {
  const said = lines.filter(({ text }) => text)
  const first = said.findIndex(({ text }) => parseRange(text))
  const count = said.slice(first).findIndex(({ text }) => !parseRange(text))
  const results = said
    .slice(first + count)
    .filter(({ text }, at) => at > 0 || text.includes(' ') || !namesResult(text))
  if (first < 0 || count < 3 || results.length !== count) return lines
  const rows = results.map((line, at) => ({ ...line, text: `${said[first + at]?.text}\t${line.text}` }))
  return [...said.slice(0, first), ...rows]
}

/** A paste may lose its line ends: "1. Nick 2. Gash 3. Severed". With no list round it, "1 nick; 2 gash" is one too. */
function unrun(line: TextLine, alone: boolean): TextLine[] {
  const pieces: TextLine[] = []
  let [from, last] = [0, parseRange('')]
  for (const { index, 1: roll = '', 2: letter = '' } of line.text.matchAll(
    /(?<=^|\s)(\d{1,3}(?:\p{Pd}\d{1,3})?\+?)[.):]? (?=(\p{L}))/gu
  )) {
    const listed = alone && /^$|[;,:] $/.test(line.text.slice(Math.max(index - 2, 0), index))
    if (!listed && !/\p{Lu}/u.test(letter)) continue
    const range = parseRange(roll)
    if (!range || !(last ? follows(last, range) : range.from === 1)) continue
    pieces.push({ ...line, text: line.text.slice(from, index).trim().replace(/[;,]$/, '') })
    ;[from, last] = [index, range]
  }
  // A row may hold a small table of its own: "12 Limb: 1 Arm, 2 Leg, 3 Head".
  const withinRow = !alone && /^\W{0,3}\d/.test(pieces[0]?.text ?? '')
  return pieces.length < 3 || withinRow ? [line] : [...pieces, { ...line, text: line.text.slice(from) }]
}

/** A sheet with each whole row in one cell is saved with quotation marks and spare separators. */
function unquoted({ number, text }: TextLine): TextLine {
  const bare = text.replace(/(?<![,;])[,;]{2,}$/, '')
  return { number, text: /^"\d.*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare }
}

/** Older books put the roll after its result: "Nick . . . . 1-3", "Gash (4-6)". */
function rollsFirst(lines: TextLine[]): TextLine[] {
  const turned = lines.map((line) => {
    const [ending = '', roll] =
      /(?<![\s.])[\s.]{1,200}\(?(\d{1,3}(?: ?\p{Pd} ?\d{1,3}|\+)?)\)?$/u.exec(line.text) ?? []
    return roll && /^\p{L}/u.test(line.text)
      ? { ...line, text: `${roll}\t${line.text.slice(0, -ending.length)}` }
      : line
  })
  const changed = turned.filter((line, at) => line !== lines[at])
  const ranges = changed.flatMap(({ text }) => parseRange(text.split('\t', 1).join()) ?? [])
  const runOn = share(ranges.slice(1), (range, at) => ranges[at] && follows(ranges[at], range)) >= 0.75
  return runOn && changed.length > lines.filter(({ text }) => /^\W{0,3}\d/.test(text)).length * 2
    ? turned
    : lines
}

/** Brings the other ways of setting out a list to one: a roll, and then its result. */
export function reshaped(lines: TextLine[], warn: Warn): TextLine[] {
  const alone = lines.filter(({ text }) => /^\W{0,3}\d/.test(text)).length <= 1
  const pieces = lines.map(unquoted).flatMap((line) => unrun(line, alone))
  checkRowCount(pieces.length / 10)
  return numbered(interleaved(rollsFirst(downTheColumns(pieces, warn))), warn)
}
