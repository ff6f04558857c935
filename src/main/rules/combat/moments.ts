import type { Combatant } from '@shared/fight/fights'
import { KIND_NAMES } from '@shared/history/history'
import { Refusal } from '@shared/errors'
import { healthWith } from '../core/health'
import { combatantOf, type Happening, type Play, type Scene } from '../scene/scene'
import type { Change } from '../scene/change'
import type { Ask } from '../dice/ask'
import { endReprieve, reprieve, reprieveAtZero } from '../scene/reprieve'
import { diesAt, hpOf } from '../scene/standing'

/** The most happenings that may follow each from the one before. The DM's own rules are stopped well short of it. */
const MOST_FOLLOWING = 200

const NOBODY: readonly Combatant[] = []

const joined = (some: readonly Combatant[], one: Combatant) => (some === NOBODY ? [one] : [...some, one])

/** Hears of the changes that stood, once they are applied and before they are told. */
export type Taken = (changes: readonly Change[]) => void

/** Applies a happening, and gives the changes that stood. */
type Apply = (happening: Happening, taken?: Taken) => readonly Change[]

/** Lets each author answer a roll before the table or the dice do. */
export function askingThroughAuthors(play: Play, ask: Ask): Ask {
  return play.scene.rules.life.reduce<Ask>(
    (inner, { roll }) =>
      roll
        ? (question) => (question.kind === 'roll' && roll(question, inner, play)) || inner(question)
        : inner,
    ask
  )
}

const isUp = (scene: Scene, one: Combatant) => !one.health.dead && hpOf(scene, one) > 0

/** Tells the authors of a fall before it is told, and says whether one of them keeps the victim from dying of it. */
function isSpared(play: Play, victim: Combatant, happening: Happening, stood: readonly Change[]): boolean {
  const { scene } = play
  const { health } = victim
  const ofTheLoss =
    health.dead &&
    diesAt(scene, victim, hpOf(scene, victim)) &&
    !stood.some(({ kind, targetId }) => kind === 'death' && targetId === victim.id)
  if (ofTheLoss) victim.health = healthWith(health, { dead: false })
  for (const steps of scene.rules.life) steps.dropping?.(play, victim, happening, stood)
  if (!victim.health.dead && scene.rules.life.some((steps) => steps.spares?.(play, victim))) return true
  victim.health = health
  return false
}

/** Those whose health a happening may change. Most blows miss, and change only the round's counts. */
function touchedBy(scene: Scene, { changes }: Happening): readonly Combatant[] {
  let touched = NOBODY
  let last = NaN
  for (const change of changes) {
    const { kind } = change
    if (kind === 'tally' || (kind === 'count' && change.counter.lasts === 'round')) continue
    const { targetId } = change
    if (targetId === last) continue
    const one = combatantOf(scene, (last = targetId))
    if (touched === NOBODY || !touched.includes(one)) touched = joined(touched, one)
  }
  return touched
}

/** Applies a happening's changes, and sees who falls to them. */
function applyWatching(play: Play, apply: Apply, happening: Happening, touched: readonly Combatant[]): void {
  const { scene } = play
  const { life } = scene.rules
  let up = NOBODY
  let spared = NOBODY
  let fallen = NOBODY
  for (const one of touched) {
    if (isUp(scene, one)) up = joined(up, one)
    else if (reprieveAtZero(scene, one)) spared = joined(spared, one)
  }
  const stood = apply(happening, (changes) => {
    for (const steps of life) steps.taken?.(play, happening, changes)
    for (const one of up) {
      if (isUp(scene, one)) continue
      fallen = joined(fallen, one)
      if (isSpared(play, one, happening, changes) && reprieve(scene, one)) spared = joined(spared, one)
    }
  })
  for (const steps of life) steps.happened?.(play, happening, stood)
  if (spared === NOBODY && fallen === NOBODY) return
  for (const one of spared) endReprieve(play, one, happening.key, happening)
  for (const victim of fallen)
    for (const steps of life) if (!isUp(scene, victim)) steps.dropped?.(play, victim, happening, stood)
}

/** `apply`, with the authors' steps before and after it. */
export function recordingThroughAuthors(play: Play, apply: Apply): Play['record'] {
  const { scene } = play
  const { life } = scene.rules
  if (life.length === 0) return apply
  let following = 0

  return (happening) => {
    if (following++ > MOST_FOLLOWING) {
      const kind = KIND_NAMES[happening.kind].toLowerCase()
      throw new Refusal(
        'too-large',
        `The house rules set one another off without end, at “${happening.key.slice(0, 60)}” (${kind}). Nothing was done.`
      )
    }
    const touched = touchedBy(scene, happening)
    if (touched !== NOBODY) {
      for (const steps of life) steps.revise?.(play, happening, touched)
      applyWatching(play, apply, happening, touched)
    } else {
      const stood = apply(happening)
      for (const steps of life) steps.happened?.(play, happening, stood)
    }
    following--
  }
}
