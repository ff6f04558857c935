import { searchable } from '@shared/words'
import { ANYWHERE } from '../widgets/anywhere'

interface Named {
  id: string
  label: string
  group?: string
}

/** What a DM also calls a command, by its id. */
const OTHER_WORDS = new Map([
  [ANYWHERE.journey.id, 'forced march'],
  [ANYWHERE.night.id, 'make camp sleep']
])

const wordsOf = (text: string) => searchable(text).split(/\s+/).filter(Boolean)
const bagOf = ({ label }: Named) => wordsOf(label.replace(':', ' ')).sort().join(' ')

/** The commands that have every word, best first. The `leading` ones go before any rolls. */
export function ranked<One extends Named>(commands: readonly One[], typed: string) {
  const words = wordsOf(typed)
  const hasAll = (text: string) => words.every((word) => searchable(text).includes(word))
  const rankOf = ({ id, label, group = '' }: One) => {
    const also = OTHER_WORDS.get(id) ?? ''
    if (also && words.length > 0 && words.every((word) => wordsOf(also).includes(word))) return 0
    // "End the fight" must find "End this fight", and not "End the round now" of the group "In a fight".
    const labels = [label, label.replace(/\bthis\b/, 'the')]
    if (labels.some((one) => searchable(one).startsWith(words.join(' ')))) return 1
    if (labels.some(hasAll)) return 2
    return hasAll(`${label} ${group} ${also}`) ? 3 : 'none'
  }
  const ranks = Map.groupBy(commands, rankOf)
  const at = (...some: (0 | 1 | 2 | 3)[]) => some.flatMap((rank) => ranks.get(rank) ?? [])
  return { leading: at(0, 1), others: at(2, 3) }
}

/** "Track: Wren" is "Wren: Track". */
export function withoutTwins<One extends Named>(commands: readonly One[], listed: readonly Named[]): One[] {
  const bags = new Set(listed.map(bagOf))
  return commands.filter((command) => !bags.has(bagOf(command)))
}
