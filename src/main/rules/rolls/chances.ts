import type { Combatant } from '@shared/fight/fights'
import type { Part } from '@shared/game/explained'
import { unlessZero } from '../core/explain'
import { characterCreature, monsterCreature, type Scored } from '../core/sheet/creature'
import { befallen } from '../core/sheet/fromHealth'
import { sheetAbility } from '../core/sheet/abilities'
import { percentileOf, scored, strengthText } from '../core/sheet/scores'
import { skillsOf } from '../core/sheet/skills'
import { lockedDoorChance } from '../core/tables/abilities'
import { ownParts } from '../scene/occasion'
import { characterOf, type Scene } from '../scene/scene'

/** The creature as its sheet has it, with whatever has befallen it in this scene. */
function sheetOf(scene: Scene, who: Combatant): Scored | undefined {
  const [{ rules, lists }, { source }, state] = [scene, who, befallen(who.health)]
  if (source.kind === 'monster') return scored(monsterCreature(source.statBlock, rules, lists, state))
  const character = characterOf(scene, who)
  return character && scored(characterCreature(character, rules, lists, state))
}

/** The parts of each thief skill that it has, by name. */
export function skillChances(scene: Scene, who: Combatant): Map<string, Part[]> {
  const creature = sheetOf(scene, who)
  const skills = creature ? skillsOf(creature).skills : []
  const own = ownParts(scene, who, 'thiefSkills')
  return new Map(
    skills.map(({ name, start, points }) => [name, [...start.parts, ...unlessZero('Points', points), ...own]])
  )
}

export type Barrier = 'stuck' | 'locked' | 'bars'

/** In 20 for a door, and in 100 for bars or a gate. */
export function forcingChance(scene: Scene, who: Combatant, barrier: Barrier): Part[] {
  const creature = sheetOf(scene, who)
  if (!creature) return []
  const { str } = creature.abilities
  if (barrier === 'locked')
    return [
      {
        label: `Strength ${strengthText(creature, str)}`,
        value: lockedDoorChance(str, percentileOf(creature, str))
      }
    ]
  const key = barrier === 'stuck' ? 'str.doors' : 'str.bars'
  return sheetAbility(creature, 'str').gives.find(({ figure }) => figure.key === key)?.figure.parts ?? []
}
