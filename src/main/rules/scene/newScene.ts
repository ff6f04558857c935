import type { StatBlock } from '@shared/bestiary/monsters'
import { Refusal } from '@shared/errors'
import { type Combatant, combatantSchema } from '@shared/fight/fights'
import type { Character } from '@shared/party/characters'
import { copyOf } from './draft'
import { Profiles } from './profiles'
import { NO_FIGHT, type ProfileFinders, type Scene } from './scene'

export type SceneParts = Omit<
  Scene,
  keyof ProfileFinders | 'unlabelled' | 'clock' | 'partyCounts' | 'accounts'
> &
  Partial<Pick<Scene, 'clock' | 'partyCounts'>>

/** Shared among a fight's combatants. */
const PROFILES_REMEMBERED = 6000
/** By the combatant's source, which outlives its changes, so that a profile also serves the next action. */
const memories = { labelled: new WeakMap<object, Profiles>(), unlabelled: new WeakMap<object, Profiles>() }

const altered = new WeakMap<object, Character>()

/** For one whose sheet has changed in a draft. A character's must not be stored. */
export function sourceWith(source: Combatant['source'], sheet: Character | StatBlock): Combatant['source'] {
  const next = { ...source }
  if ('classes' in sheet) altered.set(next, sheet)
  else if (next.kind === 'monster') next.statBlock = sheet
  return next
}

/** A profile takes its health from the combatant, so a character who was only hurt or blessed keeps its profiles. */
function isSameSheet(one: object, other: object): boolean {
  if (one === other) return true
  const keys = Object.keys(other) as never[]
  return (
    keys.length === Object.keys(one).length &&
    keys.every((key) => key === 'health' || one[key] === other[key])
  )
}

function findersOf({ rules, lists, combatants, characters }: SceneParts, labelled: boolean): ProfileFinders {
  const remembered = labelled ? memories.labelled : memories.unlabelled
  const room = PROFILES_REMEMBERED / Math.max(1, combatants.length)
  // Asked for dozens of times in each attack, so they are kept in an array, by id.
  const firstId = combatants[0]?.id ?? 0
  const met: { source: object; profiles: Profiles }[] = []

  function profilesOf(combatant: Combatant): Profiles {
    const before = met[combatant.id - firstId]
    return before?.source === combatant.source ? before.profiles : meet(combatant)
  }

  function meet({ id, source, name }: Combatant): Profiles {
    const sheet =
      source.kind === 'character' ? (altered.get(source) ?? characters.get(source.characterId)) : source
    if (!sheet) throw new Refusal('not-found', `${name} is no longer in the campaign.`)
    const known = remembered.get(source)
    const current = known && isSameSheet(known.sheet, sheet) && known.rules === rules && known.lists === lists
    const profiles = current ? known : new Profiles(sheet, rules, lists, room, labelled)
    if (!current) remembered.set(source, profiles)
    met[id - firstId] = { source, profiles }
    return profiles
  }

  return {
    profileOf: (combatant) => profilesOf(combatant).of(combatant),
    vitalsOf: (combatant) => profilesOf(combatant).vitalsOf(combatant),
    hpOf: (combatant) => profilesOf(combatant).hpOf(combatant)
  }
}

export function newScene(parts: SceneParts): Scene {
  const { rules, lists, library, fight, clock = 0, partyCounts = {}, combatants, characters } = parts
  const unlabelled = () => findersOf(parts, false)
  return {
    rules,
    lists,
    library,
    fight,
    clock,
    combatants,
    characters,
    partyCounts,
    accounts: [],
    ...findersOf(parts, true),
    unlabelled
  }
}

/**
 * Kept by id, so that a character has the same source in each action, and with it the same profiles. Those hold only
 * under one set of rules, so they are let go with it.
 */
const blanksUnder = new WeakMap<Scene['rules'], Map<number, Combatant>>()

function blankCombatant(id: number, rules: Scene['rules']): Combatant {
  const blanks = blanksUnder.get(rules) ?? new Map<number, Combatant>()
  blanksUnder.set(rules, blanks)
  const source = { kind: 'character', characterId: id }
  const blank = blanks.get(id) ?? {
    ...combatantSchema.parse({ id, fightId: 1, name: 'Nobody', side: 'party', source }),
    fightId: NO_FIGHT.id
  }
  blanks.set(id, blank)
  return blank
}

/** These characters with no fight. Each combatant has its character's id. */
export function sceneBetweenFights(
  party: readonly Character[],
  parts: Omit<SceneParts, 'fight' | 'combatants' | 'characters'>
): Scene {
  const combatants = party.map(({ id, name, health, rolledBy }) => ({
    ...copyOf(blankCombatant(id, parts.rules)),
    name,
    rolledBy,
    health
  }))
  const characters = new Map(party.map((character) => [character.id, character]))
  return newScene({ ...parts, fight: NO_FIGHT, combatants, characters })
}
