import { stepAt } from '../../core/tables/lookup'

/** Table 1.1: from each sum of Str and Siz, the bonus to hit and to damage. */
const MIGHT: readonly [number, { toHit: number; damage: number }][] = [
  [2, { toHit: -5, damage: -4 }],
  [4, { toHit: -4, damage: -2 }],
  [7, { toHit: -3, damage: -1 }],
  [12, { toHit: -2, damage: -1 }],
  [14, { toHit: -1, damage: 0 }],
  [17, { toHit: 0, damage: 0 }],
  [24, { toHit: 0, damage: 1 }],
  [26, { toHit: 1, damage: 1 }],
  [28, { toHit: 1, damage: 2 }],
  [30, { toHit: 1, damage: 3 }],
  [33, { toHit: 2, damage: 4 }],
  [36, { toHit: 2, damage: 5 }]
]
export const LAST_TABLED_SUM = 37

/** Past the table, his formula: damage rounds up, and to-hit is half of it, rounded down. */
export function mightOf(strPlusSiz: number): { toHit: number; damage: number } {
  if (strPlusSiz <= LAST_TABLED_SUM) return stepAt(MIGHT, strPlusSiz)
  const damage = Math.ceil((6 * (strPlusSiz - 24)) / 16)
  return { toHit: Math.floor(damage / 2), damage }
}

/** His formula from 5 feet up. Below that it would reach zero, so Siz falls in proportion. */
export function sizFromHeight(feet: number, fourLegs: boolean): number {
  const upright = Math.max(1, Math.round(feet >= 5 ? 6 * (feet - 5) + 7 : (7 * feet) / 5))
  return fourLegs ? Math.ceil(upright * 1.5) : upright
}
