import type { RuleEffectOf } from '@shared/ownRules/effects'
import type { Formula } from '@shared/ownRules/formula'
import { listed } from '@shared/words'
import { askFaces } from '../../dice/ask'
import { type Dice, highest, lowest, totalOf } from '../../dice/notation'
import { amountOf, MOST_DICE, roundedDown, sidesOf } from '../amounts'
import { readerOf } from '../answers'
import type { ReadyPart } from '../compile'
import type { Test } from '../conditions'
import type { DiceInPlay, Thrown } from '../diceInPlay'
import { type Firing, LARGEST_AMOUNT } from '../firing'
import { onceNeeded, RuleFault } from '../moment'

type DiceOf = (firing: Firing) => Dice

/** "2d6 + level" as dice that are still to be thrown. Dice within a product or a function are thrown at once. */
function asDice(formula: Formula): DiceOf {
  if (formula.kind === 'dice') {
    const [count, size] = [amountOf(formula.count, readerOf), amountOf(formula.sides, readerOf)]
    const [many, sides] = [count.fixed, size.fixed]
    return (firing) => ({ sides: sidesOf(many ?? count(firing), sides ?? size(firing)), plus: 0 })
  }
  if (formula.kind === 'sum' && (formula.operator === '+' || formula.operator === '-')) {
    const [leftOf, rightOf] = [asDice(formula.left), asDice(formula.right)]
    const sign = formula.operator === '+' ? 1 : -1
    return (firing) => {
      const [left, right] = [leftOf(firing), rightOf(firing)]
      return {
        sides: [...left.sides, ...right.sides.map((die) => die * sign)],
        plus: left.plus + right.plus * sign
      }
    }
  }
  const amount = amountOf(formula, readerOf)
  return (firing) => {
    const plus = roundedDown(amount(firing))
    if (!Number.isSafeInteger(plus))
      throw new RuleFault('its dice depend on something that is not known here')
    if (Math.abs(plus) > LARGEST_AMOUNT) throw new RuleFault('its dice come to more than 9,999,999')
    return { sides: [], plus }
  }
}

function throwing(firing: Firing, dice: Dice, label: string): Thrown {
  if (dice.sides.length === 0) return { faces: [], total: dice.plus }
  const faces = askFaces(firing.moment.play.ask, dice, firing.rollDetails('die', label, 'moment'))
  return { faces, total: totalOf(dice, faces) }
}

function facesOf({ dice, faces, first }: DiceInPlay): readonly number[] {
  if (faces.length === dice.sides.length) return faces
  if (dice.sides.length === 1 && first) return [first.total - dice.plus]
  throw new RuleFault('it needs each die, and only their total was given')
}

/** More throws of the same dice, for as long as the last showed all that it could. */
function exploded(firing: Firing, sides: readonly number[], shown: number): number[] {
  const dice = { sides, plus: 0 }
  const more: number[] = []
  const most = highest(dice)
  // A d1 would never stop.
  if (shown !== most || most === lowest(dice)) return more
  for (let last = shown; last === most; more.push(last)) {
    if (more.length === MOST_DICE) throw new RuleFault(`its dice exploded ${MOST_DICE} times`)
    last = throwing(firing, dice, 'roll again and add').total
  }
  return more
}

const topFaces = ({ sides }: Dice) => sides.map((die) => Math.max(die, 1))

/** The dice as they now stand, or what is added to them. `rolled` is what the rule threw. */
type Outcome = { rolled: readonly number[] } & ({ faces: readonly number[] } | { adds: number })

/** An effect, with its amount read as dice. */
type DiceChange = RuleEffectOf<'dice'> & { diceOf: DiceOf }

const adding = (rolled: number[]) => ({ rolled, adds: rolled.reduce((sum, each) => sum + each, 0) })

const NOTHING = adding([])

