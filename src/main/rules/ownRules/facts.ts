import { stateName } from '@shared/effects/modifiers'
import type { Character } from '@shared/party/characters'
import { type Condition, type Health, UNHURT, type Wound } from '@shared/effects/health'
import type { Combatant } from '@shared/fight/fights'
import { findEntry, type Lists } from '@shared/lists/lists'
import type { Gear, Role, RuleCondition, Standing } from '@shared/ownRules/conditions'
import type { AttackProfile } from '@shared/profile/profile'
import { activeClasses } from '../core/growth/classes'
import { nameFolded, remembering } from '../remembering'
import { carriesShield, mountOf, secondWeapon, wearsArmour } from '../scene/gear'
import { isOfKind } from '../scene/occasion'
import { characterOf, isFight, type Scene } from '../scene/scene'
import { isStanding } from '../scene/standing'
import { belongingsOf } from '../treasure/belongings'
import type { Fact, Test } from './conditions'

/** Someone whom a rule asks about, with the weapon in play or in hand. */
export interface Person {
  scene: Scene
  one: Combatant
  weapon(): AttackProfile
  resting: boolean
}

export const isNamed = (name: string | null | undefined, wanted: readonly string[]) =>
  !!name && wanted.some((each) => nameFolded(each) === nameFolded(name))

export function suitOf({ scene, one }: Someone) {
  if (!wearsArmour(scene, one)) return undefined
  const name =
    one.source.kind === 'monster' ? one.source.statBlock.armour : characterOf(scene, one)?.armour?.name
  return findEntry(scene.lists.armour, name ?? '')
}

export const isMetal = ({ name }: { name: string }) =>
  !/padded|leather|hide|quilt|cloth|fur|bone|wood/i.test(name)

export const SIZES = { small: ['T', 'S'], medium: ['M'], large: ['L', 'H', 'G'] }

const bareName = remembering((name: string) =>
  nameFolded(name).replace(/s?( [+−-]\d+)?(, (melee|thrown|fired))?$/, '')
)

/** "Frostbrand +3, thrown" goes by "Frostbrand", and "Tentacles" by "tentacle". A plus that is asked for must be there. */
export const goesBy = (name: string, wanted: string): boolean =>
  nameFolded(name) === nameFolded(wanted) || (bareName(name) === bareName(wanted) && !/\d$/.test(wanted))

export const isWeaponNamed = ({ name, weaponKind, family }: AttackProfile, wanted: readonly string[]) =>
  isNamed(weaponKind, wanted) || isNamed(family, wanted) || wanted.some((each) => goesBy(name, each))

export function carries(character: Omit<Character, 'health'>, wanted: string): boolean {
  return belongingsOf({ ...character, health: UNHURT }).some(
    ({ name, count }) => count > 0 && nameFolded(name).includes(nameFolded(wanted))
  )
}

const HAS_GEAR: Record<Gear, Test<Person>> = {
  shield: ({ scene, one }) => carriesShield(scene, one),
  helm: ({ scene, one }) => scene.profileOf(one).helm,
  armour: ({ scene, one }) => wearsArmour(scene, one),
  metalArmour(person) {
    const suit = suitOf(person)
    return !!suit && isMetal(suit)
  },
  weapon: (person) => person.weapon().weaponKind !== null,
  twoHanded: (person) => person.weapon().twoHanded,
  twoWeapons: ({ scene, one }) => secondWeapon(scene, one) !== undefined
}

/** These say who someone is, which no happening changes. */
export const SETTLED_STANDINGS: readonly Standing[] = [
  'character',
  'playerCharacter',
  'monster',
  'party',
  'foes',
  'singleClass',
  'caster'
]

const isOfSize =
  (sizes: readonly string[]): Test<Person> =>
  ({ scene, one }) =>
    sizes.includes(scene.profileOf(one).size)

