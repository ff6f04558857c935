import { minutesWords, spanWords } from '@shared/campaign/clock'
import type { OutcomeView } from '@shared/history/happenings'
import {
  describeCondition,
  describeDuration,
  describeMishap,
  describeWound
} from '@shared/effects/healthWords'
import { counted, numeral, signed } from '@shared/words'
import { weaponName } from '../scene/gear'
import { isFight, type Scene } from '../scene/scene'
import { hpOf, isDown, isKnockedOut } from '../scene/standing'
import { isBookkeeping } from '../scene/change'
import { countOf } from '../core/counters'
import { aged } from '../core/health'
import type { Outcome } from './play'

/** "dies", "falls" or "is knocked out", if that is what came between the two. */
export function downfall(
  scene: Scene,
  { before, after, fightsOn }: Pick<Outcome, 'before' | 'after' | 'fightsOn'>
): string | null {
  if (after.health.dead) return before.health.dead ? null : 'dies'
  const hp = hpOf(scene, after)
  if (fightsOn || !isDown(after.health, hp) || hpOf(scene, before) <= 0) return null
  return isKnockedOut(after.health, hp) ? 'is knocked out' : 'falls'
}

const fromTo = (from: number, to: number) =>
  from === to ? `stays at ${numeral(to)}` : `${numeral(from)} → ${numeral(to)}`

function hitPointWords(scene: Scene, outcome: Outcome): string {
  const { before, after, change } = outcome
  const [from, to] = [hpOf(scene, before), hpOf(scene, after)]
  const fate = downfall(scene, outcome)
  if (change.kind === 'damage' && change.amount === 0 && from === to && !fate)
    return `${before.name} takes no damage`
  return `${before.name}: ${fromTo(from, to)} hp${fate ? `, and ${fate}` : ''}`
}

function armourWords(scene: Scene, { before, after }: Outcome, amount: number): string {
  const [from, to] = [scene.profileOf(before).armour, scene.profileOf(after).armour]
  const suit = `${before.name}’s ${from?.name.toLowerCase() ?? 'armour'}`
  if (before.health.armourWear === after.health.armourWear || !from?.damagePoints) {
    return `${suit} takes ${counted(amount, 'point')}`
  }
  const left = to?.damagePoints?.left ?? 0
  return `${suit} ${from.damagePoints.left} → ${left}${left === 0 ? ', ruined' : ''}`
}

/** Null for bookkeeping. */
function words(scene: Scene, outcome: Outcome): string | null {
  const { change, before } = outcome
  const { name } = before
  switch (change.kind) {
    case 'damage':
    case 'heal':
    case 'dropToZero':
    case 'revive':
      return hitPointWords(scene, outcome)
    case 'stanch':
      return change.healer ? `${name} stops bleeding` : `${name}’s wounds are bound`
    case 'condition': {
      if (before.health.dead) return null
      const [does, lasts] = [
        describeCondition(change.condition),
        describeDuration(change.condition, isFight(scene))
      ]
      return `${name}: ${change.condition.name}${does && ` (${does})`}${lasts && `, ${lasts}`}`
    }
    case 'wound':
      return `${name}: ${change.wound.name} (${describeWound(change.wound)})`
    case 'weapon':
      return `${name}’s ${weaponName(scene, before, change.mishap.attackId).toLowerCase()} is ${describeMishap(change.mishap)}`
    case 'recoverWeapon':
      return `${name} has the ${weaponName(scene, before, change.attackId).toLowerCase()} in hand again`
    case 'armourWear':
    case 'mendArmour':
      return armourWords(scene, outcome, change.amount)
    case 'armourDent':
      return `${name}’s armour is damaged: AC is 1 worse until it is repaired`
    case 'extraAttack':
      return `${name} gains an attack${change.bonus ? ` at ${signed(change.bonus)}` : ''}`
    case 'drain':
      return `${name} loses ${counted(change.levels, 'level')}`
    case 'death':
      return before.health.dead ? `${name} is killed outright` : `${name} dies`
    case 'leave':
      return `${name} ${{ fled: 'flees', surrendered: 'surrenders', back: 'is back in the fight' }[change.how ?? 'back']}`
    case 'spendSpell':
      return change.paid?.by
        ? `${name} spends ${change.paid.by} ${change.paid.counter.spends ?? change.paid.counter.name}`
        : `${name} spends ${change.name}`
    case 'count': {
      const { counter, by, starts = 0 } = change
      if (isBookkeeping(change)) return null
      if (counter.spends) return `${name} ${by < 0 ? 'regains' : 'spends'} ${Math.abs(by)} ${counter.spends}`
      return `${name}: ${counter.name} ${fromTo(starts + countOf(before, counter), starts + countOf(outcome.after, counter))}`
    }
    case 'endCondition':
      return change.renewed ? null : `${name}: ${change.condition.name} ends`
    case 'age': {
      const [left] = aged(change.condition, change.minutes)
      return left
        ? `${left.name}: ${(isFight(scene) ? spanWords : minutesWords)(left.left)} left`
        : `${change.condition.name} ends`
    }
    case 'spendUse': {
      const { limit, left } = change.uses
      const rest = left === null ? '' : `: ${Math.max(0, left - 1)} of ${limit.times} left`
      return `${name} spends a use of ${limit.spell}${rest}`
    }
    case 'spendThing':
    case 'note':
      return change.text
    default:
      return outcome.said ?? null
  }
}

function adjustable(scene: Scene, { change, summed }: Outcome): OutcomeView['amount'] {
  if (summed) return undefined
  if (change.kind === 'damage') return { value: change.amount, unit: 'damage' }
  if (change.kind === 'heal') return { value: change.amount, unit: 'healing' }
  if ('amount' in change) return { value: change.amount, unit: 'points' }
  const timed = change.kind === 'condition' && change.condition.left > 0 && !change.condition.endsOnAttack
  return timed ? { value: change.condition.left, unit: isFight(scene) ? 'rounds' : 'minutes' } : undefined
}

export function outcomeViews(scene: Scene, outcomes: readonly Outcome[]): OutcomeView[] {
  return outcomes.flatMap((outcome) => {
    const text = words(scene, outcome)
    return text === null
      ? []
      : [{ key: outcome.key, text, skipped: outcome.skipped, amount: adjustable(scene, outcome) }]
  })
}

/** What the DM struck out or changed, for the history. */
export function reviewWords(scene: Scene, outcomes: readonly Outcome[]): string[] {
  return outcomes.flatMap((outcome) => {
    if (outcome.skipped) return [`Struck out: ${words(scene, outcome)}`]
    const [proposed, applied] = [
      adjustable(scene, { ...outcome, change: outcome.proposed }),
      adjustable(scene, outcome)
    ]
    const adjusted = proposed && applied && proposed.value !== applied.value
    return adjusted
      ? [`${outcome.before.name}: ${applied.value} ${applied.unit} in place of ${proposed.value}`]
      : []
  })
}
