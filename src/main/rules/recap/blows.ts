import { bodyPartAt } from '@shared/game/places'
import type { Entry, Who } from '@shared/history/history'
import { withArticle } from '@shared/words'
import type { FightStory } from './story'

// What a fight's entries say. Falls, wounds and spells are kept only in their words, so they are read from those.

const PART_WORDS = { head: 'head', torso: 'body', abdomen: 'belly', leg: 'leg', arm: 'arm' }
const MIGHTY = ['with one mighty blow', 'with a splendid stroke', 'in fine style', 'with a well-aimed blow']

export const isFriend = (who?: Who): who is Who => who?.side === 'party'
export const foeOf = ({ foes }: FightStory, who?: Who) => foes.find(({ id }) => id === who?.combatantId)
export const namesOf = (entries: readonly Entry[]) => [
  ...new Set(entries.flatMap(({ target }) => target?.name ?? []))
]

const effectsOn = ({ detail, target }: Entry) =>
  (detail?.effects ?? []).flatMap((line) =>
    line.startsWith(`${target?.name}: `) ? line.slice(`${target?.name}: `.length) : []
  )

/** "falls" or "is knocked out", if its target did. */
export const fallOf = (entry: Entry): string | undefined =>
  effectsOn(entry).flatMap((line) => /, and (falls|is knocked out)$/.exec(line)?.[1] ?? [])[0]

export const fells = (entry: Entry) => entry.killed || fallOf(entry) !== undefined

/** " to the head". A foe may have no arm to speak of. */
export function placeWords({ place, target }: Entry): string {
  const part = place && PART_WORDS[bodyPartAt(place)]
  return part && (part !== 'arm' || isFriend(target)) ? ` to the ${part}` : ''
}

/** "a cracked upper arm", "broken ribs" */
export function woundOf(entry: Entry): string | undefined {
  if (!entry.wounded) return undefined
  const line = effectsOn(entry).find((one) => /(?:hp to heal|permanent)\)$/.test(one))
  const name = line?.split(' (')[0]?.toLowerCase() ?? ''
  // Its name may be no noun, as "Gelded" is not.
  if (!name || /^\S+ed$|^\S+ing\b/.test(name)) return `a wound${placeWords(entry)}`
  return /[^si]s$|s and /.test(name) ? name : withArticle(name)
}

export const spellOf = ({ kind, summary }: Entry) =>
  kind === 'spell' ? / casts (.+?)(?: on | from |:|\.$|\. )/.exec(summary)?.[1]?.toLowerCase() : undefined

/** " with a blow to the head", where there is something to say. `turn` varies the words. */
export function meansOf(blow: Entry, turn: number): string {
  const spell = spellOf(blow)
  if (spell) return ` with ${withArticle(spell)} spell`
  if (blow.result !== 'critical') return ''
  return placeWords(blow) ? ` with a blow${placeWords(blow)}` : ` ${MIGHTY[turn % MIGHTY.length]}`
}

/** The deaths that were not undone within the fight. */
export function deathsIn({ entries }: Pick<FightStory, 'entries'>): Entry[] {
  const revivals = entries.filter(({ summary }) => summary.endsWith(' lives again.'))
  return entries.filter(
    ({ id, killed, target }) =>
      killed && !revivals.some((later) => later.id > id && later.target?.name === target?.name)
  )
}
