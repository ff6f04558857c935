import type { ReferenceTable } from '@shared/houseRules'
import type { Rules } from '../author'
import { formatFraction } from '../core/fraction'
import { bonus, NOTHING } from '../core/tableRows'
import { GRADES, specialisationDie } from './grades'
import { specialisation } from './switches'

const WEAPON_DICE = ['1d4', '1d6', '1d8', '1d10', '1d12']

function grades(): ReferenceTable[] {
  return [
    {
      key: 'grades',
      title: 'Grades of specialisation',
      columns: [
        'Grade',
        'Slots',
        'To hit',
        'To disarm',
        'Damage die',
        'Attacks',
        'Chart shift',
        'Melee AC',
        'Same weapon'
      ],
      rows: GRADES.map((grade) => [
        grade.title,
        String(grade.slots),
        bonus(grade.toHit),
        bonus(grade.disarmBonus),
        `${grade.quarters}/4`,
        grade.extraAttacks.num ? `+${formatFraction(grade.extraAttacks)}` : NOTHING,
        grade.chartShift ? `±${grade.chartShift}` : NOTHING,
        bonus(-grade.meleeAc),
        bonus(-grade.sameWeaponAc)
      ]),
      note: 'Each row includes those above it. A disarm adds its bonus to the one to hit. A shift moves the row of a critical or fumble after the roll. Both AC bonuses need the weapon in hand; the second is added against a foe with the same kind. Only a single-class fighter rises above Specialist.'
    },
    {
      key: 'grade-dice',
      title: 'The extra damage die',
      columns: ['Weapon’s dice', ...[1, 2, 3, 4].map((quarters) => `${quarters}/4`)],
      rows: WEAPON_DICE.map((dice) => [
        dice,
        ...[1, 2, 3, 4].map((quarters) => specialisationDie(dice, quarters))
      ]),
      note: 'Go by the most that the weapon’s dice can show: 2d4 reads as 1d8.'
    }
  ]
}

export function tables(rules: Rules): ReferenceTable[] {
  return [...(rules.on(specialisation) ? grades() : [])]
}
