import { looksLikeTitle } from '../grid/tables'
import { diceIn } from '../headings'
import { continuity } from '../rangeCells'
import { breaksOff } from '../sentences'
import { quoted, share, type Warn } from '../table'
import { numberedOff, type TextLine } from './reshape'
import { rowStarts } from './rowStarts'

const FEWEST = 3
const LONGEST_SPACED = 200
const endsSentence = ({ text }: TextLine) => /[.!?]["”’)]?$/.test(text)

/** The runs of lines between empty ones. Lines that each stand alone are one run, double-spaced. */
function runsOf(lines: TextLine[]): TextLine[][] {
  const runs: TextLine[][] = []
  for (const [at, line] of lines.entries()) {
    if (line.text && lines[at - 1]?.text) runs.at(-1)?.push(line)
    else if (line.text) runs.push([line])
  }
  const spaced = runs.every(([line, second]) => !second && (line?.text.length ?? 0) <= LONGEST_SPACED)
  return spaced ? [runs.flat()] : runs
}

/** Wrapped prose breaks off in mid-sentence, and goes on in small letters. */
function isList(items: TextLine[]): boolean {
  const worded = items.filter(({ text }) => /^\p{L}/u.test(text))
  const small = share(worded, ({ text }) => /^\p{Ll}/u.test(text))
  const carriedOn = items.some(
    (line, at) => !endsSentence(line) && /^\p{Ll}/u.test(items[at + 1]?.text ?? '')
  )
  return (
    items.length >= FEWEST &&
    share(items, ({ text }) => /\p{L}/u.test(text)) >= 0.8 &&
    share(items, ({ text }) => breaksOff(text)) <= 0.2 &&
    (!carriedOn || (small >= 0.8 && share(items, endsSentence) < 0.2))
  )
}

function hasTitle([first, ...rest]: TextLine[]): boolean {
  if (!first || first.text.endsWith(':')) return true
  const shouts = ({ text }: TextLine) => !/\p{Ll}/u.test(text)
  return (
    looksLikeTitle(first.text) &&
    (diceIn(first.text) === `1d${rest.length}` ||
      (!endsSentence(first) && rest.every(endsSentence)) ||
      (shouts(first) && !rest.some(shouts)))
  )
}

/** A result on each line, with no rolls, bullets or die. A result may begin with a number: "3 crows". */
export function withPlainListsNumbered(lines: TextLine[], warn: Warn): TextLine[] {
  const starts = rowStarts(lines.map(({ text }) => text))
  const rolled =
    starts.some(({ marked }) => marked) ||
    starts.length * 2 > lines.filter(({ text }) => text).length ||
    (continuity(starts.map(({ range }) => range)) >= 0.5 && (starts[0]?.range.from ?? 0) <= 1)
  if (rolled) return lines
  const runs = runsOf(lines)
  const lists = runs.flatMap((run, at) => {
    const items = hasTitle(run) ? run.slice(1) : run
    const [first] = items
    if (!first || !isList(items)) return []
    if (items === run && runs[at - 1]?.length !== 1 && looksLikeTitle(first.text) && !endsSentence(first))
      warn(`${quoted(first.text)} was taken as a result. If it is the title, end it with a colon.`)
    if (items !== run && !run[0]?.text.endsWith(':'))
      warn(`${quoted(run[0]?.text ?? '')} was taken as the title.`)
    return [items]
  })
  return numberedOff(lines, lists, warn)
}
