import type { Part } from '@shared/game/explained'
import type { AttackProfile } from '@shared/profile/profile'
import { signed } from '@shared/words'
import { readChart, rowCovering } from '../charts/reading'
import { type Blow, chartNamed, keyOf } from '../combat/blow/blow'
import { readAt } from '../combat/blow/ownCharts'
import type { BlowSteps, MissileRange } from '../combat/blow/steps'
import { RANGE_NAMES } from '../combat/blow/toHit'
import { droppableWeapon, offHandWeapon } from '../scene/gear'
import { sumOf, unlessZero } from '../core/explain'
import { ladderInForce } from '../core/sheet/ladder'
import { choose, rollDie } from '../dice/ask'
import { MOST_ROLLS_ON } from '../dice/notation'
import { bonusesSoftenFumbles, bows, criticalOnEveryHit, criticalsAndFumbles } from './switches'
import { disarm } from './disarm'

const source = 'Brunborg'
export const BOW_RANGES: Record<MissileRange, number> = { pointBlank: 2, short: 1, medium: 0, long: -3 }

/** Rolls d20s and adds them until one is not a 20. */
function openEnded(blow: Blow, name: string, label: string, note: string): number {
  let total = 0
  for (let count = 1, face = 20; face === 20 && count <= MOST_ROLLS_ON; count++) {
    const details = {
      key: keyOf(blow, `${name}${count}`),
      label,
      rollerId: blow.attacker.id,
      openEnded: name === 'again',
      note: count === 1 ? note : 'Another 20: roll on'
    }
    face = rollDie(blow.play.ask, 20, details)
    total += face
  }
  return total
}

function guardOf(held: AttackProfile | null | undefined, against: AttackProfile, source?: string): Part[] {
  if (!held?.grade) return []
  const { title, meleeAc, sameWeaponAc } = held.grade
  const matched = held.weaponKind === against.weaponKind
  return [
    ...unlessZero(`${title}, in melee`, -meleeAc, 'specialisation', source),
    ...unlessZero(`${title}, against the same weapon`, matched ? -sameWeaponAc : 0, 'specialisation', source)
  ]
}

export const blow: BlowSteps = {
  manoeuvres: [disarm],

  /** A grade improves AC in melee while its weapon is in either hand, and more against the same kind of weapon. */
  armourClass({ play, rules, target, targetProfile, attack, ac }) {
    if (attack.reach !== 'melee' || !targetProfile.attacks.some(({ grade }) => grade)) return
    const held = [droppableWeapon(play.scene, target), offHandWeapon(play.scene, target)]
    const guards = held.map((weapon) => guardOf(weapon, attack, ladderInForce(rules).source))
    ac.push(...guards.reduce((best, parts) => (sumOf(parts) < sumOf(best) ? parts : best)))
  },

  range({ rules, attack }, range) {
    if (!rules.on(bows) || attack.family !== 'bow' || !attack.specialist) return null
    return { label: `${RANGE_NAMES[range]}, as a specialist`, value: BOW_RANGES[range], source }
  },

  toHit({ order, attack: { grade }, toHit }) {
    if (order.choices.undeclared === false)
      toHit.push({ label: 'Disarm', value: 0, source, unused: 'not declared, so this is a normal attack' })
    if (order.manoeuvre === 'disarm' && grade?.disarmBonus)
      toHit.push({ label: `${grade.title}, disarming`, value: grade.disarmBonus, source })
  },

  rollOn(blow) {
    if (!blow.rules.on(criticalsAndFumbles)) return null
    return 20 + openEnded(blow, 'again', 'Roll again and add', 'A natural 20')
  },

  fumbleTotal(blow) {
    if (!blow.rules.on(criticalsAndFumbles)) return null
    const parts: Part[] = [
      { label: 'Open-ended d20', value: openEnded(blow, 'fumble', 'Fumble roll', 'A natural 1') },
      { label: 'THAC0', value: blow.attackerProfile.thac0.total }
    ]
    if (blow.rules.on(bonusesSoftenFumbles) && blow.bonus !== 0)
      parts.push({ label: 'The attack’s modifiers', value: -blow.bonus })
    return parts
  },

  fumbleChart: (blow) =>
    blow.rules.on(criticalsAndFumbles) ? (chartNamed(blow, 'brunborg-fumbles') ?? null) : null,

  critical: {
    part: criticalsAndFumbles,
    readBy: 'margin',
    read(blow) {
      if (blow.natural !== 20 && !blow.rules.on(criticalOnEveryHit)) return null
      const chart = chartNamed(blow, 'brunborg-criticals')
      if (!chart || blow.margin === null || blow.margin < 0) return null
      const reading = readAt(blow, chart, blow.margin)
      return reading.row || reading.shift ? { source, slot: 'row', reading } : null
    }
  },

  /** The chart shift moves his charts, and the DM's own that are read as his are. */
  reread(blow, { chart, number }) {
    const limit = blow.attack.grade?.chartShift ?? 0
    const readLikeHis = chart.readBy === 'margin' || chart.readBy === 'fumble'
    if (limit === 0 || !readLikeHis || !blow.rules.on(criticalsAndFumbles)) return null
    const shifts: number[] = []
    for (let shift = 0 - limit; shift <= limit; shift++) shifts.push(shift)
    if (!shifts.some((shift) => rowCovering(chart, number + shift))) return null
    const questionKey = keyOf(blow, chart.builtIn ? 'shift' : 'own-shift')
    const options = shifts.map((value) => ({ value, label: value === 0 ? 'No shift' : signed(value) }))
    const chosen = choose(blow.play.ask, { key: questionKey, label: 'Chart shift', options, preset: 0 })
    return { ...readChart(chart, number + chosen), shift: { questionKey, chosen, limit } }
  }
}
