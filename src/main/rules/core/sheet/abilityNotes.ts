import type { Ability } from '@shared/basics'
import type { SheetAbility } from '@shared/sheet'
import { counted, signed } from '@shared/words'
import { charisma, constitution, dexterity, intelligence, strength, wisdom } from '../tables/abilities'
import type { Scored } from './creature'
import { percentileOf, strengthText } from './scores'

const bonus = (value: number, what: string): string[] => (value === 0 ? [] : [`${signed(value)} ${what}`])

export function mightNotes({ might }: Scored): string[] {
  return [...bonus(might.toHit, 'to hit'), ...bonus(might.damage, 'damage')]
}

function notesOn(ability: Ability, score: number, creature: Scored): string[] {
  switch (ability) {
    case 'str': {
      const { openDoors, bendBarsPct } = strength(score, percentileOf(creature, score))
      return [...mightNotes(creature), `doors ${openDoors}`, `bars ${bendBarsPct}%`]
    }
    case 'dex':
      return [
        ...bonus(dexterity(score).ac, 'AC'),
        ...bonus(dexterity(score).missile, 'missiles and reaction')
      ]
    case 'con':
      return [
        `shock ${constitution(score).systemShockPct}%`,
        `raising ${constitution(score).resurrectionPct}%`
      ]
    case 'int': {
      const { languages, learnPct } = intelligence(score)
      return [counted(languages, 'language'), ...(learnPct ? [`learn spell ${learnPct}%`] : [])]
    }
    case 'wis': {
      const { magicDefence, spellFailurePct } = wisdom(score)
      const fails =
        spellFailurePct > 0 && creature.classes.some(({ entry }) => entry.spells?.list === 'priest')
      return [
        ...bonus(magicDefence, 'against mind magic'),
        ...(fails ? [`spells fail ${spellFailurePct}%`] : [])
      ]
    }
    case 'cha':
      return [
        counted(charisma(score).henchmen, 'henchman', 'henchmen'),
        ...bonus(charisma(score).reaction, 'reaction')
      ]
    case 'siz':
      return []
  }
}

export function sheetAbility(creature: Scored, ability: Ability): SheetAbility {
  const score = creature.scores[ability]
  const text = ability === 'str' ? strengthText(creature, score.total) : String(score.total)
  return { ability, score, text, notes: notesOn(ability, score.total, creature) }
}
