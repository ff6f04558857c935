import type { Combatant } from '@shared/fights'
import { type School, SCHOOLS, type Spell } from '@shared/spells'
import { folded } from '@shared/words'
import { characterOf, type Scene } from '../scene'

const OPPOSED: Record<School, readonly School[]> = {
  abjuration: ['alteration', 'illusion'],
  alteration: ['abjuration', 'necromancy'],
  conjuration: ['divination', 'invocation'],
  divination: ['conjuration'],
  enchantment: ['invocation', 'necromancy'],
  illusion: ['abjuration', 'invocation', 'necromancy'],
  invocation: ['conjuration', 'enchantment'],
  necromancy: ['enchantment', 'illusion']
}
const OTHER_NAMES: Partial<Record<string, School>> = {
  tran: 'alteration',
  evoc: 'invocation',
  evok: 'invocation'
}

export type Schooling = 'in school' | 'out of school' | 'opposed'

/** How a wizard's spell stands to a specialist; null for anyone else. An imported sheet may say "Invoker". */
export function schooling(scene: Scene, combatant: Combatant, spell: Spell): Schooling | null {
  const written = characterOf(scene, combatant)?.school
  if (!written || spell.list !== 'wizard') return null
  const stem = folded(written).slice(0, 4)
  const school = OTHER_NAMES[stem] ?? SCHOOLS.find((each) => each.startsWith(stem))
  if (!school) return null
  if (school === spell.school) return 'in school'
  return spell.school && OPPOSED[school].includes(spell.school) ? 'opposed' : 'out of school'
}