const STANDS: Record<Standing, Test<Person>> = {
  character: ({ one }) => one.source.kind === 'character',
  monster: ({ one }) => one.source.kind === 'monster',
  party: ({ one }) => one.side === 'party',
  foes: ({ one }) => one.side === 'foes',
  playerCharacter: ({ scene, one }) => characterOf(scene, one)?.role === 'player',
  singleClass: ({ scene, one }) => characterOf(scene, one)?.classes.length === 1,
  caster: ({ scene, one }) => scene.profileOf(one).casters.length > 0,
  specialist: (person) => person.weapon().specialist,
  small: isOfSize(SIZES.small),
  medium: isOfSize(SIZES.medium),
  large: isOfSize(SIZES.large),
  standing: ({ scene, one }) => isStanding(scene, one),
  dead: ({ one }) => one.health.dead,
  mounted: ({ scene, one }) => mountOf(scene, one) !== undefined,
  inFight: ({ scene }) => isFight(scene),
  resting: ({ resting }) => resting
}

export const isLarge = STANDS.large

/** By its own name, or by a state that it gives. */
export function bearsName({ name, states }: Condition | Wound, wanted: string): boolean {
  return isNamed(name, [wanted]) || states.some((state) => isNamed(stateName(state), [wanted]))
}

export function hasStatus({ conditions, wounds }: Health, wanted: string): boolean {
  if (conditions.length + wounds.length === 0) return false
  return conditions.some((each) => bearsName(each, wanted)) || wounds.some((each) => bearsName(each, wanted))
}

function hasClass(names: readonly string[]): Test<Person> {
  const isOf = (character: Character, lists: Lists) =>
    activeClasses(character).some(
      (held) => isNamed(held.class, names) || isNamed(findEntry(lists.classes, held.class)?.group, names)
    )
  const known = new WeakMap<Character['classes'], { lists: Lists; is: boolean }>()
  return ({ scene, one }) => {
    const character = characterOf(scene, one)
    if (!character) return false
    const { lists } = scene
    let found = known.get(character.classes)
    if (found?.lists !== lists) known.set(character.classes, (found = { lists, is: isOf(character, lists) }))
    return found.is
  }
}

type PersonalFact = Exclude<Fact, { kind: 'circumstance' }>

export function testOfFact(fact: PersonalFact): Test<Person> {
  switch (fact.kind) {
    case 'class':
      return hasClass(fact.names)
    case 'race':
      return ({ scene, one }) =>
        fact.names.some((name) =>
          one.source.kind === 'monster'
            ? isOfKind(scene, one, name)
            : isNamed(characterOf(scene, one)?.race, [name])
        )
    case 'is':
      return STANDS[fact.standing]
    case 'gear':
      return HAS_GEAR[fact.gear]
    case 'weapon':
      return (person) => isWeaponNamed(person.weapon(), fact.names)
    case 'carries':
      return ({ scene, one }) => {
        const character = characterOf(scene, one)
        return !!character && carries(character, fact.name)
      }
    case 'status':
      return ({ one }) => hasStatus(one.health, fact.name)
  }
}

export const isTrueOf = (person: Person, fact: PersonalFact): boolean => testOfFact(fact)(person)

/** It asks who someone is, which no happening changes. */
export function isSettled(condition: RuleCondition, role: Role): boolean {
  if ('of' in condition) return condition.of.every((each) => isSettled(each, role))
  if (!('who' in condition) || condition.who !== role) return false
  return condition.kind === 'is'
    ? SETTLED_STANDINGS.includes(condition.standing)
    : condition.kind === 'class' || condition.kind === 'race'
}

export type Someone = Pick<Person, 'scene' | 'one'>

/** The first conditions, for as long as each only asks who the moment is about. */
export function leadingTests(conditions: readonly RuleCondition[]): Test<Someone>[] {
  const tests: Test<Someone>[] = []
  for (const condition of conditions) {
    if (!('who' in condition) || !isSettled(condition, 'self')) break
    const test = testOfFact(condition) as Test<Someone>
    tests.push(condition.not ? (someone) => !test(someone) : test)
  }
  return tests
}
