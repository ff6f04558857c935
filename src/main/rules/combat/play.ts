import type { Combatant, Fight } from '@shared/fights'
import type { Review } from '@shared/happenings'
import type { Ask } from '../dice/ask'
import { applyChange } from '../effects/apply'
import type { Change } from '../effects/change'
import { combatantOf, type Happening, type Play, type Scene } from './scene'

/** A change as it was proposed and as the DM let it stand, with its combatant on either side of it. */
export interface Outcome {
  key: string
  proposed: Change
  change: Change
  skipped: boolean
  before: Combatant
  /** For a skipped change, what would have been. */
  after: Combatant
}

export interface Recorded {
  happening: Happening
  outcomes: Outcome[]
  applied: { damage: number; healing: number }
  before: Scene
  after: Scene
}

export interface RecordingPlay extends Play {
  readonly recorded: Recorded[]
  readonly objections: string[]
}

function withCombatant(scene: Scene, changed: Combatant): Scene {
  return { ...scene, combatants: scene.combatants.map((one) => (one.id === changed.id ? changed : one)) }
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

/** Carries one action through a fight, applying each happening as it is recorded. The first scene is untouched. */
export function createPlay(first: Scene, ask: Ask, review: Review = {}): RecordingPlay {
  let scene = first
  const recorded: Recorded[] = []
  const objections: string[] = []

  function record(happening: Happening): void {
    const before = scene
    const outcomes: Outcome[] = []
    const applied = { damage: 0, healing: 0 }
    let lessDamage = 0
    for (const [index, proposed] of happening.changes.entries()) {
      const key = `${happening.key}#${index}`
      const skipped = review[key]?.skip === true && proposed.kind !== 'tally'
      const change = reviewed(proposed, review[key]?.amount, lessDamage)
      const combatant = combatantOf(scene, change.targetId)
      const after = applyChange(scene, combatant, change)
      outcomes.push({ key, proposed, change, skipped, before: combatant, after })
      if (!skipped) scene = withCombatant(scene, after)
      if (change.targetId !== happening.targetId) continue
      if (change.kind === 'damage' && proposed.kind === 'damage') {
        applied.damage += skipped ? 0 : change.amount
        lessDamage += proposed.amount - (skipped ? 0 : change.amount)
      }
      if (change.kind === 'heal' && !skipped) applied.healing += combatant.health.damage - after.health.damage
    }
    recorded.push({ happening, outcomes, applied, before, after: scene })
  }

  return {
    get scene() {
      return scene
    },
    ask,
    record,
    recorded,
    objections,
    object: (reason) => void (objections.includes(reason) || objections.push(reason)),
    update(id: number, values: Partial<Combatant>) {
      scene = withCombatant(scene, { ...combatantOf(scene, id), ...values })
    },
    updateFight(values: Partial<Fight>) {
      scene = { ...scene, fight: { ...scene.fight, ...values } }
    }
  }
}
