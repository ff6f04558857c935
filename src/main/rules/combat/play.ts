import type { Combatant } from '@shared/fight/fights'
import type { Report, Review } from '@shared/history/happenings'
import type { Ask } from '../dice/ask'
import { healthWith } from '../core/health'
import { applyChange } from '../effects/apply'
import { type Change, isBookkeeping } from '../scene/change'
import {
  type Applied,
  combatantOf,
  type Happening,
  type Play,
  type Scene,
  type Telling
} from '../scene/scene'
import { copyOf, draftOf } from '../scene/draft'
import { lookOver } from '../scene/life'
import { likeKey } from '../scene/repeats'
import { hpOf, isDown } from '../scene/standing'
import { changeName, withRepeat } from './repeated'
import { wordsBeforehand } from './wordsBeforehand'
import { askingThroughAuthors, recordingThroughAuthors, type Taken } from './moments'

/** A change as it was proposed and as the DM let it stand, with its combatant on either side of it. */
export interface Outcome {
  key: string
  proposed: Change
  change: Change
  skipped: boolean
  before: Combatant
  /** For a skipped change, what would have been. */
  after: Combatant
  /** Its words, where it alters something that the combatant does not hold. */
  said?: string
  /** It stands for several alike, and its amount is their sum. */
  summed?: boolean
  /** It left 0 hit points or fewer, and a rule then kept its bearer in the fight. */
  fightsOn?: boolean
}

/** A happening, with everything about it that later ones would alter. */
export interface Recorded {
  happening: Happening
  report: Report
  jointly: Telling['jointly']
  besidesAccounts?: string
  outcomes: Outcome[]
  applied: Applied
  /** For its rules and profiles. It is the draft, and has moved on since. */
  scene: Scene
  round: number
  /** Its actor, its target and whoever it changed, on either side of it and in the order of the scene. */
  involved: Pick<Outcome, 'before' | 'after' | 'fightsOn'>[]
  /** How often it came as time passed, if more than once. */
  times?: number
}

export interface RecordingPlay extends Play {
  readonly recorded: Recorded[]
  readonly objections: string[]
}

/** `lessDamage` is how far the DM has lowered the blow, which a wound that heals with it follows. */
function reviewed(change: Change, amount: number | undefined, lessDamage: number): Change {
  if (amount !== undefined && 'amount' in change) return { ...change, amount }
  if (amount !== undefined && change.kind === 'condition') {
    return { ...change, condition: { ...change.condition, left: Math.max(1, amount) } }
  }
  if (change.kind === 'wound' && change.tracksDamage && change.wound.toHeal !== null && lessDamage !== 0) {
    return { ...change, wound: { ...change.wound, toHeal: Math.max(1, change.wound.toHeal - lessDamage) } }
  }
  return change
}

/** Those whom a rule has spared did not die of these changes after all. */
function withoutSpared(scene: Scene, outcomes: readonly Outcome[]): void {
  for (const { before, after, skipped } of outcomes)
    for (const one of skipped ? [before] : [before, after])
      if (one.health.dead && scene.reprieved?.includes(one.id))
        one.health = healthWith(one.health, { dead: false })
}

/** Those whom this keeps on their feet at 0 hit points did not fall to the blow before it after all. */
function withoutFalls(earlier: readonly Recorded[], { scene, happening, involved }: Recorded): void {
  if (happening.kind !== 'houseRule') return
  const down = (one: Combatant) => isDown(one.health, hpOf(scene, one))
  for (const { before, after } of involved) {
    if (!down(before) || down(after) || hpOf(scene, after) > 0) continue
    const fell = (each: Recorded['involved'][number]) =>
      each.after.id === after.id && !down(each.before) && down(each.after)
    const blow = earlier.findLast((each) => each.involved.some(fell))
    for (const each of [...(blow?.involved ?? []), ...(blow?.outcomes ?? [])].filter(fell))
      each.fightsOn = true
  }
}

