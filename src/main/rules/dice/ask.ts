import type { Answer, ChoiceQuestion, Question, RollQuestion } from '@shared/dice/questions'
import { type Dice, totalOf } from './notation'
import type { Part } from '@shared/game/explained'

/** Where a house rule has changed a roll, `faces` are made to add up to the result, and `ruled` says how it really went. */
export type Reply = Answer & {
  ruled?: { faces: readonly number[]; shown: number; total: number; parts: Part[] }
}

/** How a rule gets a die or a choice. It cannot tell the table from a script or the simulator. */
export type Ask = (question: Question) => Reply

export type RollDetails = Omit<RollQuestion, 'kind' | 'sides' | 'beforeOwnRules'>

/** Spelt out, since spreading details of many shapes is slow. The compiler sees that no field is left out. */
function rollOf(sides: readonly number[], worth: RollQuestion['worth'], details: RollDetails): RollQuestion {
  const {
    key,
    label,
    note,
    rollerId,
    purpose,
    targetId,
    threshold,
    mayCall,
    verdicts,
    damage,
    upkeep,
    secret,
    openEnded,
    aside,
    ofRule
  } = details
  const question = {
    kind: 'roll',
    key,
    label,
    note,
    sides,
    worth: details.worth ?? worth,
    rollerId,
    purpose,
    targetId,
    threshold,
    mayCall,
    verdicts,
    damage,
    upkeep,
    secret,
    openEnded,
    aside,
    ofRule
  } as const
  return question satisfies Record<keyof RollDetails, unknown>
}

export function rollDie(ask: Ask, sides: number, details: RollDetails): number {
  return ask(rollOf([sides], undefined, details)).faces?.[0] ?? 0
}

/** The part of a question that says which dice are thrown. */
export function thrown({ sides }: Dice): Pick<RollQuestion, 'sides' | 'worth'> {
  return sides.every((die) => die > 0)
    ? { sides }
    : { sides: sides.map(Math.abs), worth: sides.map(Math.sign) }
}

/** Asks nothing when the dice are a plain number. */
export function rollDice(ask: Ask, dice: Dice, details: RollDetails): number {
  if (dice.sides.length === 0) return dice.plus
  const { sides, worth } = thrown(dice)
  const answer = ask(rollOf(sides, worth, details))
  return answer.total ?? totalOf(dice, answer.faces ?? [])
}

/** For dice whose total the table may not call. */
export function askFaces(ask: Ask, dice: Dice, details: RollDetails): readonly number[] {
  const { sides, worth } = thrown(dice)
  return ask(rollOf(sides, worth, details)).faces ?? []
}

export function passes(
  ask: Ask,
  sides: number,
  details: RollDetails & Required<Pick<RollQuestion, 'threshold'>>
): boolean {
  const answer = ask({ kind: 'roll', sides: [sides], mayCall: 'verdict', ...details })
  const face = answer.faces?.[0] ?? 0
  const { threshold } = details
  return answer.passed ?? (threshold.passes === 'atLeast' ? face >= threshold.value : face <= threshold.value)
}

export function choose(ask: Ask, details: Omit<ChoiceQuestion, 'kind'>): number {
  return ask({ ...details, kind: 'choice' }).choice ?? details.preset
}
