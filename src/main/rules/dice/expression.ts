import { Refusal } from '@shared/errors'
import { ungrouped } from '@shared/words'
import { MOST_ROLLS_ON, parseDice } from './notation'
import { type DiceSource, rollFaces } from './source'

const DICE = /^(\d*d(?:\d+|%))(!?)(?:(kh|kl|dh|dl|k)(\d*))?/

/** A die with "!" is rolled again and added for as long as it shows its top face. */
function openEnded(face: number, sides: number, roll: DiceSource): number {
  let total = face
  for (let more = 0; face === sides && more < MOST_ROLLS_ON; more++) total += face = roll(sides)
  return total
}

function kept(faces: number[], rule: string | undefined, count: number): number[] {
  const rising = faces.toSorted((a, b) => a - b)
  const rest = Math.max(0, faces.length - count)
  if (rule === 'kl') return rising.slice(0, count)
  if (rule === 'dl') return rising.slice(count)
  if (rule === 'dh') return rising.slice(0, rest)
  return rule ? rising.slice(rest) : faces
}

/**
 * Rolls anything that a DM might type for a loose roll: "(2d6+1)x10", "4d6dl1", "d20!".
 * Division rounds down. Rules use the plain dice of `notation.ts`, whose odds can be counted.
 */
export function rollExpression(text: string, roll: DiceSource): { faces: number[]; total: number } {
  let rest = ungrouped(text.toLowerCase().replace(/\s/g, '').replace(/[x×]/g, '*').replace(/[−–]/g, '-'))
  const faces: number[] = []

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest)
    rest = rest.slice(match?.[0].length)
    return match
  }

  function refuse(): never {
    throw new Refusal('invalid', `“${text}” cannot be rolled. Write dice such as 3d6+2, 2d6x10 or 4d6dl1.`)
  }

  function value(): number {
    if (take(/^-/)) return 0 - value()
    if (take(/^\(/)) {
      const inner = sum()
      return take(/^\)/) ? inner : refuse()
    }
    const [, term, explodes, rule, count] = take(DICE) ?? []
    if (!term) return Number(take(/^\d{1,7}/)?.[0] ?? refuse())
    const dice = parseDice(term)
    const rolled = rollFaces(dice, roll).map((face) =>
      explodes ? openEnded(face, dice.sides[0] ?? 0, roll) : face
    )
    faces.push(...rolled)
    return kept(rolled, rule, Number(count || 1)).reduce((total, face) => total + face, 0)
  }

  function product(): number {
    let total = value()
    for (let sign; (sign = take(/^[*/]/));)
      total = sign[0] === '*' ? total * value() : Math.floor(total / value())
    return total
  }

  function sum(): number {
    let total = product()
    for (let sign; (sign = take(/^[+-]/));) total += sign[0] === '+' ? product() : -product()
    return total
  }

  const total = sum()
  return rest === '' && Number.isSafeInteger(total) ? { faces, total } : refuse()
}