function outcomeOf(
  { how, amount, diceOf }: DiceChange,
  firing: Firing,
  inPlay: DiceInPlay,
  was: number
): Outcome {
  const { dice } = inPlay
  switch (how) {
    case 'add':
    case 'replace': {
      const others = diceOf(firing)
      const { faces, total } = throwing(firing, others, how === 'add' ? 'more dice' : 'roll instead')
      if (how === 'add') return { rolled: faces, adds: total }
      inPlay.dice = others
      inPlay.faces = faces
      return { rolled: faces, adds: total - was }
    }
    case 'maximise':
      inPlay.turned = true
      // A called total may be more than the dice could show.
      return was > highest(dice) ? NOTHING : { rolled: [], faces: topFaces(dice) }
    case 'explode':
      return adding(exploded(firing, dice.sides, was - dice.plus))
    case 'explodeEach':
      return adding(
        facesOf(inPlay).flatMap((face, at) => exploded(firing, dice.sides.slice(at, at + 1), face))
      )
    case 'keepBest':
    case 'keepWorst': {
      const [faces, count] = [facesOf(inPlay), firing.amount(amount)]
      const die = dice.sides.find((sides) => sides > 0)
      if (die === undefined || count < 1) return NOTHING
      if (count > MOST_DICE) throw new RuleFault(`it rolls ${count} dice, and the limit is ${MOST_DICE}`)
      const rolled = throwing(firing, { sides: sidesOf(count, die), plus: 0 }, 'more dice').faces
      // Only dice of the first one's size compete: a specialist's extra die stays as it fell.
      const rivals = [...faces.filter((_, at) => dice.sides[at] === die), ...rolled]
      rivals.sort((a, b) => (how === 'keepBest' ? a - b : b - a))
      return {
        rolled,
        faces: faces.map((face, at) => (dice.sides[at] === die ? (rivals.pop() ?? face) : face))
      }
    }
    case 'rerollLow': {
      const [faces, low] = [facesOf(inPlay), firing.amount(amount)]
      const sides = dice.sides.filter((_, at) => (faces[at] ?? 0) <= low)
      const rolled = throwing(firing, { sides, plus: 0 }, 'roll again').faces
      const left = [...rolled]
      return { rolled, faces: faces.map((face) => (face <= low ? (left.shift() ?? face) : face)) }
    }
    default: {
      const again = throwing(firing, dice, 'roll again')
      const stands = how === 'reroll' || (how === 'rerollBetter' ? again.total > was : again.total < was)
      if (stands) inPlay.faces = again.faces
      return { rolled: again.faces, adds: stands ? again.total - was : 0 }
    }
  }
}

/** Where hit or miss was called or settled, only a fresh throw can do anything. */
export function noRollToChange({ results }: Firing): false {
  results.told.push('There is no roll to change')
  return false
}

/** Dice that are not yet thrown, or that the table never told, can be swapped whole. Gives whether they were. */
function swapped({ how, diceOf }: DiceChange, firing: Firing, inPlay: DiceInPlay): boolean {
  const { name } = firing.ready.rule
  if (how !== 'replace' && how !== 'maximise') inPlay.thrown()
  const untold = Number.isNaN(inPlay.first?.total)
  if (inPlay.first && !untold) return false
  if (how === 'maximise') {
    inPlay.swapFor(name, inPlay.dice, { faces: topFaces(inPlay.dice), total: highest(inPlay.dice) })
    return (inPlay.turned = true)
  }
  if (how !== 'replace' && how !== 'reroll') return false
  const dice = how === 'replace' ? diceOf(firing) : inPlay.dice
  // The formula may have named the roll, and so thrown it.
  if (inPlay.first) inPlay.swapFor(name, dice, throwing(firing, dice, 'roll instead'))
  else {
    inPlay.dice = dice
    inPlay.swappedBy = name
  }
  return true
}

function changeDice(effect: DiceChange, firing: Firing): boolean {
  const { dice: inPlay, play } = firing.moment
  if (!firing.ready.hasDice) throw new RuleFault('there are no dice to change at that moment')
  if (!inPlay) return noRollToChange(firing)
  if (swapped(effect, firing, inPlay)) return true
  const was = inPlay.shown()
  if (Number.isNaN(was)) return noRollToChange(firing)
  const outcome = outcomeOf(effect, firing, inPlay, was)
  if ('faces' in outcome) inPlay.faces = outcome.faces
  const value = 'adds' in outcome ? outcome.adds : inPlay.shown() - was
  if (value === 0 && outcome.rolled.length === 0) return false
  const rolled =
    play.read && outcome.rolled.length > 0 ? ` (rolled ${listed(outcome.rolled.map(String))})` : ''
  inPlay.shares.push({ label: firing.ready.rule.name + rolled, value })
  return true
}

/** Most dice fall short of exploding, and the part that would explode them need not begin. */
export const fallShort = (inPlay: DiceInPlay | undefined): boolean =>
  !!inPlay?.first && inPlay.shown() < highest(inPlay.dice)

export function changeOfDice(effect: RuleEffectOf<'dice'>, ready: ReadyPart): Test<Firing> {
  const change = { ...effect, diceOf: onceNeeded(() => asDice(ready.formula(effect.amount))) }
  return (firing) => changeDice(change, firing)
}
