import type { Health } from '@shared/effects/health'
import { ABILITIES, type Ability } from '@shared/game/basics'
import { findEntry } from '@shared/lists/lists'
import type { Gear, Standing } from '@shared/ownRules/conditions'
import type { Named } from '@shared/ownRules/formula'
import type { PersonalValue } from '@shared/ownRules/values'
import type { AttackProfile } from '@shared/profile/profile'
import { COPPERS, worthOf } from '@shared/treasure/coins'
import { classProgress } from '../core/growth/experience'
import { hasState, hitPoints, isMislaid } from '../core/health'
import type { Creature } from '../core/sheet/creature'
import { slotsIn } from '../core/sheet/drafts'
import type { Armed } from '../core/sheet/steps'
import { constitution } from '../core/tables/abilities'
import { highest, parseDice } from '../dice/notation'
import { countsAs } from '../scene/occasion'
import { type Reckoner, workedOut } from './amounts'
import type { ReadyPart } from './compile'
import type { Fact, Witness } from './conditions'
import { readyCounter, startOf } from './counts'
import { carries, hasStatus, isMetal, isNamed, isWeaponNamed, SIZES } from './facts'
import { RuleFault } from './moment'
import { MONSTERS_HIT_DIE, tabledValue, xpToNext } from './personalValues'

const AVERAGE_SCORE = 11

function unknown(): never {
  throw new RuleFault('it depends on something that a sheet does not know')
}

/** Answers a part that holds at all times, from a sheet that is still being worked out. */
export class SheetWitness implements Witness, Reckoner {
  steps: Witness['steps'] = null
  /** Whether an answer came from health. */
  readHealth = false

  constructor(
    private readonly ready: ReadyPart,
    private readonly creature: Creature & Partial<Armed>,
    private readonly given: Health,
    /** The one whose bonuses are being summed. Otherwise it is the one in hand. */
    private readonly attack = creature.inHand
  ) {}

  private get health(): Health {
    this.readHealth = true
    return this.given
  }

  private get weapon(): AttackProfile {
    return this.attack ?? unknown()
  }

  roll = unknown

  exactly(formula: string): number {
    return workedOut(this.ready.formula(formula), this)
  }

  /** While the abilities themselves are worked out, it is the score as written. */
  private score(ability: Ability): number {
    const { abilities, character, statBlock } = this.creature
    const written: Partial<Record<Ability, number | null>> | null = character?.abilities ?? statBlock
    return abilities?.[ability] ?? written?.[ability] ?? AVERAGE_SCORE
  }

  valueOf(named: Named): number {
    if (named.kind === 'personal') return this.personal(named.value)
    if (named.kind !== 'counter') return unknown()
    const { counter } = named
    const { id } = readyCounter(this.ready.rule, counter).coreFor(
      counter.of === 'weapon' ? this.weapon.weaponKind : null
    )
    return startOf(counter, (start) => this.valueOf(start)) + (this.health.counters[id] ?? 0)
  }

