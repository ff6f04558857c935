import { type DamageType, DICE_PATTERN } from '@shared/game/basics'
import { Refusal } from '@shared/errors'
import { MAX_COMBATANTS } from '@shared/fight/fights'
import { type StatBlock, statBlockSchema } from '@shared/bestiary/monsters'
import { capitalised } from '@shared/words'
import { average, type Dice, highest, parseDice } from '../rules/dice/notation'
import { damageDice } from './damageDice'
import { readAttacks } from './monsters/damage'
import { creatureName } from './monsters/names'
import { creatureXp, hitDiceAdded } from '../rules/core/tables/creatureXp'

export interface TypedNumbers {
  name: string
  ac: number
  thac0: number
  hitPoints: string
  attacks: string
  damageType: DamageType | null
  chartShift: number
  /** Null works these two out from the other numbers. */
  hitDice: number | null
  xp: number | null
  shield: string | null
  helm: boolean
}

const AVERAGE_HIT_DIE = 4.5

/** "4 bandits" is four of Bandit. A name with no count stays as it was typed. */
function readName(typed: string): { name: string; count: number } {
  const [, digits, rest] = /^(\d+)\s*[x×]?\s+(\D.*)$/.exec(typed) ?? []
  if (!digits || !rest) return { name: capitalised(typed), count: 1 }
  const count = Number(digits)
  if (count < 1 || count > MAX_COMBATANTS)
    throw new Refusal('invalid', `Add from 1 to ${MAX_COMBATANTS} at a time.`, 'name')
  return { name: count > 1 ? creatureName(rest, true) : capitalised(rest), count }
}

function readHitPoints(typed: string): Dice {
  const text = damageDice(typed.trim())
  const dice = DICE_PATTERN.test(text) ? parseDice(text) : null
  if (!dice || highest(dice) < 1 || highest(dice) > 99_999) {
    throw new Refusal(
      'invalid',
      'Type hit points as a number from 1 to 99,999, or as dice such as 2d8.',
      'hitPoints'
    )
  }
  return dice
}

/** A combatant from the few numbers that a DM types at the table. */
export function readTypedNumbers(typed: TypedNumbers): {
  statBlock: StatBlock
  count: number
  hitDice: Dice
} {
  const { name, count } = readName(typed.name)
  const hitDice = readHitPoints(typed.hitPoints)
  // A foe that is typed in is most often a person, unless its name says otherwise.
  const { attacks, flags, remark } = readAttacks(typed.attacks, '', { name, armed: true })
  if (flags.length > 0 || remark)
    throw new Refusal(
      'invalid',
      `${flags[0] ?? `“${remark}” is not an attack.`} Try 1d8, or claw 1d4 / claw 1d4 / bite 2d4.`,
      'attacks'
    )
  // Its saves, its XP and its share of a spell go by hit dice, which its hit points suggest if none are typed.
  const dice = typed.hitDice ?? Math.min(99, Math.round(average(hitDice) / AVERAGE_HIT_DIE))
  const statBlock = statBlockSchema.parse({
    name,
    final: true,
    ac: typed.ac,
    thac0: typed.thac0,
    chartShift: typed.chartShift,
    shield: typed.shield,
    helm: typed.helm,
    hitDice: String(Math.max(1, dice)),
    attacks: attacks.map((attack) => ({ ...attack, type: attack.type ?? typed.damageType }))
  })
  const blows = statBlock.attacks.map(({ damage, count, reach }) => ({
    most: highest(parseDice(damage)),
    count,
    missile: reach !== 'melee'
  }))
  const xp = typed.xp ?? creatureXp(dice + hitDiceAdded({ ac: typed.ac, attacks: blows }))
  return { statBlock: { ...statBlock, xp }, count, hitDice }
}
