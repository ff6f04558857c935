import type { COMPARISONS, RuleCondition } from '@shared/ownRules/conditions'
import type { Amount } from './amounts'
import type { TraceStep } from './trace'

export type Fact = Exclude<RuleCondition, { kind: 'all' | 'any' | 'compare' }>

/** Conditions made ready once, to be put many times. */
export type Test<By> = (by: By) => boolean

interface Traced {
  steps: TraceStep[] | null
}

/** Where conditions get their answers. */
export interface Answers<By> {
  /** Without its "not". */
  finder(fact: Fact): Test<By>
  amount(formula: string): Amount<By>
  /** Someone may want each condition's line of the trace. */
  traced: boolean
}

/** One who answers conditions as they come, such as a sheet. */
export interface Witness extends Traced {
  finds(fact: Fact): boolean
  exactly(formula: string): number
}

/** Which of less, equal and more each holds for. */
const HOLDS_FOR: Record<(typeof COMPARISONS)[number], [boolean, boolean, boolean]> = {
  '<': [true, false, false],
  '<=': [true, true, false],
  '=': [false, true, false],
  '!=': [true, false, true],
  '>=': [false, true, true],
  '>': [false, false, true]
}

function comparison<By extends Traced>(
  condition: RuleCondition & { kind: 'compare' },
  answers: Answers<By>
): Test<By> {
  const [leftOf, rightOf] = [answers.amount(condition.left), answers.amount(condition.right)]
  const [less, equal, more] = HOLDS_FOR[condition.is]
  const { not } = condition
  const { fixed } = rightOf
  return (by) => {
    const left = leftOf(by)
    const right = fixed ?? rightOf(by)
    const held = (Math.abs(left - right) < 1e-9 ? equal : left < right ? less : left > right && more) !== not
    by.steps?.push({ condition, held, amounts: [left, right] })
    return held
  }
}

function testOfOne<By extends Traced>(condition: RuleCondition, answers: Answers<By>): Test<By> {
  if (condition.kind === 'compare') return comparison(condition, answers)
  const { not } = condition
  const finds = 'of' in condition ? testOf(condition.of, answers, condition.kind) : answers.finder(condition)
  if (!not && !answers.traced) return finds
  return (by) => {
    const held = finds(by) !== not
    by.steps?.push({ condition, held })
    return held
  }
}

/** It stops at the first that settles it, so a later one's dice are not asked for. */
export function testOf<By extends Traced>(
  conditions: readonly RuleCondition[],
  answers: Answers<By>,
  needs: 'all' | 'any' = 'all'
): Test<By> {
  const tests = conditions.map((condition) => testOfOne(condition, answers))
  if (tests.length === 0) return () => needs === 'all'
  return tests.reduceRight((rest, first) =>
    needs === 'all' ? (by) => first(by) && rest(by) : (by) => first(by) || rest(by)
  )
}

const OF_A_WITNESS: Answers<Witness> = {
  finder: (fact) => (by) => by.finds(fact),
  amount: (formula) => (by) => by.exactly(formula),
  traced: true
}

const known = new WeakMap<readonly RuleCondition[], Test<Witness>>()

export function allHold(conditions: readonly RuleCondition[], by: Witness): boolean {
  const test = known.get(conditions) ?? testOf(conditions, OF_A_WITNESS)
  known.set(conditions, test)
  return test(by)
}
