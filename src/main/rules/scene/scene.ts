import type { Lists } from '@shared/lists/lists'
import type { Character } from '@shared/party/characters'
import { Refusal } from '@shared/errors'
import { type Combatant, type Fight, fightSchema } from '@shared/fight/fights'
import type { Part } from '@shared/game/explained'
import type { SOURCES } from '@shared/ownRules/circumstances'
import type { Report } from '@shared/history/happenings'
import type { AttackResult, EntryKind } from '@shared/history/history'
import type { Profile, Vitals } from '@shared/profile/profile'
import type { Trap } from '@shared/rooms/traps'
import type { Rules } from '../author'
import type { Ask } from '../dice/ask'
import type { Change } from './change'
import type { Library } from './library'
import type { Chain } from './chain'
import type { Counts } from '@shared/effects/health'
import type { Account } from './sheetChanges'

export interface ProfileFinders {
  /** Remembered until something that it was worked out from changes. */
  profileOf(combatant: Combatant): Profile
  /** The part of the profile that decides who stands, which most wounds leave alone. */
  vitalsOf(combatant: Combatant): Vitals
  hpOf(combatant: Combatant): number
}

/** Everything that a rule may look at. Only an action's own draft of it is ever altered. */
export interface Scene extends ProfileFinders {
  rules: Rules
  lists: Lists
  library: Library
  /** `NO_FIGHT` for play between fights, which has no rounds or initiative. */
  fight: Fight
  /** Whole minutes from the start of the campaign's day 0. */
  clock: number
  combatants: readonly Combatant[]
  /** The characters behind the combatants, by id. */
  characters: ReadonlyMap<number, Character>
  /** The party's counters that outlast a fight. */
  partyCounts: Counts
  /** Only in an ended fight: its day, and hit points by combatant. Its profiles and clock are today's. */
  atEnd?: { day: number; hitPoints: ReadonlyMap<number, { hp: number; maxHp: number }> }
  /** The XP and coins that have changed hands in a draft. */
  accounts: readonly Account[]
  /** Those whom no loss of hit points kills just now, as a rule is about to save them. */
  reprieved?: readonly number[]
  /** For play that nobody reads. Wounds that do the same harm share a profile, so its labels may name another wound. */
  unlabelled(): ProfileFinders
}

/** What stood after the DM's review. The damage and healing are the target's. */
export interface Applied {
  damage: number
  healing: number
  changes: Change[]
  /** The words of those that alter a sheet, which can only be had beforehand. */
  said?: Map<Change, string>
}

export interface Telling extends Report {
  /**
   * How to say it of several at once, so that the history gives them one line. With `within`, the key of an earlier
   * happening, the words go on from that one's sentence.
   */
  jointly?: { within?: string; tell(names: readonly string[]): string }
  /** Where it moves XP or coins, which get entries of their own: its summary without them, or '' if that is all. */
  besidesAccounts?: string
}

/** One thing that happens. It becomes an entry in the history, or a part of one. */
export interface Happening {
  /** Unique within the action, and stable between replays. */
  key: string
  kind: EntryKind
  actorId?: number
  targetId?: number
  result?: AttackResult
  /** Where its damage or healing comes from. */
  source?: (typeof SOURCES)[number]
  /** Its magic is a potion's. */
  potion?: boolean
  /** The most that its healing could have been, where that was rolled. */
  most?: number
  /** The sum of its target's damage, where its report shows one. A rule that changes the damage adds its share. */
  sum?: Part[]
  /** The earlier one that a death in this one comes of, such as the blow that did massive damage. */
  comesOf?: Happening
  /** Its changes are what turning does to its target. */
  turns?: boolean
  /** The blow that it tells of, for `blowOf`. */
  blow?: object
  /** A trap as this leaves it. */
  trap?: Pick<Trap, 'id' | 'pageId' | 'state'>
  /** The players are never told of it. */
  secret?: boolean
  changes: Change[]
  /** Called at once if someone will read it, and otherwise never. */
  describe(applied: Applied): Telling
}

/** An action under way. */
export interface Play {
  /**
   * The action's draft, as it stands after everything recorded so far. Bookkeeping that needs no review, such as
   * the turn order or the weapon in hand, is written straight into it.
   */
  readonly scene: Scene
  ask: Ask
  /** False in a simulation, where objections, labels and sentences need not be gathered. */
  readonly read: boolean

  /** Set while an attack is under way. */
  chain: Chain | null
  /** How the DM's own rules stand, which only they can read. */
  atWork?: unknown
  /** Applies a happening's changes, less those that the DM struck out. */
  record(happening: Happening): void
  /** States why the rules forbid the action. The rule carries on, since the DM may overrule it. */
  object(reason: string): void
}

export const NO_FIGHT: Fight = { ...fightSchema.parse({ id: 1, name: 'Between fights' }), id: 0 }

export const isFight = ({ fight }: Scene): boolean => fight.id !== NO_FIGHT.id

export function combatantOf(scene: Scene, id: number): Combatant {
  for (const combatant of scene.combatants) if (combatant.id === id) return combatant
  throw new Refusal('not-found', 'That combatant is no longer in the fight.')
}

export function characterOf(scene: Scene, { source }: Combatant): Character | undefined {
  return source.kind === 'character' ? scene.characters.get(source.characterId) : undefined
}
