import type { Combatant } from '@shared/fight/fights'
import type { AttackProfile } from '@shared/profile/profile'
import type { DamageType, Save } from '@shared/game/basics'
import { folded } from '@shared/words'
import type { ModifierSource, Stat, When } from '@shared/effects/modifiers'
import type { Part } from '@shared/game/explained'
import { nameFolded, remembering } from '../remembering'
import { hasState, modifierParts } from '../core/health'
import { characterOf, type Scene } from './scene'
import { weaponInHand } from './gear'
import { hpOf } from './standing'
import type { StatBlock } from '@shared/bestiary/monsters'

/** What a modifier's `when` is held against. A part that asks about something absent does not hold. */
export interface Occasion {
  bearer: Combatant
  foe?: Combatant
  attack?: AttackProfile
  damageType?: DamageType | null
  save?: Save
}

const wordsOf = remembering(
  (text: string) =>
    ` ${folded(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .replace(/s\b/g, '')} `
)

const NEVER_LIVED = /golem|elemental|construct|animated|statue|automaton/i
const knownKinds = new WeakMap<StatBlock, string>()

/** A stat block that names no kinds is undead if it is unliving, unless its name says that it never lived. */
function kindWords(statBlock: StatBlock): string {
  const { name, kinds, immunities, regeneration } = statBlock
  const undead = kinds.length === 0 && immunities.unliving && !NEVER_LIVED.test(name)
  const all = [name, ...kinds, ...(undead ? ['undead'] : []), ...(regeneration > 0 ? ['regenerating'] : [])]
  const words = all.map((each) => wordsOf(each)).join('')
  knownKinds.set(statBlock, words)
  return words
}

/** Whether its stat block's name or kinds, or its race, has these words: a hill giant is of the kind "giants". */
export function isOfKind(scene: Scene, creature: Combatant, kind: string): boolean {
  const { source } = creature
  if (source.kind === 'monster') return countsAs(source.statBlock, kind)
  return wordsOf(characterOf(scene, creature)?.race ?? '').includes(wordsOf(kind))
}

export function countsAs(statBlock: StatBlock, kind: string): boolean {
  const wanted = wordsOf(kind)
  const own = knownKinds.get(statBlock) ?? kindWords(statBlock)
  // A giant rat is no giant.
  return own.includes(wanted, wanted === ' giant ' && /^ giant \S/.test(own) ? 1 : 0)
}

function holds(scene: Scene, when: When, occasion: Occasion): boolean {
  const {
    bearer,
    foe,
    attack = weaponInHand(scene, bearer),
    damageType = attack.damageTypes[0],
    save
  } = occasion
  const { foes, unliving, weapon, reach, status, badlyHurt } = when
  return (
    (!foes || foes.some((kind) => foe && isOfKind(scene, foe, kind))) &&
    (!unliving || (!!foe && scene.profileOf(foe).immunities.unliving)) &&
    (!weapon || [attack.name, attack.weaponKind ?? ''].map(nameFolded).includes(nameFolded(weapon))) &&
    (!reach || (reach === 'melee') === (attack.reach === 'melee')) &&
    (when.damageType ?? damageType) === damageType &&
    (when.save ?? save) === save &&
    (!status || hasState(bearer.health, status)) &&
    (!badlyHurt || hpOf(scene, bearer) * 2 <= scene.vitalsOf(bearer).maxHp.total)
  )
}

/** One part for each modifier of the stat that has a `when`, and whose `when` holds. */
export function partsWhen(
  scene: Scene,
  sources: readonly ModifierSource[],
  stat: Stat,
  occasion: Occasion
): Part[] {
  const parts: Part[] = []
  for (const { name, modifiers, onlyWith } of sources) {
    if (onlyWith !== undefined && onlyWith !== occasion.attack?.itemId) continue
    for (const modifier of modifiers) {
      if (modifier.stat === stat && modifier.when && holds(scene, modifier.when, occasion))
        parts.push({ label: name, value: modifier.value, tag: 'condition' })
    }
  }
  return parts
}

/** All that a creature's items, wounds and conditions now do to a roll that has no foe and that its sheet leaves out. */
export function ownParts(
  scene: Scene,
  bearer: Combatant,
  stat: 'initiative' | 'checks' | 'morale' | 'thiefSkills' | 'turning'
): Part[] {
  const { modifiers } = scene.profileOf(bearer)
  if (modifiers.length === 0) return []
  return modifierParts(modifiers, stat).concat(partsWhen(scene, modifiers, stat, { bearer }))
}
