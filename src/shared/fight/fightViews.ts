import type { Roller, Side } from '../game/basics'
import type { Explained } from '../game/explained'
import type { HappeningView } from '../history/happenings'
import type { Tone } from '../tone'
import type { Condition, Wound } from '../effects/health'
import type { Questioning } from '../dice/questions'
import type { Field, Offer } from './fightActions'
import type { Choices, Fight, Turn } from './fights'

export type Fate = 'slain' | 'fled' | 'surrendered' | 'dying' | 'unconscious'

export interface CombatantCard {
  id: number
  name: string
  caption: string
  side: Side
  /** From the player screen. */
  hidden: boolean
  characterId: number | null
  hp: number
  maxHp: number
  /** Short facts: "AC 4",  "scale 14 / 20". */
  facts: string[]
  marks: { text: string; tone: Tone }[]
  /** Why it is out of the fight, and since which round. */
  out: Fate | null
  outIn: number | null
  /** Its present or next turn, or else its last. */
  turn: Turn | null
}

export interface Declarer {
  /** Several of one kind who have declared alike are declared for together. */
  ids: number[]
  name: string
  side: Side
  kind: string
  choices: Choices
  offers: { kind: string; label: string; hint: string; fields: Field[] }[]
}

export interface CombatantDetail extends CombatantCard {
  offers: Offer[]
  /** The offer that carries out what it declared. */
  suggested: string
  likelyFoeId: number | null
  /** "2 attacks left", or why there are none. */
  status: string
  numbers: { label: string; value: Explained }[]
  weapon: { name: string; toHit: Explained; damage: string; damageBonus: Explained }
  conditions: Condition[]
  wounds: Wound[]
  rolledBy: Roller
  /** Its standing orders, where the rules in force take any. */
  orders: { fields: (Field & { kind: 'choice' })[]; choices: Choices }
  mountId: number | null
  /** What its stat block says that no rule acts on. */
  notes: string[]
  /** Null for a character. */
  typedNumbers: { ac: number; thac0: number | null; hitPoints: number; xp: number } | null
}

export interface FightView {
  fight: Fight
  /** The day on which it ended, if it has. */
  endedOn?: number
  /** In the order of the round, with those who are out last. */
  cards: CombatantCard[]
  actingId: number | null
  selected: CombatantDetail | null
  /** Empty while a round is under way. */
  declarers: Declarer[]
  phaseNames: readonly string[] | null
  /** The only side still standing, once the other has fallen or fled. */
  victor: Side | null
}

export interface FightProposal extends Questioning {
  happenings: HappeningView[]
  /** Why the rules forbid it. The DM may overrule them. */
  objections: string[]
  /** One of the DM's own rules has a choice or a die for the table. */
  asks: boolean
}

export interface FightListing {
  id: number
  name: string
  status: Fight['status']
  round: number
}

export interface FightSummary {
  rows: {
    id: number
    name: string
    side: Side
    attacks: number
    hits: number
    criticals: number
    fumbles: number
    dealt: number
    taken: number
    fate: string
  }[]
  /** For the foes who were slain, fled or surrendered, those since removed included. */
  xp: number
  /** What of it has not been awarded yet. */
  xpDue: number
  /** Those of them that have no XP value. */
  worthless: string[]
  characterIds: number[]
  /** Characters who were still losing blood. */
  bleeding: { characterId: number; name: string }[]
}

/** Where an action is made ready: on the fight screen, or anywhere else. */
export interface Stage {
  /** Null between fights. */
  fight: Pick<Fight, 'id' | 'name'> | null
  cards: CombatantCard[]
  selected: Pick<CombatantDetail, 'id' | 'side' | 'likelyFoeId'> | null
}

/** An action offered away from the fight screen: in the running fight if its character is in it, and otherwise in none. */
export interface OfferedPlay extends Stage {
  offer: Offer
  characterId: number
  /** The characters who could do it. */
  actors: { characterId: number; name: string }[]
}
