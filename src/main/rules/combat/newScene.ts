import { Refusal } from '@shared/errors'
import type { Combatant } from '@shared/fights'
import type { Lists } from '@shared/lists'
import type { Profile } from '@shared/profile'
import { characterProfile, monsterProfile } from '../core/sheet'
import type { Scene } from './scene'

export type SceneParts = Omit<Scene, 'profileOf'> & { lists: Lists }

interface Derived {
  from: Pick<SceneParts, 'rules' | 'lists'> & { sheet: object }
  combatant: Combatant
  profile: Profile
}

const REMEMBERED = 4
/** By the combatant's source, which outlives its changes, so that a profile also serves the next action. */
const derived = new WeakMap<object, Derived[]>()

function sameSheet({ health: a, wielding }: Combatant, other: Combatant): boolean {
  const b = other.health
  return (
    wielding === other.wielding &&
    a.conditions === b.conditions &&
    a.wounds === b.wounds &&
    a.weaponMishaps === b.weaponMishaps &&
    a.armourWear === b.armourWear &&
    a.armourDents === b.armourDents
  )
}

export function newScene({ lists, ...parts }: SceneParts): Scene {
  const { rules, characters } = parts

  function sheetOf({ source, name }: Combatant) {
    const sheet = source.kind === 'character' ? characters.get(source.characterId) : source
    if (!sheet) throw new Refusal('not-found', `${name} is no longer in the campaign.`)
    return sheet
  }

  function profileOf(combatant: Combatant): Profile {
    const sheet = sheetOf(combatant)
    const known = derived.get(combatant.source) ?? []
    for (const { from, combatant: then, profile } of known) {
      if (from.sheet === sheet && from.rules === rules && from.lists === lists && sameSheet(then, combatant))
        return profile
    }
    const { health, wielding } = combatant
    const profile =
      'statBlock' in sheet
        ? monsterProfile(sheet.statBlock, { hpRolled: sheet.hpRolled, health }, rules, lists)
        : characterProfile({ ...sheet, health }, rules, lists, wielding)
    derived.set(combatant.source, [
      { from: { sheet, rules, lists }, combatant, profile },
      ...known.slice(0, REMEMBERED)
    ])
    return profile
  }

  return { ...parts, profileOf }
}
