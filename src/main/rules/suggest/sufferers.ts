import type { Span } from '@shared/effects/suggestions'
import { FOE } from './vocabulary'
import type { Wording } from './wording'

export type Who = 'foe' | 'self'

const MENTION = new RegExp(String.raw`\b(?:(${FOE})|you|yourself|attacker)\b`, 'g')
const OBJECT_AFTER = new RegExp(String.raw`^ (?:to )?(?:(?:your |the |an? )?(${FOE})|you)\b`)
const BOTH = new RegExp(
  String.raw`\b(?:you both|both of you)\b|\byou and (?:your |the )?(?:${FOE})\b|\b(?:${FOE}) and you (?!are|get|gain|take)`
)
const FOE_DEALS = new RegExp(
  String.raw`\b(?:${FOE}) (?:now |only |will )*(?:does|do|deals?|inflicts?|causes?)(?: only)? $`
)
/** Something stands between that the words might be about instead: "you slash his arm, bleeding". */
const OTHER_OBJECT = /\b(?:him|his|her|its|it|them|their|the)\b/
const SUBJECT_STARTS = /(?:^|[,:(]|\b(?:and|but|or|if|unless|that|chance))\s*(?:your |the |an? )?$/

/** Whom a phrase is about, where its sentence says. */
export function namedSufferer(wording: Wording, sentence: Span, about: Span): Who | null {
  const { text } = wording
  const own = text.slice(about.start, about.end)
  const object = OBJECT_AFTER.exec(text.slice(about.end, sentence.end))
  if (new RegExp(String.raw`\b(?:${FOE})['’]s`).test(own)) return 'foe'
  if (object) return object[1] ? 'foe' : 'self'
  if (/\b(?:your|attacker['’]s)\b/.test(own)) return 'self'
  const before = text.slice(sentence.start, about.start)
  for (const { 0: word, 1: foe, index } of [...before.matchAll(MENTION)].reverse()) {
    const between = before.slice(index + word.length)
    const sameClause = !/[,:(]|\b(?:and|but|or)\b/.test(between)
    const subject = SUBJECT_STARTS.test(before.slice(0, index))
    if (!foe && OTHER_OBJECT.test(between.replace(/the (?:ground|floor|next)/g, ''))) return null
    if (sameClause || subject) return foe ? 'foe' : 'self'
  }
  return null
}

/** "You and your foe fall" is about two, "the foe does half damage" is about its own blows, and "+4 to hit the target" is about a third. */
export function isAboutOthers(wording: Wording, sentence: Span, about: Span, shifts: boolean): boolean {
  const [before, after] = [
    wording.text.slice(sentence.start, about.start),
    wording.text.slice(about.end, sentence.end)
  ]
  if (OBJECT_AFTER.test(after)) return shifts
  return BOTH.test(before) || FOE_DEALS.test(before)
}
