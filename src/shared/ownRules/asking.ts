import type { Question } from '../dice/questions'
import type { RuleCondition } from './conditions'
import { conditionWords } from './conditionWords'
import type { RuleEffect } from './effects'
import type { RuleBody, RulePart } from './ownRules'

/** One of the DM's rules asks it, be it for a save or for a chart's dice. */
export function isOfOwnRule(question: Question): boolean {
  const rule = question.kind === 'roll' ? question.ofRule : question.houseRule
  return rule !== undefined || question.key.includes('~own')
}

const HAS_DICE = /(?<![a-z])d\s*[\d(%]/i

/** What hangs on a die in a comparison. Where several have dice, it cannot be told which is being thrown. */
export function whatDiceDecide(
  conditions: readonly RuleCondition[],
  rule: Pick<RuleBody, 'name' | 'counters'>,
  part: RulePart
): string | undefined {
  const [only, another] = conditions.filter(
    (each) => 'of' in each || (each.kind === 'compare' && HAS_DICE.test(`${each.left} ${each.right}`))
  )
  return only?.kind === 'compare' && !another ? `To see if ${conditionWords(only, rule, part)}` : undefined
}

/** Tells one of a rule's dice from the next, for whoever is asked to roll it. */
export function whatDiceGive(effect: RuleEffect, { counters }: Pick<RuleBody, 'counters'>): string {
  switch (effect.kind) {
    case 'counter':
      return counters.find(({ id }) => id === effect.counter)?.name ?? ''
    case 'remember':
      return effect.name
    case 'status':
      return effect.modifiers.length > 0 ? effect.name : `${effect.unit} of “${effect.name}”`
    case 'hitPoints':
      return 'hit points'
    case 'xp':
      return 'XP'
    case 'coins':
      return 'gold pieces'
    case 'time':
      return effect.unit
    default:
      return ''
  }
}
