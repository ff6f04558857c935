import type { RuleEffect } from '@shared/ownRules/effects'
import { swapsDice } from '@shared/ownRules/pieces'
import { rowLabel } from '../../charts/reading'
import type { Blow } from '../../combat/blow/blow'
import {
  immunity,
  multiplied,
  type RolledDamage,
  rolledWords,
  ruleWords,
  throwDamage
} from '../../combat/blow/damage'
import { sumOf } from '../../core/explain'
import type { Dice } from '../../dice/notation'
import { DiceInPlay, type Thrown } from '../diceInPlay'
import { runRules } from '../running'
import { BlowMoment } from './blows'
import type { Moments } from './steps'

function cancelCriticals(blow: Blow, rule: string): void {
  for (const { source, reading, damage } of blow.play.read ? blow.criticals : []) {
    const text = reading?.row?.text ?? (damage && `Damage ${ruleWords(damage)}`)
    const [chart, row] = reading ? [reading.chart.name, rowLabel(reading)] : [source, '']
    if (text) blow.setAside.push({ chart, row, text, unused: `${rule} makes it an ordinary hit` })
  }
  blow.criticals = []
  blow.result = 'hit'
}

class DamageMoment extends BlowMoment {
  override readonly dice: DiceInPlay
  /** The verdict of the part under way, and the damage as that part found it. */
  private verdict: 'critical' | 'ordinary' | null = null
  private before: { dice: ReturnType<DiceInPlay['snapshot']>; shares: number } | null = null

  constructor(
    blow: Blow,
    private readonly rolled: RolledDamage
  ) {
    super('damage', blow)
    this.base = sumOf(rolled.bonuses)
    this.dice = new DiceInPlay(rolled.dice, this)
  }

  throwFirst(dice: Dice): Thrown {
    const { blow, rolled } = this
    throwDamage(blow, rolled, dice, true)
    return { faces: rolled.faces, total: rolled.weapon, parts: rolled.diceParts }
  }

  criticalMayCome(): void {
    this.before = { dice: this.dice.snapshot(), shares: this.shares.length }
  }

  carryOut(effect: RuleEffect): string | undefined {
    if (effect.kind !== 'verdict') return undefined
    this.verdict = effect.is === 'critical' ? 'critical' : 'ordinary'
    return this.verdict === 'ordinary' && this.is('critical') ? 'The critical is an ordinary hit' : undefined
  }

  partEnded(rule: string, kept: boolean): void {
    if (kept && this.verdict === 'ordinary') cancelCriticals(this.blow, rule)
    if (kept && this.verdict === 'critical') this.makeCritical(rule)
    this.verdict = null
  }

  /** What the part added becomes a critical like an author's: the largest is kept, and another rule may cancel it. */
  private makeCritical(source: string): void {
    const { blow, dice, shares, before } = this
    if (!before) return
    const plus = sumOf(dice.shares.slice(before.dice.shares)) + sumOf(shares.splice(before.shares))
    dice.restore(before.dice)
    if (blow.targetProfile.immunities.criticals || immunity(blow) !== null) {
      blow.setAside.push({ chart: source, row: '', text: 'A critical hit', unused: 'the target is immune' })
      return
    }
    blow.criticals.push({ source, slot: 'rule', damage: { ...multiplied(1), plus } })
    blow.result = 'critical'
  }
}

/** What rules do to the dice is the weapon's damage, which a critical multiplies. What they do to the total is a bonus. */
function settle(rolled: RolledDamage, { dice, shares, play }: DamageMoment): void {
  rolled.weapon = dice.total()
  rolled.dice = dice.dice
  rolled.faces = dice.faces
  if (shares.length > 0) rolled.bonuses.push(...shares)
  if (play.read && dice.changed())
    rolled.diceParts = dice.parts(rolledWords({ dice: dice.firstDice, weapon: dice.thrown().total }))
}

export const damageMoment: Moments = (own) => {
  if (own.at.damage.length === 0) return {}
  // A critical may be cancelled, and then the dice as they fell are needed.
  const swapping = own.at.damage.filter((ready) => swapsDice(ready.part) && !ready.makesCritical)
  const others = own.at.damage.filter((ready) => !swapping.includes(ready))

  function rollDamage(rolled: RolledDamage, blow: Blow): true {
    const moment = new DamageMoment(blow, rolled)
    runRules(own, moment, swapping)
    // The damage dice come before any of a rule's own.
    moment.dice.thrown()
    runRules(own, moment, others)
    settle(rolled, moment)
    return true
  }
  return { throws: { rollDamage } }
}
