import type { ImportedMonster } from '@shared/bestiary/imported'
import { monsterThac0, readHitDice } from '../../rules/core/tables/hitDice'
import { suggestForMonster } from '../../rules/suggest/monsters'

/** The public form of an imported monster. What could not be read is null, and `warnings` says why. */
export function convertedMonster({ draft, flags }: ImportedMonster) {
  const { name, ac, hitDice, thac0, attacks, ...rest } = draft
  return {
    name,
    ac,
    hitDice,
    thac0: thac0 ?? (hitDice === null ? null : monsterThac0(readHitDice(hitDice).effective)),
    attacks: attacks.flatMap(({ count, blowsInstead = 1, ...attack }) =>
      Array.from({ length: count || blowsInstead }, () => ({ ...attack, alternative: count === 0 }))
    ),
    ...rest,
    suggestions: suggestForMonster(draft).suggestions.map(({ does }) => does),
    warnings: flags
  }
}
