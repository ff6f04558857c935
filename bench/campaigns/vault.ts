import { seededDice } from '../../src/main/rules/dice/source'
import type { WrittenFile } from '../../src/main/formats/vault/source'

const KINDS = ['People', 'People', 'Places', 'Places', 'Factions', 'Quests', 'Lore', 'Sessions']
const SYLLABLES = 'ar bel cor dun el fen gar hol is jor kel lin mor nor os pel ran sul tor ul ven wyn'.split(
  ' '
)
const COMMON = 'the of and a in to old road river king gold night sword tower baron temple'.split(' ')
const TAGS = ['npc', 'rumour', 'ruin', 'trade', 'war', 'cult', 'noble', 'coast']
const NOTES_A_FOLDER = 250
/** The first notes are linked from all over, as a capital or a patron is. */
export const HUBS = 5

/** Each number has its own word, and the higher the number the longer the word. */
function wordOf(number: number): string {
  const digits = [...(number + SYLLABLES.length).toString(SYLLABLES.length)]
  return digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join('')
}

const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1)
export const titleOf = (note: number) => `${capital(wordOf(note))} ${capital(wordOf((note * 7) % 400))}`

/** About 2 kB a note, with ten links: some to the hubs, most to any note, and one in ten to nothing. */
export function* vaultOf(notes: number): Generator<WrittenFile> {
  const dice = seededDice(notes)
  const below = (count: number) => dice(count) - 1
  // Half of all words are the common few, and the rest thin out as a language's do.
  const word = () =>
    below(2) ? COMMON[below(COMMON.length)] : wordOf(Math.floor(30_000 ** (below(1000) / 1000)))
  const words = (count: number) => Array.from({ length: count }, word).join(' ')
  const link = () => {
    const kind = below(10)
    return `[[${titleOf(kind < 2 ? below(HUBS) : kind < 9 ? below(notes) : notes + below(notes))}]]`
  }
  const sentence = () => `${capital(words(14))} ${link()} ${words(14)}.`
  const paragraph = () => `${sentence()} ${sentence()} ${sentence()}`

  for (let note = 0; note < notes; note++) {
    const region = capital(wordOf(Math.floor(note / NOTES_A_FOLDER)))
    const text = [
      `---\ntags: [${TAGS[below(TAGS.length)]}]\naliases: [The ${capital(wordOf(note))}]\nhome: "${link()}"\n---`,
      `# ${titleOf(note)}`,
      paragraph(),
      `> [!secret]\n> ${words(20)}`,
      '## History',
      paragraph(),
      paragraph(),
      note % 10 === 0 ? '```dataview\nLIST FROM [[]]\n```' : `- [ ] ${words(6)}`
    ].join('\n\n')
    yield {
      path: `${KINDS[note % KINDS.length]}/${region}/${titleOf(note)}.md`,
      bytes: Buffer.from(`${text}\n`)
    }
  }
}
