import type { Formula, Named } from '@shared/ownRules/formula'
import { RuleFault } from './moment'

export const MOST_DICE = 100
const MOST_SIDES = 1000

/** Where a formula gets its values. One that nobody knows is NaN, which no comparison holds for. */
export interface Reckoner {
  valueOf(named: Named): number
  roll(sides: readonly number[]): number
}

/** So that 0.1 × 30 rounds down to 3. */
const HAIR = 1e-9
export const roundedDown = (value: number): number => Math.floor(value + HAIR) + 0

/** A formula made ready once, to be worked out many times. Fractions are kept, and whoever uses the result rounds it. */
export interface Amount<By> {
  (by: By): number
  /** A plain number's value, which spares the call. */
  fixed?: number
}
type Roller = Pick<Reckoner, 'roll'>

export function sidesOf(many: number, size: number): number[] {
  const count = roundedDown(many)
  const sides = roundedDown(size)
  if (Number.isNaN(count + sides)) throw new RuleFault('its dice depend on something that is not known here')
  if (count > MOST_DICE || sides > MOST_SIDES)
    throw new RuleFault(`it rolls ${count}d${sides}, and the limit is ${MOST_DICE} dice of 1,000 sides`)
  if (count < 1 || sides < 1) return []
  const all = [sides]
  while (all.length < count) all.push(sides)
  return all
}

function divided(whole: number, by: number): number {
  if (by === 0) throw new RuleFault('it divides by zero')
  return whole / by
}

export function amountOf<By extends Roller>(
  formula: Formula,
  readerOf: (named: Named) => Amount<By>
): Amount<By> {
  const inner = (part: Formula) => amountOf(part, readerOf)
  switch (formula.kind) {
    case 'number': {
      const { value } = formula
      return Object.assign(() => value, { fixed: value })
    }
    case 'dice': {
      const [count, sides] = [inner(formula.count), inner(formula.sides)]
      const [many, size] = [count.fixed, sides.fixed]
      return (by) => by.roll(sidesOf(many ?? count(by), size ?? sides(by)))
    }
    case 'sum': {
      const [left, right] = [inner(formula.left), inner(formula.right)]
      const [first, second] = [left.fixed, right.fixed]
      if (formula.operator === '+') return (by) => (first ?? left(by)) + (second ?? right(by))
      if (formula.operator === '-') return (by) => (first ?? left(by)) - (second ?? right(by))
      if (formula.operator === '*') return (by) => (first ?? left(by)) * (second ?? right(by))
      return (by) => divided(first ?? left(by), second ?? right(by))
    }
    case 'call': {
      const { name } = formula
      const all = formula.of.map(inner)
      if (name === 'max' || name === 'min')
        return all.reduce((one, other) => (by) => Math[name](one(by), other(by)))
      const [value = () => 0] = all
      return name === 'down' ? (by) => roundedDown(value(by)) : (by) => 0 - roundedDown(-value(by))
    }
    default:
      return readerOf(formula)
  }
}

const known = new WeakMap<Formula, Amount<Reckoner>>()

export function workedOut(formula: Formula, by: Reckoner): number {
  const amount = known.get(formula) ?? amountOf<Reckoner>(formula, (named) => (of) => of.valueOf(named))
  known.set(formula, amount)
  return amount(by)
}
