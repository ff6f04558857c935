import { ABILITIES, type Ability } from '@shared/game/basics'
import { findEntry, type Lists } from '@shared/lists/lists'
import type { PersonalValue } from '@shared/ownRules/values'
import type { Character } from '@shared/party/characters'
import type { AttackProfile } from '@shared/profile/profile'
import { COPPERS, worthOf } from '@shared/treasure/coins'
import { ammunitionAtHand } from '../combat/blow/ammunition'
import { activeClasses } from '../core/growth/classes'
import { classProgress } from '../core/growth/experience'
import { charisma, constitution, dexterity, wisdom } from '../core/tables/abilities'
import { type Dice, highest } from '../dice/notation'
import { diceOf } from '../dice/remembered'
import { nameFolded } from '../remembering'
import { secondWeapon } from '../scene/gear'
import { characterOf } from '../scene/scene'
import { standingFoes } from '../scene/standing'
import { type Person, suitOf } from './facts'

export const MONSTERS_HIT_DIE = 8

/** What the award must be for the nearest class to reach its next level, as classes share an award evenly. */
export function xpToNext(character: Pick<Character, 'classes'>, lists: Lists): number {
  const lacking = classProgress(character, lists).flatMap(({ xp, nextXp }) =>
    nextXp === null ? [] : nextXp - xp
  )
  return lacking.length > 0 ? Math.max(0, Math.min(...lacking)) * lacking.length : 0
}

/** What the book's tables give for a score. */
export function tabledValue(
  name: 'dexBonus' | 'wisBonus' | 'chaBonus' | 'systemShock',
  score: (ability: Ability) => number
): number {
  if (name === 'dexBonus') return dexterity(score('dex')).reaction
  if (name === 'wisBonus') return wisdom(score('wis')).magicDefence
  return name === 'chaBonus' ? charisma(score('cha')).reaction : constitution(score('con')).systemShockPct
}

/** What a weapon's values need: whether its target is large, and a way to throw its dice. */
export interface Wielding {
  large: boolean
  roll(dice: Dice): number
}

/** These depend on `Wielding`. */
export const BY_SIZE: readonly PersonalValue[] = ['weaponMost', 'weaponDice', 'secondWeaponDice']
/** For all other values, and where no dice may be thrown. */
export const AT_REST: Wielding = { large: false, roll: () => NaN }

type Reader = (person: Person, wielding: Wielding) => number

const profileOf = ({ scene, one }: Person) => scene.profileOf(one)
const sheetOf = ({ scene, one }: Person) => characterOf(scene, one)
const diceAgainst = ({ dice }: AttackProfile, large: boolean) => diceOf(large ? dice.large : dice.small)
const score =
  (ability: Ability): Reader =>
  (person) =>
    profileOf(person).abilities[ability]
const SCORES = Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])) as Record<
  Ability,
  Reader
>
const tabled =
  (name: Parameters<typeof tabledValue>[0]): Reader =>
  (person) =>
    tabledValue(name, (ability) => profileOf(person).abilities[ability])

export const PERSONAL_READERS: Record<PersonalValue, Reader> = {
  level: (person) => profileOf(person).level,
  hp: ({ scene, one }) => scene.hpOf(one),
  maxHp: (person) => profileOf(person).maxHp.total,
  ac: (person) => profileOf(person).ac.total,
  thac0: (person) => profileOf(person).thac0.total,
  ...SCORES,
  strBonus: (person) => profileOf(person).might.damage,
  dexBonus: tabled('dexBonus'),
  wisBonus: tabled('wisBonus'),
  chaBonus: tabled('chaBonus'),
  systemShock: tabled('systemShock'),
  conBonus(person) {
    const { abilities, warrior } = profileOf(person)
    return constitution(abilities.con)[warrior ? 'hpWarrior' : 'hp']
  },
  hitDie(person) {
    const character = sheetOf(person)
    if (!character) return MONSTERS_HIT_DIE
    const { classes } = person.scene.lists
    return Math.max(0, ...activeClasses(character).map((held) => findEntry(classes, held.class)?.hitDie ?? 0))
  },
  xp({ scene, one }) {
    if (one.source.kind === 'monster') return one.source.statBlock.xp
    const character = characterOf(scene, one)
    return (character ? classProgress(character, scene.lists) : []).reduce((sum, { xp }) => sum + xp, 0)
  },
  xpToNext(person) {
    const character = sheetOf(person)
    return character ? xpToNext(character, person.scene.lists) : 0
  },
  gold: (person) => worthOf(sheetOf(person)?.coins ?? {}) / COPPERS.gp,
  speed: (person) => person.weapon().speed,
  weaponPlus: (person) => person.weapon().magicPlus,
  weaponMost: (person, { large }) => highest(diceAgainst(person.weapon(), large)),
  weaponDie: (person) => highest({ ...diceAgainst(person.weapon(), false), plus: 0 }),
  ammunition: (person) =>
    ammunitionAtHand(person.scene, person.one, person.weapon(), sheetOf(person)?.things ?? [])?.count ?? 0,
  weaponSlots(person) {
    const { weaponKind } = person.weapon()
    const { weapons } = person.scene.lists
    const kind = weaponKind && nameFolded(findEntry(weapons, weaponKind)?.proficiency ?? weaponKind)
    return sheetOf(person)?.proficiencies.find(({ weapon }) => nameFolded(weapon) === kind)?.slots ?? 0
  },
  weaponDice: (person, { large, roll }) => roll(diceAgainst(person.weapon(), large)),
  secondWeaponDice({ scene, one }, { large, roll }) {
    const second = secondWeapon(scene, one)
    return second ? roll(diceAgainst(second, large)) : 0
  },
  shieldPlus: (person) => sheetOf(person)?.shield?.magicPlus ?? 0,
  armourPlus: (person) => sheetOf(person)?.armour?.magicPlus ?? 0,
  armourPoints: (person) => 10 - (suitOf(person)?.ac ?? 10),
  attacksMade: ({ one }) => one.tally.attacksMade.length,
  sideSize: ({ scene, one }) => scene.combatants.filter(({ side }) => side === one.side).length,
  foesStanding: ({ scene, one }) => standingFoes(scene, one).length
}
