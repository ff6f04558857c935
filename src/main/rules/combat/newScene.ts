import { Refusal } from '@shared/errors'
import type { Combatant } from '@shared/fights'
import type { Lists } from '@shared/lists'
import { Profiles } from './profiles'
import type { Scene } from './scene'

export type SceneParts = Omit<Scene, 'profileOf' | 'vitalsOf'> & { lists: Lists }

/** Shared among a fight's combatants. */
const PROFILES_REMEMBERED = 6000
/** By the combatant's source, which outlives its changes, so that a profile also serves the next action. */
const remembered = new WeakMap<object, Profiles>()

export function newScene({ rules, lists, charts, spells, fight, combatants, characters }: SceneParts): Scene {
  const room = PROFILES_REMEMBERED / Math.max(1, combatants.length)
  const met = new Map<object, Profiles>()

  function meet({ source, name }: Combatant): Profiles {
    const sheet = source.kind === 'character' ? characters.get(source.characterId) : source
    if (!sheet) throw new Refusal('not-found', `${name} is no longer in the campaign.`)
    const known = remembered.get(source)
    const current = known?.sheet === sheet && known.rules === rules && known.lists === lists
    const profiles = current ? known : new Profiles(sheet, rules, lists, room)
    remembered.set(source, profiles)
    met.set(source, profiles)
    return profiles
  }

  const profilesOf = (combatant: Combatant) => met.get(combatant.source) ?? meet(combatant)
  return {
    rules,
    charts,
    spells,
    fight,
    combatants,
    characters,
    profileOf: (combatant) => profilesOf(combatant).of(combatant),
    vitalsOf: (combatant) => profilesOf(combatant).vitalsOf(combatant)
  }
}
