import { follows } from '@shared/charts/ranges'
import { checkRowCount } from '../../text'
import { leadingRolls, type RowStart } from '../leadingRolls'
import { share } from '../table'
import { breaksOff, startsWithUnit } from '../sentences'

const LOOK_BACK = 40

/** How much a line looks like the start of a row, taken by itself. */
function ownScore(
  start: RowStart,
  lines: string[],
  style: { lower: boolean; upper: boolean; alone: boolean }
): number {
  const { text, range, roll, marked } = start
  const spans = range.from !== range.to
  const [first = 0, second = first] = (roll.match(/\d+/g) ?? []).map(Number)
  const odd =
    (second < first && second > 0 && (range.from ?? 0) >= 0 ? -3 : 0) +
    (/^(?:\p{Pd}|to |or |and )\s*\d/u.test(text) ? -0.5 : 0)
  const interrupts = breaksOff(lines[start.line - 1] ?? '') ? -2 : 0
  const longer = roll.length / 100
  if (!text) {
    const ended = !lines.slice(start.line + 1, start.line + 4).some(Boolean)
    return (spans ? 2 : ended ? -5 : style.alone ? 0.6 : -1) + interrupts + odd + longer
  }
  const lower = /^\p{Ll}/u.test(text)
  if (!marked && startsWithUnit(text) && (lower || style.upper || /^HP\b/.test(text)))
    return -3 + interrupts + odd
  if (lower && !marked) return (style.lower ? 0.6 : -1) + interrupts + odd + longer
  return (interrupts ? -0.5 : marked || spans ? 5 : 1) + odd + longer
}

function isNought({ roll, range }: RowStart): boolean {
  return range.from === range.to && /^\D?0+\D?$/.test(roll)
}

/** How well one row follows another, and whether it has to begin a new table. */
function link(last: RowStart, next: RowStart): { score: number; restarts: boolean } {
  const noughts =
    (isNought(next) && [9, 99].includes(last.range.to ?? 0)) ||
    (isNought(last) && last.range.to === 0 && next.range.from === 1)
  if (follows(last.range, next.range) || noughts) return { score: 4, restarts: false }
  if (follows(next.range, last.range)) return { score: 2, restarts: false }
  const [lastFrom, nextFrom] = [last.range.from ?? -Infinity, next.range.from ?? -Infinity]
  if (nextFrom > (last.range.to ?? Infinity)) return { score: 0, restarts: false }
  return nextFrom >= lastFrom ? { score: -0.5, restarts: false } : { score: -2, restarts: true }
}

/**
 * The lines that begin rows. A wrapped line may begin with a number too, so this takes
 * the chain of lines that looks most like rows and whose rolls run on best.
 */
export function rowStarts(lines: string[]): RowStart[] {
  const starts = lines.flatMap(leadingRolls)
  checkRowCount(starts.length / 5)
  const style = {
    lower: share(starts, ({ text }) => /^\p{Lu}/u.test(text)) < 0.2,
    upper: !lines.some((line) => /\p{Ll}{2}/u.test(line)),
    alone: share(starts, ({ text }) => !text) >= 0.5
  }
  interface Chain {
    start: RowStart
    score: number
    before: Chain | null
  }
  const chains: Chain[] = []
  let best: Chain | null = null
  for (const start of starts) {
    const own = ownScore(start, lines, style)
    let chain: Chain = { start, score: own, before: null }
    for (const before of [...chains.slice(-LOOK_BACK), best]) {
      if (!before || before.start.line === start.line) continue
      const { score, restarts } = link(before.start, start)
      const total = before.score + score + own
      if (total > chain.score) chain = { start: { ...start, restarts }, score: total, before }
    }
    chains.push(chain)
    if (chain.score > (best?.score ?? 1.5)) best = chain
  }
  const chosen: RowStart[] = []
  for (let chain = best; chain; chain = chain.before) chosen.push(chain.start)
  return chosen.reverse()
}
