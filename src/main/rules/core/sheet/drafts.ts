import type { CarriedWeapon } from '@shared/party/characters'
import type { Part } from '@shared/game/explained'
import { findEntry, proficiencyName, type Weapon, weaponSchema } from '@shared/lists/lists'
import type { MonsterAttack } from '@shared/bestiary/monsters'
import { partOf, unlessZero } from '../explain'
import { parseFraction } from '../fraction'
import { dexterity } from '../tables/abilities'
import { meleeRate } from '../tables/levels'
import { bestClass, classLabel, type Creature, isSingleClassFighter, type Scored } from './creature'
import { given, rateValue } from './parts'
import { specialised } from './specialisation'
import type { AttackDraft } from './steps'

const PLAIN = {
  carried: null,
  listed: null,
  weapon: null,
  slots: 0,
  extraDie: null,
  specialist: false,
  grade: null
}

export function slotsIn({ character, lists }: Creature, weapon: string): number {
  const learnt = proficiencyName(lists, weapon)
  const known = character?.proficiencies.find((each) => proficiencyName(lists, each.weapon) === learnt)
  return known?.slots ?? 0
}

/** Attacks a round in melee, from class and level alone. */
export function classRate({ classes }: Creature): Part {
  const best = bestClass(classes, ({ entry, level }) => rateValue(meleeRate(entry.group, level)))
  return partOf(classLabel(best), rateValue(meleeRate(best.entry.group, best.level)), 'base')
}

/** Strength counts in melee and when throwing. A bow takes a penalty always, and a bonus if built for it. */
function strengthPart(
  { might }: Scored,
  stat: 'toHit' | 'damage',
  counts: 'all' | 'penalty' | 'none'
): Part[] {
  const value = { all: might[stat], penalty: Math.min(0, might[stat]), none: 0 }[counts]
  return unlessZero(might.label, value, 'strength', might.source)
}

function racialParts(
  { race, lists }: Scored,
  weapon: Weapon,
  reach: string,
  stat: 'toHit' | 'damage'
): Part[] {
  const kinds = [weapon.family, reach]
  const learnt = weapon.proficiency ?? weapon.name
  const favours = (name: string) =>
    kinds.includes(name.toLowerCase()) || proficiencyName(lists, name) === learnt
  return (race?.weaponBonuses ?? [])
    .filter(({ weapons }) => weapons.some(favours))
    .flatMap((bonus) => unlessZero(race?.name ?? '', bonus[stat], 'race'))
}

/** A minus may come of wear as well as of a curse. */
const plusOf = ({ magicPlus }: { magicPlus: number }) =>
  unlessZero(magicPlus < 0 ? 'Weapon’s minus' : 'Magic weapon', magicPlus, 'magic')

function weaponDraft(
  creature: Scored,
  carried: CarriedWeapon,
  weapon: Weapon,
  missile: Weapon['missile']
): AttackDraft {
  const reach = missile?.reach ?? 'melee'
  const slots = slotsIn(creature, weapon.name)
  const bow = carried.builtForStrength ? 'all' : 'penalty'
  const counts = reach !== 'fired' ? 'all' : weapon.family === 'bow' ? bow : 'none'
  const { dex } = creature.abilities
  const { nonProficient } = bestClass(creature.classes, ({ entry }) => entry.nonProficient).entry
  const common = (stat: 'toHit' | 'damage') => [
    ...strengthPart(creature, stat, counts),
    ...racialParts(creature, weapon, reach, stat),
    ...plusOf(carried)
  ]
  const draft: AttackDraft = {
    ...PLAIN,
    carried,
    weapon,
    reach,
    slots,
    dice: { small: weapon.damageSmall, large: weapon.damageLarge },
    toHit: [
      ...unlessZero('Not proficient', slots === 0 ? nonProficient : 0, 'proficiency'),
      ...unlessZero(
        `Dexterity ${dex}`,
        missile ? given(creature, 'dex.missile', dexterity(dex).missile) : 0,
        'dexterity'
      ),
      ...common('toHit')
    ],
    damage: common('damage'),
    rate: [
      missile ? partOf('Rate of fire', rateValue(parseFraction(missile.rate)), 'base') : classRate(creature)
    ]
  }
  return isSingleClassFighter(creature) ? specialised(draft, creature) : draft
}

/** Held, thrown, or both. */
export function weaponDrafts(creature: Scored, carried: CarriedWeapon): AttackDraft[] {
  const weapon =
    findEntry(creature.lists.weapons, carried.weapon) ?? weaponSchema.parse({ name: carried.weapon })
  const uses = [
    ...(weapon.melee || !weapon.missile ? [null] : []),
    ...(weapon.missile ? [weapon.missile] : [])
  ]
  return uses.map((missile) => weaponDraft(creature, carried, weapon, missile))
}

export function listedDraft(creature: Scored, listed: MonsterAttack): AttackDraft {
  const magic = plusOf(listed)
  return {
    ...PLAIN,
    listed,
    weapon: (listed.form === 'weapon' && findEntry(creature.lists.weapons, listed.name)) || null,
    reach: listed.reach,
    dice: { small: listed.damage, large: listed.damage },
    toHit: [...unlessZero('Stat block', listed.toHit, 'base'), ...magic],
    damage: magic,
    rate: [{ label: 'Routine', value: listed.count, tag: 'base' }]
  }
}

export function unarmedDraft(creature: Scored): AttackDraft {
  return {
    ...PLAIN,
    reach: 'melee',
    dice: { small: '1d2', large: '1d2' },
    toHit: strengthPart(creature, 'toHit', 'all'),
    damage: strengthPart(creature, 'damage', 'all'),
    rate: creature.character ? [classRate(creature)] : []
  }
}
