import type { Span } from '@shared/effects/suggestions'
import { FOE } from './vocabulary'
import type { Wording } from './wording'

export type Who = 'foe' | 'self'

const MENTION = new RegExp(String.raw`\b(?:(${FOE})|you|yourself|attacker)\b`, 'g')
const OBJECT_AFTER = new RegExp(String.raw`^ (?:your |the |an? )?(?:${FOE})\b`)
/** Something stands between that the words might be about instead: "you slash his arm, bleeding". */
const OTHER_OBJECT = /\b(?:him|his|her|its|it|them|their|the)\b/
const SUBJECT_STARTS = /(?:^|[,:(]|\b(?:and|but|or|if|unless|that|chance))\s*(?:your |the |an? )?$/

/** Whom a phrase is about, where its sentence says. */
export function namedSufferer(wording: Wording, sentence: Span, about: Span): Who | null {
  const { text } = wording
  const own = text.slice(about.start, about.end)
  if (
    new RegExp(String.raw`\b(?:${FOE})['’]s`).test(own) ||
    OBJECT_AFTER.test(text.slice(about.end, sentence.end))
  )
    return 'foe'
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