  private personal(name: PersonalValue): number {
    const { character, statBlock, lists, level, allClasses, suit, shield, maxHp } = this.creature
    const active = allClasses.filter(({ former }) => !former)
    switch (name) {
      case 'level':
        return level
      case 'hp':
        return hitPoints(this.health, maxHp ?? unknown())
      case 'maxHp':
        return maxHp ?? unknown()
      case 'strBonus':
        return this.creature.might?.damage ?? unknown()
      case 'dexBonus':
      case 'wisBonus':
      case 'chaBonus':
      case 'systemShock':
        return tabledValue(name, (ability) => this.score(ability))
      case 'conBonus': {
        const warrior = !character || active.some(({ entry }) => entry.group === 'warrior')
        return constitution(this.score('con'))[warrior ? 'hpWarrior' : 'hp']
      }
      case 'hitDie':
        return character ? Math.max(0, ...active.map(({ entry }) => entry.hitDie)) : MONSTERS_HIT_DIE
      case 'xp':
        return character
          ? classProgress(character, lists).reduce((sum, { xp }) => sum + xp, 0)
          : (statBlock?.xp ?? 0)
      case 'xpToNext':
        return character ? xpToNext(character, lists) : 0
      case 'gold':
        return worthOf(character?.coins ?? {}) / COPPERS.gp
      case 'speed':
        return this.weapon.speed
      case 'weaponPlus':
        return this.weapon.magicPlus
      case 'weaponMost':
        return highest(parseDice(this.weapon.dice.small))
      case 'weaponDie':
        return highest({ ...parseDice(this.weapon.dice.small), plus: 0 })
      case 'weaponSlots':
        return slotsIn(this.creature, this.weapon.weaponKind ?? '')
      case 'shieldPlus':
        return shield?.magicPlus ?? 0
      case 'armourPlus':
        return suit?.magicPlus ?? 0
      case 'armourPoints':
        return 10 - (suit?.ac ?? 10)
      default: {
        const ability = ABILITIES.find((each) => each === name)
        return ability ? this.score(ability) : unknown()
      }
    }
  }

  private hasGear(gear: Gear): boolean {
    const { character, statBlock, lists, suit, shield } = this.creature
    switch (gear) {
      case 'shield':
        return !!shield && (shield.handFree || !this.attack?.twoHanded) && !hasState(this.health, 'noShield')
      case 'helm':
        return (character ?? statBlock)?.helm ?? false
      case 'armour':
        return Boolean((character ?? statBlock)?.armour)
      case 'metalArmour':
        return !!suit && isMetal(suit)
      case 'weapon':
        return this.weapon.weaponKind !== null
      case 'twoHanded':
        return this.weapon.twoHanded
      case 'twoWeapons': {
        const main = this.creature.inHand ?? unknown()
        const isSecond = ({ id, hand, weapon }: { id: string; hand: string | null; weapon: string }) =>
          hand === 'off' &&
          id !== main.itemId &&
          findEntry(lists.weapons, weapon)?.melee !== false &&
          !isMislaid({ itemId: id }, this.health)
        return main.reach === 'melee' && !main.twoHanded && !!character?.weapons.some(isSecond)
      }
    }
  }

  private stands(standing: Standing): boolean {
    const { character, statBlock, race, classes } = this.creature
    switch (standing) {
      case 'character':
      case 'monster':
        return (standing === 'character') === (character !== null)
      case 'playerCharacter':
        return character?.role === 'player'
      case 'singleClass':
        return character?.classes.length === 1
      case 'caster':
        return classes.some(({ entry, level }) => entry.spells && level > entry.spells.levelsBehind)
      case 'specialist':
        return this.weapon.specialist
      case 'small':
      case 'medium':
      case 'large':
        return SIZES[standing].includes((statBlock ?? race)?.size ?? 'M')
      case 'standing':
        return !this.health.dead && this.personal('hp') > 0
      case 'dead':
        return this.health.dead
      default:
        return unknown()
    }
  }

  finds(fact: Fact): boolean {
    const { character, statBlock, allClasses } = this.creature
    switch (fact.kind) {
      case 'class':
        return allClasses.some(
          ({ former, entry }) =>
            !former && (isNamed(entry.name, fact.names) || isNamed(entry.group, fact.names))
        )
      case 'race':
        return statBlock
          ? fact.names.some((name) => countsAs(statBlock, name))
          : isNamed(character?.race, fact.names)
      case 'is':
        return this.stands(fact.standing)
      case 'gear':
        return this.hasGear(fact.gear)
      case 'weapon':
        return isWeaponNamed(this.weapon, fact.names)
      case 'carries':
        return !!character && carries(character, fact.name)
      case 'status':
        return hasStatus(this.health, fact.name)
      default:
        return unknown()
    }
  }
}
