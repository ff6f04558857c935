import { z } from 'zod'
import { idSchema } from './basics'
import { choicesSchema, MAX_COMBATANTS } from './fights'

/** Something done in a fight. `kind` names one of the actions that the rules in force offer. */
export const fightActionSchema = z.object({
  kind: z.string().max(60),
  actorIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
  targetIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
  choices: choicesSchema.default({})
})
export type FightAction = z.infer<typeof fightActionSchema>

/** A choice that goes with an action. The screen draws these, so a new action needs no new screen. */
export type Field = {
  name: string
  label: string
  /** A letter that flips a toggle or steps through a choice. */
  key?: string
  /** Shown only while another field has one of these values. */
  when?: { field: string; oneOf: (string | boolean)[] }
} & (
  | { kind: 'toggle'; preset: boolean }
  | { kind: 'choice'; preset: string; options: { value: string; label: string }[] }
  | { kind: 'number'; preset: number | null; min: number; max: number }
  | { kind: 'text'; preset: string }
)

export interface Offer {
  kind: string
  label: string
  /** One sentence on what it does. */
  hint: string
  key?: string
  /** "own" acts on whoever is selected. The others choose targets, starting with a foe or a friend. */
  targets: 'own' | 'foe' | 'friend' | 'foes' | 'friends'
  fields: Field[]
}
