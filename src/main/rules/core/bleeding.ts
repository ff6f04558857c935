import { MINUTES_IN } from '@shared/campaign/clock'
import type { Bleeding } from '@shared/effects/health'

export const ROUNDS_IN_A_TURN = MINUTES_IN.turns
/** Fixed rates, so that these grades never ask for a roll. Severe bleeding takes a share of full hit points. */
export const BLEEDING_RATES = { minorPerTurn: 1, majorPerRound: 2, severeDivisor: 3 }

/** What one wound costs at the end of a round. A third is rounded up. */
export function bloodLost({ grade, hp }: Bleeding, maxHp: number, round: number): number {
  if (grade === 'steady') return hp
  if (grade === 'major') return BLEEDING_RATES.majorPerRound
  if (grade === 'severe') return Math.ceil(maxHp / BLEEDING_RATES.severeDivisor)
  return round % ROUNDS_IN_A_TURN === 0 ? BLEEDING_RATES.minorPerTurn : 0
}
