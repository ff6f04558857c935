import type { FileReading } from '../imports/fileReading'
import type { MonsterDraft } from './monsters'
import type { MonsterSuggestions } from './suggestions'

export interface ImportedMonster {
  line: number
  draft: MonsterDraft
  /** What could not be read or should be checked, a sentence each. */
  flags: string[]
  /** The stat block does not say what some attack is made with. */
  guessed: boolean
}

export interface MonsterImport extends FileReading {
  monsters: ImportedMonster[]
  /** About the text as a whole: lines left out, a guessed encoding. */
  warnings: string[]
}

export interface MonsterPreview extends MonsterImport {
  monsters: (ImportedMonster & MonsterSuggestions)[]
}
