import type { Effect } from '@shared/effects'
import type { Condition, Wound } from '@shared/health'

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>

/** The schema's defaults, written out because parsing them for each blow would slow a simulation. */
export function newCondition(values: Partial<Condition> & Pick<Condition, 'name' | 'lasts'>): Condition {
  return {
    modifiers: [],
    states: [],
    left: 0,
    turnOf: null,
    countedIn: 0,
    waiting: false,
    endsOnAttack: false,
    endsOnMagicHealing: false,
    againstId: null,
    temporaryHp: 0,
    wardPoints: null,
    ...values
  }
}

export function newWound(values: Partial<Wound> & Pick<Wound, 'name'>): Wound {
  return { place: null, toHeal: 1, bleeding: null, modifiers: [], states: [], ...values }
}

/** How a chart's duration is counted in a fight. */
export function lasting(
  lasts: EffectOf<'condition'>['lasts'],
  rounds: number
): Partial<Condition> & Pick<Condition, 'lasts'> {
  switch (lasts) {
    case 'rounds':
      return { lasts: 'turns', left: rounds }
    case 'nextAttack':
      return { lasts: 'fight', endsOnAttack: true }
    case 'thisRound':
      return { lasts: 'rounds', left: 1 }
    case 'nextRound':
      return { lasts: 'rounds', left: 1, waiting: true }
    case 'thisAndNextRounds':
      return { lasts: 'rounds', left: 1 + rounds }
    default:
      return { lasts }
  }
}
