import type { Combatant } from '@shared/fight/fights'
import { findEntry } from '@shared/lists/lists'
import type { RuleEffectOf } from '@shared/ownRules/effects'
import type { Character } from '@shared/party/characters'
import { COPPERS } from '@shared/treasure/coins'
import { isArms, type Item, itemSchema, type Thing } from '@shared/treasure/things'
import { ammunitionAtHand } from '../../combat/blow/ammunition'
import { ownScores } from '../../core/growth/ownScores'
import { isMislaid } from '../../core/health'
import { nameFolded } from '../../remembering'
import type { Change } from '../../scene/change'
import type { Scene } from '../../scene/scene'
import { type SheetChange, withinScores } from '../../scene/sheetChanges'
import { belongingsOf } from '../../treasure/belongings'
import { roundedDown } from '../amounts'
import type { Firing } from '../firing'
import { RuleFault } from '../moment'
import type { Carrier } from './carrier'

function propose(firing: Firing, one: Combatant, change: SheetChange | null): boolean {
  if (change) firing.results.changes.push({ ...change, targetId: one.id })
  return change !== null
}

export const changeAbility: Carrier<'ability'> = ({ who, how, amount, ...effect }, firing) => {
  const ability = effect.ability === 'chosen' ? firing.ability?.name : effect.ability
  if (!ability) throw new RuleFault('it changes the chosen ability, and none has been chosen')
  const one = firing.who(who)
  const character = one && firing.sheetOf(one)
  if (!character) return false
  const { rules, lists } = firing.moment.play.scene
  const given = firing.amount(amount)
  const wanted =
    how === 'set' ? given - ownScores({ character, rules, lists })[ability] : how === 'add' ? given : -given
  const written = character.abilities[ability]
  const by = withinScores(written + wanted) - written
  return by !== 0 && propose(firing, one, { kind: 'ability', ability, by })
}

export function changeXpOrCoins(
  { kind, who, how, amount }: RuleEffectOf<'xp' | 'coins'>,
  firing: Firing
): boolean {
  const one = firing.who(who)
  if (one?.source.kind !== 'character') return false
  const size = roundedDown(firing.known(amount) * (kind === 'coins' ? COPPERS.gp : 1))
  const by = how === 'add' ? size : -size
  return by !== 0 && propose(firing, one, { kind, by, rule: firing.ready.rule.name })
}

/** The one of that very name, or else the first that has it in its name. */
function thingNamed(things: readonly Thing[], name: string): Thing | undefined {
  const wanted = nameFolded(name)
  return (
    things.find((thing) => nameFolded(thing.name) === wanted) ??
    things.find((thing) => nameFolded(thing.name).includes(wanted))
  )
}

function itemNamed({ lists, library }: Scene, name: string): Item {
  const weapon = findEntry(lists.weapons, name)
  const [armour, shield] = [findEntry(lists.armour, name), findEntry(lists.shields, name)]
  const arms = weapon
    ? { name: weapon.name, weapon: { weapon: weapon.name } }
    : armour
      ? { name: armour.name, armour: { name: armour.name } }
      : shield && { name: shield.name, shield: { name: shield.name } }
  return library.item?.(name) ?? itemSchema.parse(arms ?? { name })
}

type ThingEffect = RuleEffectOf<'thing'>

const belongings = new WeakMap<Character, Thing[]>()

/** Remembered, as a simulation asks of the same sheet in run after run. */
function thingsOf(character: Character): Thing[] {
  const things = belongings.get(character) ?? belongingsOf(character)
  belongings.set(character, things)
  return things
}

function ofCharacter(effect: ThingEffect, by: number, one: Combatant, character: Character, firing: Firing) {
  const { how, which, name } = effect
  const { scene } = firing.moment.play
  const things = thingsOf(character)
  const change = (thing: Thing | undefined): SheetChange | null =>
    thing && (thing.count > 0 || how === 'gain')
      ? { kind: 'thing', change: { how, thingId: thing.id, by } }
      : null
  const getting = (wanted: string): SheetChange => ({
    kind: 'thing',
    change: { how: 'get', item: itemNamed(scene, wanted), by }
  })
  const weapon = firing.person(one).weapon()
  if (which === 'ammunition') return change(ammunitionAtHand(scene, one, weapon, things))
  if (which === 'named' && !name) throw new RuleFault('it does not say which thing')
  if (how !== 'gain') {
    if (which === 'named')
      return change(
        thingNamed(
          things.filter(({ count }) => count > 0),
          name
        )
      )
    return change(things.find(({ id }) => id === (which === 'weapon' ? weapon.itemId : which)))
  }
  if (which === 'named') {
    const item = itemNamed(scene, name)
    const had = things.find((thing) => [name, item.name].map(nameFolded).includes(nameFolded(thing.name)))
    return had && !isArms(had) && had.charges === null ? change(had) : getting(name)
  }
  // Otherwise it is another like the one that is had, or an ordinary shield.
  const like = {
    weapon: character.weapons.find(({ id }) => id === weapon.itemId)?.weapon,
    armour: character.armour?.name,
    shield: character.shield?.name ?? 'Medium shield'
  }[which as string]
  return like ? getting(like) : null
}

function ofMonster(
  { how, which }: ThingEffect,
  by: number,
  one: Combatant,
  firing: Firing
): SheetChange | null {
  if (one.source.kind !== 'monster' || how === 'gain') return null
  if (which === 'shield' || which === 'armour')
    return how !== 'weaken' && one.source.statBlock[which] ? { kind: 'loseGear', gear: which } : null
  const { itemId, weaponKind } = firing.person(one).weapon()
  const at = Number(itemId.replace('attack-', ''))
  return which === 'weapon' && weaponKind !== null ? { kind: 'weakenAttack', at, by } : null
}

/** As a chart breaks one, so that its holder draws another and the sheet says what became of it. */
function breakWeapon(one: Combatant, firing: Firing): boolean {
  const weapon = firing.person(one).weapon()
  const destroys = (change: Change) =>
    Number(change.kind === 'weapon' && change.targetId === one.id && change.mishap.attackId === weapon.itemId)
  const gone = isMislaid(weapon, {
    ...one.health,
    weaponMishaps: one.health.weaponMishaps.filter(({ fate }) => fate === 'destroyed')
  })
  if (weapon.weaponKind === null || gone || firing.pending(destroys) > 0) return false
  const mishap = { feetAway: null, searchRounds: 0, dexCheck: null, actsLast: false }
  firing.results.changes.push({
    kind: 'weapon',
    targetId: one.id,
    mishap: { ...mishap, attackId: weapon.itemId, fate: 'destroyed' }
  })
  return true
}

export const changeThing: Carrier<'thing'> = (effect, firing) => {
  const { how, which } = effect
  const one = firing.who(effect.who)
  if (!one) return false
  const destroys = how === 'break' || how === 'use'
  if (which === 'weapon' && destroys) return breakWeapon(one, firing)
  const character = firing.sheetOf(one)
  if (which === 'helm') {
    const worn = character?.helm ?? firing.moment.play.scene.profileOf(one).helm
    return how !== 'weaken' && worn === destroys && propose(firing, one, { kind: 'helm', worn: !worn })
  }
  const by = how === 'break' ? 1 : firing.amount(effect.amount)
  if (by === 0 || (by < 0 && how !== 'weaken')) return false
  return propose(
    firing,
    one,
    character ? ofCharacter(effect, by, one, character, firing) : ofMonster(effect, by, one, firing)
  )
}
