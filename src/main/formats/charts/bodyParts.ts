import { BODY_PARTS, type BodyPart } from '@shared/game/basics'
import { nameKey, quoted, type Warn } from './table'

const OTHER_WORDS: Record<BodyPart, string> = {
  arm: 'arms|hands?|shoulders?|elbows?|wrists?|forearms?|fingers?',
  leg: 'legs|foot|feet|knees?|thighs?|shins?|calf|calves|ankles?|hips?|(?:fore|hind)legs?',
  abdomen: 'belly|guts?|stomach|groin|pelvis|waist|midriff|lower (?:body|torso)',
  torso: 'chest|body|trunk|back|ribs?|thorax|breast|upper (?:body|torso)',
  head: 'face|neck|skull|throat|jaw|eyes?'
}
const SIDE = /^(?:left|right|l|r|off|weapon|shield|sword|front|rear|hind)[ -]/

const ourOwn = (written: string) => BODY_PARTS.find((part) => part === nameKey(written))

/** "Chest" is the torso, and "Left hand" an arm. */
export function bodyPartNamed(written: string): BodyPart | null {
  const word = nameKey(written).replace(SIDE, '')
  return BODY_PARTS.find((part) => new RegExp(`^(?:${part}|${OTHER_WORDS[part]})$`).test(word)) ?? null
}

/** The DM's answers, by the word as it was written. */
export type BodyPartChoices = ReadonlyMap<string, BodyPart | null>

export interface BodyPartsRead {
  partOf(written: string): BodyPart | null
  /** The words that are none of ours, with what was made of them. */
  guesses: Map<string, BodyPart | null>
}

/** Gives each word in a column its part. Two words get the same part only if the DM says so, since their rolls would overlap. */
export function readBodyParts(column: string[], chosen: BodyPartChoices, warn: Warn): BodyPartsRead {
  const words = new Map(column.filter(Boolean).map((written) => [nameKey(written), written]))
  const parts = new Map([...words].map(([key, written]) => [key, ourOwn(written) ?? chosen.get(written)]))
  const taken = new Set(parts.values())
  const guesses = new Map<string, BodyPart | null>()
  for (const [key, written] of words) {
    if (ourOwn(written)) continue
    if (!chosen.has(written)) {
      const likely = bodyPartNamed(written)
      const part = likely && !taken.has(likely) ? likely : null
      parts.set(key, part)
      taken.add(part)
      warn(
        part
          ? `The body part ${quoted(written)} was read as the ${part}.`
          : `${quoted(written)} ${likely ? `would share the ${likely} with other rows` : 'is not a body part that Critbook knows'}, so its rows were kept as a chart of their own.`
      )
    }
    guesses.set(written, parts.get(key) ?? null)
  }
  return { partOf: (written) => parts.get(nameKey(written)) ?? null, guesses }
}
