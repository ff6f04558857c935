import type { Bleeding, Condition, Health, Wound } from '@shared/effects/health'
import { hasState, healthWith } from './health'

const EASING = ['minor', 'major', 'severe'] as const

/** 5, 10 and 20 points of healing ease graded bleeding by one, two and three grades. */
function eased(bleeding: Bleeding | null, amount: number, magical: boolean): Bleeding | null {
  if (!bleeding) return null
  if (bleeding.grade === 'steady' || bleeding.grade === 'minor')
    return magical || amount >= 5 ? null : bleeding
  const steps = [5, 10, 20].filter((needed) => amount >= needed).length
  const grade =
    bleeding.grade === 'major' && steps > 0 ? undefined : EASING[EASING.indexOf(bleeding.grade) - steps]
  return grade ? { ...bleeding, grade } : null
}

const FOR_ZERO = ['survivesAtZero', 'awakeAtZero', 'deathsDoor']
const isForZero = ({ endsOnHealing, states }: Condition) =>
  endsOnHealing === true && states.some((state) => FOR_ZERO.includes(state))

/** What keeps someone alive or awake at 0 hit points until healed is not ended by a cure that leaves them there. */
export function risen(health: Health, hp: number): Health {
  if (hp <= 0 || !health.conditions.some(isForZero)) return health
  return healthWith(health, { conditions: health.conditions.filter((each) => !isForZero(each)) })
}

/** Wounds close one at a time, `firstWound` first. Healing beyond full hit points still counts toward them. */
export function healed(
  health: Health,
  amount: number,
  how: { magical: boolean; firstWound?: number }
): Health {
  if (amount <= 0) return health
  const wounds: (Wound | null)[] = [...health.wounds]
  const order = [...wounds.keys()].sort((a, b) => Number(b === how.firstWound) - Number(a === how.firstWound))
  let spare = amount
  for (const index of order) {
    const wound = wounds[index]
    if (!wound) continue
    const spent = Math.min(spare, wound.toHeal ?? 0)
    spare -= spent
    const toHeal = wound.toHeal === null ? null : wound.toHeal - spent
    wounds[index] =
      toHeal === 0 ? null : { ...wound, toHeal, bleeding: eased(wound.bleeding, amount, how.magical) }
  }
  return healthWith(health, {
    damage: Math.max(0, health.damage - amount),
    wounds: wounds.filter((wound) => wound !== null),
    conditions: how.magical
      ? health.conditions.filter((each) => !each.endsOnMagicHealing || isForZero(each))
      : health.conditions
  })
}

/** Natural healing, which is no cure. */
export function mendedByRest(health: Health, amount: number, maxHp: number): Health {
  const after = healed(health, amount, { magical: false })
  // Binding holds only while at death's door, or the next fall would never bleed.
  return risen(healthWith(after, { bound: after.bound && after.damage >= maxHp }), maxHp - after.damage)
}

/** A healer stops all bleeding and a plain bandage only the minor kind. The wounds stay. */
export function stanched(health: Health, healer = true): Health {
  const wounds = health.wounds.map((wound) =>
    healer || wound.bleeding?.grade === 'minor' ? { ...wound, bleeding: null } : wound
  )
  const conditions = health.conditions.filter(({ endsOnBinding }) => !endsOnBinding)
  return healthWith(health, { bound: true, wounds, conditions })
}

/** At death's door any magical cure brings the victim round with 1 hit point, and no more. */
export function cured(
  health: Health,
  amount: number,
  how: { magical: boolean; firstWound?: number },
  { hp, deathsDoor }: { hp: number; deathsDoor: boolean }
): Health {
  const conditions = health.conditions.filter(
    (each) => !(each.endsOnHealing && amount > 0) || isForZero(each)
  )
  const after = healed(healthWith(health, { conditions }), amount, how)
  const roused = hp <= 0 && how.magical && amount > 0 && deathsDoor && !hasState(health, 'survivesAtZero')
  const damage = roused ? Math.max(0, health.damage + hp - 1) : after.damage
  return risen(healthWith(after, { damage }), hp + health.damage - damage)
}
