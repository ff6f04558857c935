import type { Place, Side } from './basics'
import type { Working } from './explained'

export const ENTRY_KINDS = [
  'attack',
  'damage',
  'healing',
  'spell',
  'check',
  'condition',
  'round',
  'fight',
  'advancement',
  'chart',
  'time',
  'note',
  'correction',
  'setup'
] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

export type AttackResult = 'miss' | 'hit' | 'critical' | 'fumble'

/** Someone as they were named when the entry was made. */
export interface Who {
  name: string
  side?: Side
  characterId?: number
  combatantId?: number
  /** The kind of monster: "Bandit" for Bandit 3. */
  monster?: string
  /** Kept from the player screen. */
  hidden?: boolean
}

export interface RollRecord {
  label: string
  sides: number[]
  /** Empty when the table called the result. */
  faces: number[]
  /** What the table called: "9 in all", "a hit". */
  called?: string
  typed: boolean
}

/** A chart row as it read at the time. */
export interface Reading {
  chart: string
  row: string
  text: string
  /** Why its result was not used. */
  unused?: string
}

export interface EntryDetail {
  /** A short mark before the sentence: "Critical 19", "Fumble 26". */
  badge?: string
  /** A short line under the sentence: "17 · scale absorbs 2". */
  footnote?: string
  rolls?: RollRecord[]
  workings?: Working[]
  readings?: Reading[]
  /** What was applied, a line each. */
  effects?: string[]
  /** What the rules proposed and the DM struck out or changed. */
  declined?: string[]
  /** Refusals that the DM overruled. */
  overruled?: string[]
  /** The hit points of each combatant that the entry changed or introduced, for stepping through a fight. */
  hitPoints?: { combatantId: number; name: string; side: Side; hp: number; maxHp: number }[]
}

export interface EntryDraft {
  kind: EntryKind
  /** One plain sentence. */
  summary: string
  actor?: Who
  target?: Who
  fightId?: number
  round?: number
  result?: AttackResult
  naturalD20?: number
  /** Hit points that the target lost. */
  damage?: number
  healing?: number
  place?: Place
  /** The blow left a lasting wound. */
  wounded?: boolean
  killed?: boolean
  /** The target's hit points afterwards. */
  hpAfter?: number
  detail?: EntryDetail
}

export interface Entry extends EntryDraft {
  id: number
  /** Real time, as ISO 8601. */
  at: string
  /** The day in the game world. */
  day: number
  gameSessionId: number | null
  undone: boolean
}
