import { DICE_PATTERN } from '@shared/game/basics'
import type { Range } from '@shared/charts/ranges'
import { parseDice } from '../../rules/dice/notation'

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100, 1000]

/** The dice that a file names, if they are dice, or else those that fit its rolls. */
export function diceFor(rows: readonly Range[], named: string | null): string {
  if (named && DICE_PATTERN.test(named) && parseDice(named).sides.length) return named
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null)
  if (!ends.length) return '1d100'
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const closed = rows.every(({ from, to }) => from !== null && to !== null)
  if (low === 11 && high === 66 && ends.every((end) => end % 10 >= 1 && end % 10 <= 6)) return 'd66'
  if (closed && low > 1 && low <= 4 && USUAL_DICE.includes(high / low)) return `${low}d${high / low}`
  const faces = high - low + 1
  if (closed && low <= 1 && low > -999 && faces <= 1000) return `1d${faces}${low === 1 ? '' : low - 1}`
  return `1d${USUAL_DICE.find((sides) => sides >= high) ?? 1000}`
}
