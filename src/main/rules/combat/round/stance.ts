import type { Combatant } from '@shared/fights'
import { type Condition, conditionSchema } from '@shared/health'
import type { Play } from '../scene'

const PLAIN = conditionSchema.parse({ name: 'Condition' })

export function condition(values: Partial<Condition> & { name: string }): Condition {
  return { ...PLAIN, ...values }
}

/** A declared way of fighting, which holds until the round ends. */
export function takeStance(
  play: Play,
  actor: Combatant,
  stance: Partial<Condition> & { name: string },
  summary: string
): void {
  play.record({
    key: `stance-${actor.id}`,
    kind: 'condition',
    actorId: actor.id,
    changes: [
      {
        kind: 'condition',
        targetId: actor.id,
        condition: condition({ lasts: 'rounds', left: 1, stance: true, ...stance })
      }
    ],
    describe: () => ({ title: stance.name, summary })
  })
}
