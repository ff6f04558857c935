import { type Effect, MAX_EFFECTS } from '../effects/effects'
import type { Immunities } from '../effects/immunities'
import type { MonsterDraft } from './monsters'

/** One thing that a stat block says in words and does not yet do. */
export interface MonsterSuggestion {
  /** The stat block's own words. */
  from: string
  does: string
  /** What had to be supposed. */
  assumed?: string
  onHit?: { attacks: number[]; effects: Effect[] }
  regeneration?: number
  immunities?: Partial<Immunities>
}

export interface MonsterSuggestions {
  suggestions: MonsterSuggestion[]
  /** The powers that stay words for the DM. */
  unread: string[]
}

export function withSuggestion<Monster extends MonsterDraft>(
  monster: Monster,
  { onHit, regeneration = monster.regeneration, immunities = {} }: MonsterSuggestion
): Monster {
  const both = (list: 'halfFrom' | 'noneFrom') => [
    ...new Set([...monster.immunities[list], ...(immunities[list] ?? [])])
  ]
  return {
    ...monster,
    regeneration,
    immunities: {
      ...monster.immunities,
      ...immunities,
      halfFrom: both('halfFrom'),
      noneFrom: both('noneFrom')
    },
    attacks: monster.attacks.map((attack, at) =>
      onHit?.attacks.includes(at)
        ? { ...attack, onHit: [...attack.onHit, ...onHit.effects].slice(0, MAX_EFFECTS) }
        : attack
    )
  }
}
