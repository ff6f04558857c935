import { MINUTES_IN, type TimeUnit } from '@shared/campaign/clock'
import type { EffectOf } from '@shared/effects/effects'
import { type Condition, LONGEST_CONDITION, type Wound, woundSchema } from '@shared/effects/health'
import { newCondition } from '../core/health'
import { type Resolving, roll } from './resolving'

export const OPEN_WOUND = 'Open wound'

// Parsed once: parsing it for each blow would slow a simulation.
const PLAIN_WOUND = woundSchema.parse({ name: OPEN_WOUND })

function newWound(values: Partial<Wound>): Wound {
  return { ...PLAIN_WOUND, ...values }
}

export const SHIELD_LOSSES = {
  broken: newCondition({ name: 'Shield is broken', states: ['noShield', 'brokenShield'] }),
  dropped: newCondition({ name: 'Shield dropped', states: ['noShield'], lasts: 'fight' })
}

/** Rolls how long something lasts, in rounds. */
export function minutesOf(
  work: Resolving,
  { rounds, unit = 'rounds' }: { rounds: string; unit?: TimeUnit },
  name: string,
  label: (unit: TimeUnit) => string
): number {
  const rolled = roll(work, rounds, name, work.play.read ? label(unit) : '')
  return Math.min(LONGEST_CONDITION, rolled * MINUTES_IN[unit])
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

export function addCondition(work: Resolving, targetId: number, condition: Condition): void {
  if (condition.lasts === 'turns' && condition.left === 0) return
  work.changes.push({ kind: 'condition', targetId, condition })
}

/** Bleeding belongs to the wound that the same row gave, if it gave one. */
export function addWound(
  work: Resolving,
  targetId: number,
  effect: EffectOf<'wound' | 'bleed'>,
  place = effect.who === 'foe' ? (work.setting.place ?? null) : null
): void {
  const earlier = work.changes.findLast((change) => change.kind === 'wound' && change.targetId === targetId)
  const open = earlier?.kind === 'wound' ? earlier : null
  if (effect.kind === 'bleed') {
    const { grade, hp, dice } = effect
    const bleeding = dice && grade === 'steady' ? { grade, hp, dice } : { grade, hp }
    if (open && !open.wound.bleeding) open.wound.bleeding = bleeding
    else {
      const wound = newWound({ place, bleeding })
      work.changes.push({ kind: 'wound', targetId, wound, tracksDamage: true })
    }
    return
  }
  const { name, modifiers, states, heals } = effect
  const tracksDamage = heals === 'withDamage'
  const toHeal = heals === 'never' ? null : tracksDamage ? 1 : Math.max(1, heals)
  const wound = newWound({ name, place, modifiers, states, toHeal })
  if (open?.wound.name === OPEN_WOUND) {
    Object.assign(open, { wound: { ...wound, bleeding: open.wound.bleeding }, tracksDamage })
  } else work.changes.push({ kind: 'wound', targetId, wound, tracksDamage })
}
