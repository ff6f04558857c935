import type { Combatant } from '@shared/fight/fights'
import type { Condition } from '@shared/effects/health'
import { listed } from '@shared/words'
import type { Count } from '../../scene/life'
import { endReprieve, reprieveAtZero } from '../../scene/reprieve'
import type { Play } from '../../scene/scene'
import { settleFate } from '../../effects/apply'
import { healthWith } from '../../core/health'
import { toldOf } from '../toldOf'

/** The time that a dying creature had is up. The DM may still strike the death out. */
export function recordDying(play: Play, { id, name }: Combatant, key: string): void {
  const summary = `${name} runs out of time.`
  play.record({
    key: `${key}-dying`,
    kind: 'condition',
    targetId: id,
    changes: [{ kind: 'death', targetId: id }],
    describe: () => ({ title: `${name} is dying`, summary })
  })
}

function recordEnding(play: Play, { id, name }: Combatant, ended: readonly string[], key: string): void {
  const tell = (names: readonly string[]) =>
    `${listed(ended)} ${ended.length > 1 ? 'end' : 'ends'} for ${listed(names)}.`
  play.record({ key, kind: 'condition', targetId: id, changes: [], describe: () => toldOf(name, tell) })
}

/** Replaces each condition by what `next` makes of it, and tells of those that it ends by answering null. */
function reviseConditions(
  play: Play,
  key: string,
  next: (condition: Condition, bearer: Combatant) => Condition | null
): void {
  for (const bearer of play.scene.combatants) {
    const { id, health } = bearer
    if (health.conditions.every((condition) => next(condition, bearer) === condition)) continue

    const conditions: Condition[] = []
    const ended: string[] = []
    let isFatal = false
    for (const condition of health.conditions) {
      const revised = next(condition, bearer)
      if (revised) conditions.push(revised)
      else if (condition.fatal) isFatal = true
      // A stance ends with every round, which needs no telling.
      else if (!condition.stance) ended.push(condition.name)
    }
    const reprieved = reprieveAtZero(play.scene, bearer)
    bearer.health = healthWith(health, { conditions })
    settleFate(play.scene, bearer)

    if (isFatal && !health.dead) recordDying(play, bearer, `${key}-${id}`)
    if (ended.length > 0 && !health.dead) recordEnding(play, bearer, ended, `${key}-${id}`)
    if (reprieved) endReprieve(play, bearer, key)
  }
}

function countedDown(condition: Condition, round: number): Condition | null {
  return condition.left <= 1 ? null : { ...condition, left: condition.left - 1, countedIn: round }
}

const NONE: readonly Condition[] = []

/** Lets the authors act while what is about to run out is still there. Gives the conditions that they add. */
export function beforeCounting(play: Play, count: Count): readonly Condition[] {
  const { rules, combatants } = play.scene
  if (!rules.life.some(({ counting }) => counting)) return NONE
  const had = combatants.map(({ health }) => health.conditions)
  for (const steps of rules.life) steps.counting?.(play, count)
  return combatants.flatMap(({ health: { conditions } }, at) =>
    conditions === had[at]
      ? NONE
      : // One that has only lost temporary hit points or the like is no new one.
        conditions.filter(
          ({ modifiers, name, left }) =>
            !had[at]?.some((old) => old.modifiers === modifiers && old.name === name && old.left === left)
        )
  )
}

function anyLastsTurns(combatants: readonly Combatant[]): boolean {
  for (const { health } of combatants)
    for (const { lasts } of health.conditions) if (lasts === 'turns') return true
  return false
}

/** Counts down whatever is measured in this creature's turns, once a round however often its turn comes. */
export function countTurnOf(play: Play, actorId: number): void {
  const { round } = play.scene.fight
  if (!anyLastsTurns(play.scene.combatants)) return
  const counts = (condition: Condition, bearer: Combatant) =>
    condition.lasts === 'turns' &&
    !condition.waiting &&
    condition.countedIn !== round &&
    (condition.turnOf ?? bearer.id) === actorId
  const fresh = beforeCounting(play, { at: 'turn', turnOf: actorId, counts })
  reviseConditions(play, `turn-${actorId}`, (condition, bearer) =>
    counts(condition, bearer) && !fresh.includes(condition) ? countedDown(condition, round) : condition
  )
}

/** Counts down rounds, and the turns of those who had none. What waited for the next round now begins. */
export function countRound(play: Play): void {
  const { round } = play.scene.fight
  const counts = ({ waiting, lasts, countedIn }: Condition) =>
    !waiting && (lasts !== 'turns' || countedIn !== round)
  const fresh = beforeCounting(play, { at: 'round', counts })
  reviseConditions(play, 'expiry', (condition) => {
    if (condition.waiting) return { ...condition, waiting: false }
    const timed = condition.lasts === 'rounds' || condition.lasts === 'turns'
    const due = timed && counts(condition) && !fresh.includes(condition)
    const after = due ? countedDown(condition, round) : condition
    // The character's own goes on to other fights, which have rounds of the same number.
    return after?.broughtIn && after.countedIn !== 0 ? { ...after, countedIn: 0 } : after
  })
}
