import type { Explained } from '@shared/game/explained'
import type { CharacterSheet } from '@shared/party/sheet'
import type { Spell } from '@shared/spells/spells'
import { capitalised } from '@shared/words'
import { type Ask, passes } from '../../dice/ask'
import { explain } from '../explain'
import { intelligence } from '../tables/abilities'
import { bookOf, type FindSpell, opposedWords, spellMeant, standingTo } from './spellAccess'

const SPECIALIST_ADJUSTMENT = 15

const intOf = ({ abilities }: CharacterSheet) => abilities.find(({ ability }) => ability === 'int')

/** As the sheet shows it, so that the DM's own figure counts. */
export function baseChance(sheet: CharacterSheet): number {
  const int = intOf(sheet)
  const shown = int?.gives.find(({ figure }) => figure.key === 'int.learn')
  return shown?.figure.total ?? intelligence(int?.score.total ?? 1).learnPct
}

/** Of each spell level; null for no limit. */
export function mostInBook(sheet: CharacterSheet): number | null {
  const most = intelligence(intOf(sheet)?.score.total ?? 1).maxSpellsPerLevel
  return Number.isFinite(most) ? most : null
}

export const wizardLevel = ({ casters }: CharacterSheet): number =>
  casters.find(({ list }) => list === 'wizard')?.level ?? 0

export function failuresOf({ character }: CharacterSheet, find: FindSpell) {
  return character.failedToLearn.map((line) => ({
    line,
    spell: spellMeant([{ list: 'wizard' }], line, find)
  }))
}

export function chanceToLearn(sheet: CharacterSheet, spell: Spell): Explained {
  const { school } = sheet.character
  // A spell of no known school is neither in the specialty nor out of it.
  const standing = spell.school ? standingTo(school, spell) : null
  const inSchool = standing === 'in school'
  return explain([
    { label: `Intelligence ${intOf(sheet)?.text}`, value: baseChance(sheet) },
    school &&
      standing && {
        label: `${capitalised(school)} specialist, ${inSchool ? 'in' : 'out of'} school`,
        value: inSchool ? SPECIALIST_ADJUSTMENT : -SPECIALIST_ADJUSTMENT
      }
  ])
}

/** Why the rules allow no roll. */
export function learningBars(sheet: CharacterSheet, spell: Spell, find: FindSpell): string[] {
  const { name, school } = sheet.character
  const highest = sheet.casters.find(({ list }) => list === 'wizard')?.highestSpellLevel ?? 0
  const held = bookOf(sheet.character, find).filter(({ level }) => level === spell.level).length
  const most = mostInBook(sheet) ?? Infinity
  const failure = failuresOf(sheet, find).find((each) => each.spell.name === spell.name)?.line
  return [
    spell.level > highest && `${name} cannot yet cast spells of level ${spell.level}.`,
    standingTo(school, spell) === 'opposed' && opposedWords(name, spell),
    spell.level > 0 &&
      held >= most &&
      `Intelligence ${intOf(sheet)?.text} allows ${most} spells of each level, and the book has ${held} of level ${spell.level}.`,
    failure &&
      failure.atLevel >= wizardLevel(sheet) &&
      `${name} failed to learn ${spell.name} at level ${failure.atLevel}, and must gain a level before trying again.`
  ].filter((bar) => typeof bar === 'string')
}

export function rollToLearn(ask: Ask, rollerId: number, { name }: Spell, chance: number): boolean {
  return passes(ask, 100, {
    key: 'learn',
    label: `Learn ${name}`,
    note: `Needs ${chance} or less`,
    rollerId,
    purpose: 'checkRoll',
    threshold: { passes: 'atMost', value: chance },
    verdicts: ['Learnt', 'Failed']
  })
}
