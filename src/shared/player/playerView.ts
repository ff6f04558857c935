import type { Side } from '../game/basics'

export type Hurt = 'unhurt' | 'hurt' | 'badly hurt'

/** It has no id, because a gap in the ids would betray a hidden combatant. */
export interface SeenCombatant {
  name: string
  side: Side
  hurt: Hurt
  /** "slain", "fled"; null while it is still in the fight. */
  fate: string | null
  turn: 'acting' | 'next' | 'done' | 'waiting'
}

export interface PartyMember extends Pick<SeenCombatant, 'name' | 'fate'> {
  hp: number
  maxHp: number
  /** Bleeding, wounds and conditions, by name. */
  marks: string[]
}

export interface Spectacle {
  result: 'critical' | 'fumble'
  round: number
  sentence: string
  /** What the charts said. */
  readings: string[]
}

export interface SeenFight {
  round: number
  /** The phase of the present turn, where phases have names. */
  phase: string
  /** Nobody is acting while the next round's actions are declared. */
  order: SeenCombatant[]
  party: PartyMember[]
  spectacle: Spectacle | null
}

/** All that the player screen is ever told. */
export interface PlayerView {
  /** `date` is the day in words, in the campaign's calendar. */
  campaign: { name: string; day: number; date: string } | null
  fight: SeenFight | null
}
