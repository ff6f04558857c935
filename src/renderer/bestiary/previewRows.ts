import type { MonsterPreview } from '@shared/bestiary/imported'
import type { MonsterAttack, MonsterDraft } from '@shared/bestiary/monsters'
import { withSuggestion } from '@shared/bestiary/suggestions'

export type Found = MonsterPreview['monsters'][number]

/** A monster as the DM can correct it. `accepted` has the suggestions that are ticked, by what they do. */
export type PreviewRow = MonsterDraft & { forms: MonsterAttack['form'][]; accepted: string[] }

export function previewRowOf({ draft }: Found): PreviewRow {
  return { ...draft, forms: draft.attacks.map(({ form }) => form), accepted: [] }
}

/** What an attack that had no name of its own becomes with another form. */
const UNNAMED: Record<MonsterAttack['form'], Pick<MonsterAttack, 'name' | 'type'>> = {
  weapon: { name: 'Weapon', type: null },
  unarmed: { name: 'Fist', type: 'bludgeoning' },
  bite: { name: 'Bite', type: 'piercing' },
  swipe: { name: 'Claw', type: 'slashing' },
  kick: { name: 'Kick', type: 'bludgeoning' },
  charge: { name: 'Charge', type: null },
  other: { name: 'Attack', type: null }
}

/** The monster as it would be imported. */
export function correctedMonster({ forms, accepted, ...row }: PreviewRow, found: Found): MonsterDraft {
  const attacks = row.attacks.map((attack, at) => {
    const form = (forms.length === row.attacks.length && forms[at]) || attack.form
    const unnamed = found.guessed && !attack.written.toLowerCase().includes(attack.name.toLowerCase())
    return form === attack.form ? attack : { ...attack, form, ...(unnamed && UNNAMED[form]) }
  })
  const taken = found.suggestions.filter(({ does }) => accepted.includes(does))
  return taken.reduce(withSuggestion, { ...row, attacks })
}
