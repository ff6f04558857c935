import { diceForRange } from '../rules/dice/ranges'

/** Damage as a DM types it. Older books write "2-12" for 2d6, which must not be taken for a subtraction. */
export function damageDice(text: string): string {
  const [, low, high] = /^\s*(\d{1,3})\s*[-–]\s*(\d{1,3})\s*$/.exec(text) ?? []
  return (low && high && diceForRange(Number(low), Number(high))) || text
}
