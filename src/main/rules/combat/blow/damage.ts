import type { RollQuestion } from '@shared/dice/questions'
import type { DamageType } from '@shared/game/basics'
import type { Part } from '@shared/game/explained'
import type { Combatant } from '@shared/fight/fights'
import { signed } from '@shared/words'
import { sumOf, unlessZero } from '../../core/explain'
import { diceAgainst } from '../../core/sheet/attacks'
import { thrown } from '../../dice/ask'
import { type Dice, formatDice, highest, totalOf } from '../../dice/notation'
import { diceOf } from '../../dice/remembered'
import type { Change } from '../../scene/change'
import { isCharging } from '../../scene/gear'
import { type Blow, type DamageRule, firstAnswer, keyOf, withhold } from './blow'
import { noteOn } from './roll'
import { verdictOf } from './describe'
import { againstThisFoe, partsOfArms } from './toHit'
import { characterOf } from '../../scene/scene'

/** The weapon's damage as rolled, and what is added to it once, after any critical. */
export interface RolledDamage {
  dice: Dice
  /** Empty when the table called a total. */
  faces: readonly number[]
  /** What the dice came to, which is what a critical multiplies. */
  weapon: number
  /** The first throw and what rules made of it, where any did. They add up to `weapon`. */
  diceParts?: Part[]
  bonuses: Part[]
  /** The table called a total, which stands even when it is 0. */
  called: boolean
  /** Multipliers that come with the attack itself. */
  multipliers: { source: string; rule: DamageRule }[]
}

export function multiplied(times: number, bonusesToo = false): DamageRule {
  return { maximum: false, times, plus: 0, atLeast: 0, bonusesToo }
}

export function weaponDice({ attack, targetProfile, stray }: Blow): Dice {
  const own = diceOf(diceAgainst(attack.dice, targetProfile.size))
  if (!attack.specialisationDie || stray?.strike.specialisation === false) return own
  const extra = diceOf(diceAgainst(attack.specialisationDie, targetProfile.size))
  return { sides: [...own.sides, ...extra.sides], plus: own.plus + extra.plus }
}

/** Asks for `dice`, or for a total with the bonuses in it, and notes the answer in `rolled`. */
export function throwDamage(blow: Blow, rolled: RolledDamage, dice: Dice, beforeOwnRules = false): void {
  rolled.dice = dice
  rolled.weapon = dice.plus
  if (dice.sides.length === 0) return
  const { read, ask } = blow.play
  const bonus = sumOf(rolled.bonuses)
  const { sides, worth } = thrown(dice)
  const question: RollQuestion = {
    kind: 'roll',
    key: keyOf(blow, 'damage'),
    label: dice.plus + bonus === 0 || !read ? 'Damage' : `Damage (${signed(dice.plus + bonus)})`,
    note: read ? noteOn(blow, verdictOf(blow).text) : undefined,
    sides,
    worth,
    rollerId: blow.attacker.id,
    targetId: blow.target.id,
    mayCall: 'total',
    damage: true
  }
  if (read && beforeOwnRules) question.beforeOwnRules = true
  const { total, faces = [], ruled } = ask(question)
  rolled.faces = ruled?.faces.length === faces.length ? ruled.faces : faces
  if (ruled) rolled.diceParts = [...ruled.parts, ...unlessZero('Weapon', dice.plus)]
  rolled.called = total !== undefined
  rolled.weapon = total === undefined ? totalOf(dice, faces) : total - bonus
}

export function rollDamage(blow: Blow): RolledDamage {
  const { attack, attacker, stray, order } = blow
  let dice = weaponDice(blow)
  for (const steps of blow.steps) dice = steps.damageDice?.(dice, blow) ?? dice
  const bonuses = [...attack.damageBonus.parts, ...againstThisFoe(blow, 'damage')]
  if (order.granted) bonuses.push(...order.granted.damage)
  const multipliers: RolledDamage['multipliers'] = []
  if (stray?.strike.strength === false) withhold(bonuses, 'strength', 'not on this fumble')
  if (stray?.strike.specialisation === false) withhold(bonuses, 'specialisation', 'not on this fumble')
  if (stray && stray.strike.times > 1)
    multipliers.push({ source: 'Fumble', rule: multiplied(stray.strike.times) })
  if (blow.backstab)
    multipliers.push({ source: 'Backstab', rule: multiplied(attack.backstabMultiplier ?? 1) })
  if (attack.family === 'lance' && !stray && isCharging(blow.play.scene, attacker)) {
    const weight = firstAnswer(blow, (steps) => steps.lanceCharge?.(blow))
    if (weight) bonuses.push(...weight)
    else multipliers.push({ source: 'Lance charge', rule: multiplied(2) })
  }
  const rolled = { dice, faces: [], weapon: 0, bonuses, called: false, multipliers }
  if (!blow.rules.throws.some((steps) => steps.rollDamage?.(rolled, blow))) throwDamage(blow, rolled, dice)
  return rolled
}

