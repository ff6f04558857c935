import { formatDice } from './notation'

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100]

/** The dice that a range stands for: like dice alone if they fit, as 3-12 is 3d4, else the fewest with a bonus. */
export function diceForRange(low: number, high: number): string | null {
  if (high <= low) return high === low ? String(low) : null
  const written = (count: number, sides: number) =>
    formatDice({ sides: Array<number>(count).fill(sides), plus: low - count })
  if (low <= 100 && (low === 1 || COMMON_DICE.includes(high / low))) return written(low, high / low)
  for (const dice of [COMMON_DICE, [2, 3]]) {
    for (let count = 1; count <= Math.min(Math.max(low, 1), 4); count++) {
      const sides = (high - low) / count + 1
      if (dice.includes(sides)) return written(count, sides)
    }
  }
  return written(1, high - low + 1)
}
