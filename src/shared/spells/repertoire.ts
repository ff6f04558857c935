import type { Questioning } from '../dice/questions'
import type { Explained } from '../game/explained'
import type { CasterList } from './books'
import type { Spell } from './spells'
import type { Access } from './spheres'

/** A spell as a sheet lists it. */
export interface SpellLine {
  /** As it is called in commands and fights. */
  name: string
  /** Without the list after it, for a caster who has only that list. */
  label: string
  list: Spell['list']
  /** 0 while nobody has said. */
  level: number
  /** No spell has this name. */
  unlisted: boolean
  /** Its casting time, range, duration and save. */
  heading: string
}

export interface PreparedLine extends SpellLine {
  /** Its place in `Character.prepared`. */
  at: number
  cast: boolean
  /** "Not in the book" */
  fault: string | null
}

export interface SpellsOfLevel {
  /** 0 for those whose level nobody has said. */
  level: number
  spells: SpellLine[]
}

/** What a character has prepared, and may prepare. */
export interface Repertoire {
  prepared: PreparedLine[]
  /** What repeating yesterday's would prepare; null if it would change nothing. */
  yesterdays: string[] | null
  book: {
    chance: number
    /** Of each spell level. Null for no limit. */
    most: number | null
    levels: SpellsOfLevel[]
    failures: (SpellLine & { mayRetry: boolean })[]
  } | null
  spheres: (Access & { own: boolean; levels: SpellsOfLevel[] }) | null
  lists: CasterList[]
}

export interface LearningProposal extends Questioning {
  chance: Explained
  bars: string[]
  /** Null until the die is in. */
  learnt: boolean | null
  /** What the DM's own rules do to the roll. */
  notes: string[]
}