/** The weapon's damage under a rule. A fraction is rounded down. */
export function damageUnder(rule: DamageRule, { dice, weapon, bonuses }: RolledDamage): number {
  const most = highest(dice)
  const carried = rule.bonusesToo ? sumOf(bonuses) : 0
  const multiple =
    Math.floor(((rule.maximum ? Math.max(most, weapon) : weapon) + carried) * rule.times) - carried
  return Math.max(multiple + rule.plus, Math.min(rule.atLeast, most))
}

export function ruleWords({ maximum, times, plus, atLeast, bonusesToo }: DamageRule): string {
  const words = [
    maximum && 'maximum',
    times !== 1 && `×${times}${bonusesToo ? ' with bonuses' : ''}`,
    plus !== 0 && signed(plus),
    atLeast > 0 && `at least ${atLeast}`
  ]
  return words.filter(Boolean).join(' ') || 'normal'
}

export function rolledWords({ dice, weapon }: Pick<RolledDamage, 'dice' | 'weapon'>): string {
  return dice.sides.length === 0 ? `Weapon ${weapon}` : `${formatDice(dice)} = ${weapon}`
}

/** A sword +1, +3 against undead is a +3 weapon to a wraith. Of a bow and its arrow, the better counts. */
function plusOf(blow: Blow): number {
  const { play, attacker, attack, ammunition } = blow
  const about = characterOf(play.scene, attacker)?.weapons.find(({ id }) => id === attack.itemId)?.about
  const own = attack.magicPlus + sumOf(partsOfArms(blow, about ?? null, 'toHit'))
  return Math.max(own, sumOf(partsOfArms(blow, ammunition, 'toHit')))
}

function lacksThePlus(blow: Blow): boolean {
  const { weaponPlus } = blow.targetProfile.immunities
  return weaponPlus > 0 && weaponPlus > plusOf(blow)
}

/** Why the weapon cannot hurt the target at all, if it cannot. */
export function immunity(blow: Blow): string | null {
  const { damageType } = blow
  const { immunities } = blow.targetProfile
  if (lacksThePlus(blow)) {
    if (immunities.silver === 'none') return `Only a +${immunities.weaponPlus} weapon hurts it`
    if (!blow.attack.silver) return `Only silver or a +${immunities.weaponPlus} weapon hurts it`
  }
  return damageType && immunities.noneFrom.includes(damageType) ? `Immune to ${damageType} weapons` : null
}

/** What a wearer's armour takes off some damage, with the wear that this causes. */
export function absorb(blow: Blow, wearer: Combatant, damage: number, type: DamageType | null) {
  const { armour } = blow.play.scene.profileOf(wearer)
  const rating = (type === 'bludgeoning' ? armour?.absorbBlunt : armour?.absorb) ?? 0
  const absorbed = Math.min(damage, rating)
  const amount = firstAnswer(blow, (steps) => steps.armourWear?.(blow, wearer, absorbed)) ?? 0
  const wear: Change[] = amount > 0 && damage > 0 ? [{ kind: 'armourWear', targetId: wearer.id, amount }] : []
  const part = absorbed > 0 ? { label: `${armour?.name ?? 'Armour'} absorbs`, value: -absorbed } : null
  return { absorbed, part, wear, amount }
}

/** Takes the sum so far through the least damage, a glancing fumble and the target's resistances. */
export function reduceDamage(blow: Blow, rolled: RolledDamage): number {
  const parts = blow.damageParts
  let damage = sumOf(parts)
  const becomes = (label: string, value: number) => {
    if (value !== damage) parts.push({ label, value: value - damage })
    damage = value
  }
  const least = rolled.called || highest(rolled.dice) <= 0 ? 0 : 1
  if (damage < least) becomes(`A hit does at least ${least}`, least)
  const share = Math.min(1, blow.stray?.strike.times ?? 1)
  if (share < 1) becomes('A glancing blow, rounded down', Math.max(least, Math.floor(damage * share)))
  const immune = immunity(blow)
  const { silver, halfFrom } = blow.targetProfile.immunities
  const halve = (from: string) =>
    becomes(`Half from ${from}, rounded down`, Math.max(least, Math.floor(damage / 2)))
  if (immune) becomes(immune, 0)
  else if (silver === 'half' && lacksThePlus(blow)) halve('silver')
  if (!immune && blow.damageType && halfFrom.includes(blow.damageType)) halve(`${blow.damageType} weapons`)
  return damage
}
