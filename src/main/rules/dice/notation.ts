import { DICE_PATTERN, diceLimitPassed } from '@shared/game/basics'
import { Refusal } from '@shared/errors'

/** A dice expression. A die that is subtracted has negative sides. */
export interface Dice {
  readonly sides: readonly number[]
  readonly plus: number
}

/** A die that is rolled on stops here, as a house rule can make it show its top face every time. */
export const MOST_ROLLS_ON = 100

export function parseDice(text: string): Dice {
  const trimmed = text.trim()
  if (!DICE_PATTERN.test(trimmed)) {
    const limit = diceLimitPassed(trimmed)
    const why = limit ? `is too much. ${limit}` : 'is not dice. Write dice such as 1d8, 2d4+1 or 3'
    throw new Refusal('invalid', `“${trimmed.slice(0, 40)}” ${why}.`)
  }
  const sides: number[] = []
  let plus = 0
  for (const [, sign, count, die] of trimmed
    .replace(/\s/g, '')
    .matchAll(/([+-]?)(?=[\dd])(\d*)(?:d(\d+|%))?/gi)) {
    const direction = sign === '-' ? -1 : 1
    if (die === undefined) plus += direction * Number(count)
    else
      sides.push(
        ...Array<number>(Number(count || 1)).fill(
          direction * (die === '%' || die === '00' ? 100 : Number(die))
        )
      )
  }
  return { sides, plus }
}

/** Neighbouring dice of one size are written together: "2d4+1d6+3". */
export function formatDice({ sides, plus }: Dice): string {
  let text = ''
  for (let first = 0, next = 0; first < sides.length; first = next) {
    const die = sides[first] ?? 0
    while (sides[next] === die) next++
    text += `${die < 0 ? '-' : '+'}${next - first}d${Math.abs(die)}`
  }
  if (plus !== 0 || text === '') text += plus < 0 ? plus : `+${plus}`
  return text.replace(/^\+/, '')
}

export function totalOf(dice: Dice, faces: readonly number[]): number {
  return dice.sides.reduce((sum, die, index) => sum + Math.sign(die) * (faces[index] ?? 0), dice.plus)
}

export function lowest(dice: Dice): number {
  return dice.sides.reduce((sum, die) => sum + Math.min(die, 1), dice.plus)
}

export function highest(dice: Dice): number {
  return dice.sides.reduce((sum, die) => sum + Math.max(die, -1), dice.plus)
}

export function average(dice: Dice): number {
  return (lowest(dice) + highest(dice)) / 2
}
