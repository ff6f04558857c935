import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '@shared/basics'
import type { AttackProfile, Profile } from '@shared/profile'
import type { Figure } from '@shared/sheetChanges'
import { capitalised, numeral, signed } from '@shared/words'
import { formatDice, parseDice } from '../../dice/notation'
import { formatFraction } from '../fraction'
import { hitPoints } from '../health'
import { characterProfile, weaponSlots } from '../sheet'
import { classEntry } from './classes'
import type { Subject } from './steps'

/** A line with no value is not on the sheet. */
type Line = [label: string, value: string | number | null | undefined]

function damage({ dice, specialisationDie, damageBonus }: AttackProfile): string {
  const own = parseDice(dice.small)
  const extra = parseDice(specialisationDie?.small ?? '0')
  return formatDice({ sides: [...own.sides, ...extra.sides], plus: own.plus + damageBonus.total })
}

function attackLines(attack: AttackProfile): Line[] {
  const { grade } = attack
  const name =
    attack.reach === 'thrown' && !/thrown/i.test(attack.name) ? `${attack.name}, thrown` : attack.name
  const lines: Line[] = [
    ['grade', grade?.title ?? (attack.specialist ? 'Specialist' : null)],
    ['to hit', signed(attack.toHit.total)],
    ['damage', damage(attack)],
    ['attacks a round', formatFraction(attack.rate)],
    ['chart shift', grade?.chartShift || null],
    ['AC bonus in melee', grade?.meleeAc || null],
    ['AC bonus against its like', grade?.sameWeaponAc || null],
    ['disarm bonus', grade?.disarmBonus ? signed(grade.disarmBonus) : null],
    ['DAC', attack.dac?.total]
  ]
  return lines.map(([label, value]) => [`${name}, ${label}`, value])
}

function defenceLines({ ac, defense, armour, saves }: Profile): Line[] {
  return [
    ['AC', ac.total],
    ['AC, parrying', defense?.parryAc.total],
    ['AC, dodging', defense?.dodgeAc.total],
    ['Defences a round', defense && formatFraction(defense.perRound)],
    ['Armour absorbs', armour?.absorb || null],
    ['Armour’s damage points', armour?.damagePoints?.max],
    ...SAVES.map((save): Line => [`Save, ${SAVE_NAMES[save].toLowerCase()}`, saves[save].total])
  ]
}

function magicLines({ casters, mana }: Profile): Line[] {
  return [
    ['Mana', mana?.total],
    ...casters.flatMap(({ list, slots, highestSpellLevel }): Line[] => [
      [`${capitalised(list)} spell slots`, slots?.join(' / ') || null],
      [`Highest ${list} spell level`, highestSpellLevel || null]
    ])
  ]
}

/** The sheet as a flat list, so that two of them can be compared line by line. */
export function sheetFigures({ character, rules, lists }: Subject): Figure[] {
  const profile = characterProfile(character, rules, lists)
  const backstab = Math.max(0, ...profile.attacks.map((attack) => attack.backstabMultiplier ?? 0))
  const lines: Line[] = [
    ...character.classes.map((held): Line => [`${classEntry(lists, held.class).name} level`, held.level]),
    ...ABILITIES.map((ability): Line => [ABILITY_NAMES[ability], profile.abilities[ability]]),
    ['Hit points', profile.maxHp.total],
    [
      'Hit points left',
      character.health.damage > 0 ? hitPoints(character.health, profile.maxHp.total) : null
    ],
    ['THAC0', profile.thac0.total],
    ...defenceLines(profile),
    ['Movement', profile.movement.total],
    ['Weapon slots', weaponSlots(character, rules, lists).total.total],
    ['Backstab', backstab > 0 ? `×${backstab}` : null],
    ...magicLines(profile),
    ...profile.attacks.flatMap(attackLines)
  ]
  return lines.flatMap(([label, value]) =>
    value === null || value === undefined
      ? []
      : { label, value: typeof value === 'number' ? numeral(value) : value }
  )
}
