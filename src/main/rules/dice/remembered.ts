import { type Dice, parseDice } from './notation'

const MOST_REMEMBERED = 2000
const parsed = new Map<string, Dice>()

/** `parseDice` for the few expressions that a fight meets again and again. */
export function diceOf(text: string): Dice {
  let dice = parsed.get(text)
  if (!dice) {
    if (parsed.size >= MOST_REMEMBERED) parsed.clear()
    parsed.set(text, (dice = parseDice(text)))
  }
  return dice
}