function recordOf(scene: Scene, happening: Happening, review: Review | undefined, taken?: Taken): Recorded {
  const { actorId, targetId, changes } = happening
  const ids = new Set([actorId, targetId, ...changes.map((change) => change.targetId)])
  const befores = scene.combatants.filter(({ id }) => ids.has(id)).map(copyOf)
  const outcomes: Outcome[] = []
  const applied: Applied = { damage: 0, healing: 0, changes: [] }
  let lessDamage = 0
  const like = likeKey(happening.key)
  for (const proposed of changes) {
    // One verdict holds for every time that it comes.
    const key = `${like}#${like === happening.key ? outcomes.length : changeName(proposed, outcomes)}`
    const verdict = review?.[key]
    const skipped = verdict?.skip === true && !isBookkeeping(proposed)
    const change = reviewed(proposed, verdict?.amount, lessDamage)
    const combatant = combatantOf(scene, change.targetId)
    const before = copyOf(combatant)
    const changed = skipped ? copyOf(combatant) : combatant
    const said = wordsBeforehand(scene, combatant, change)
    applyChange(scene, changed, change)
    outcomes.push({ key, proposed, change, skipped, before, after: copyOf(changed), said })
    if (!skipped) applied.changes.push(change)
    if (said) (applied.said ??= new Map()).set(change, said)
    if (change.targetId !== targetId) continue
    if (change.kind === 'damage' && proposed.kind === 'damage') {
      applied.damage += skipped ? 0 : change.amount
      lessDamage += proposed.amount - (skipped ? 0 : change.amount)
    }
    if (change.kind === 'heal' && !skipped) applied.healing += before.health.damage - changed.health.damage
  }
  taken?.(applied.changes)
  withoutSpared(scene, outcomes)
  const involved = befores.map((before) => ({ before, after: copyOf(combatantOf(scene, before.id)) }))
  const { jointly, besidesAccounts, ...report } = happening.describe(applied)
  return {
    happening,
    report,
    jointly,
    besidesAccounts,
    outcomes,
    applied,
    scene,
    round: scene.fight.round,
    involved
  }
}

function newPlay(
  first: Scene,
  ask: Ask,
  how: Pick<Play, 'read' | 'object'>,
  apply: (scene: Scene, happening: Happening, taken?: Taken) => readonly Change[]
): Play {
  const scene = draftOf(first)
  const { read, object } = how
  const play: Play = { scene, ask, read, chain: null, atWork: undefined, object, record() {} }
  play.ask = askingThroughAuthors(play, ask)
  play.record = recordingThroughAuthors(play, (happening, taken) => apply(scene, happening, taken))
  lookOver(play)
  return play
}

/** Carries one action through a draft of the scene, and keeps all that the DM's review and the history will read. */
export function createPlay(first: Scene, ask: Ask, review?: Review): RecordingPlay {
  const recorded: Recorded[] = []
  const objections: string[] = []
  const object = (reason: string) => void (objections.includes(reason) || objections.push(reason))
  const play = newPlay(first, ask, { read: true, object }, (scene, happening, taken) => {
    const record = recordOf(scene, happening, review, taken)
    withoutFalls(recorded, record)
    const like = likeKey(happening.key)
    const at = like === happening.key ? -1 : recorded.findIndex((each) => each.happening.key === like)
    const [earlier] = at < 0 ? [] : recorded.splice(at, 1)
    recorded.push(like === happening.key ? record : withRepeat(earlier, record, like))
    return record.applied.changes
  })
  return Object.assign(play, { recorded, objections })
}

const UNREAD = { read: false, object() {} }

/** Play that nobody will read, as in a simulation. `heard` is called once each happening has been applied. */
export function unreadPlay(first: Scene, ask: Ask, heard?: (happening: Happening) => void): Play {
  return newPlay(first, ask, UNREAD, (scene, happening, taken) => {
    const { changes } = happening
    for (const change of changes) applyChange(scene, combatantOf(scene, change.targetId), change)
    taken?.(changes)
    heard?.(happening)
    return changes
  })
}
