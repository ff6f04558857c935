import { same } from '@shared/alike'
import type { Span } from '@shared/effects/suggestions'
import type { NamedRoll } from '../charts/namedCharts'
import { type Duration, takeDurations } from './durations'
import { helps, modifiersOf } from './penalties'
import { type Draft, type Lasting, type Meaning, PHRASES } from './phrases'
import { isAboutOthers, namedSufferer, type Who } from './sufferers'
import { HARMLESS, RULE_SIGNS, SETS_TERMS } from './vocabulary'
import type { Wording } from './wording'

/** One sentence of a row, with what holds for the whole row. */
export interface Sentence extends Span {
  wording: Wording
  /** Who suffers on this chart, where the words do not say. */
  usual: Who
  /** The other charts that the row names. Their words are already taken. */
  rolls: readonly NamedRoll[]
  /** What the sentences before it call for. */
  earlier: readonly Draft[]
}

interface Said extends Span {
  meaning: Meaning
  who: Who
  named: boolean
  duration?: Duration
}

const BETWEEN_CLAUSES = /[,:()]| - |\b(?:and|but)\b/g
const isLasting = (said: Said): said is Said & { meaning: Lasting } => !('effects' in said.meaning)
const effectsIn = ({ meaning }: Said) => ('effects' in meaning ? meaning.effects : [])
const has = (said: Said, kind: Draft['kind']) => effectsIn(said).some((effect) => effect.kind === kind)

function takePhrases(sentence: Sentence, within: Span, otherwise: Who): Said[] {
  const { wording } = sentence
  const said: Said[] = sentence.rolls
    .filter(({ start }) => start >= within.start && start < within.end)
    .map(({ key, times, ...span }) => ({
      ...span,
      meaning: { effects: [{ kind: 'rollOn', chart: key, times }] },
      who: otherwise,
      named: false
    }))
  for (const [pattern, read] of PHRASES) {
    for (const { groups, ...span } of wording.find(pattern, within)) {
      const meaning = read(groups)
      if (!meaning) continue
      wording.take(span)
      if (isAboutOthers(wording, sentence, span, 'shift' in meaning)) wording.doubt(span)
      const who = ('who' in meaning && meaning.who) || namedSufferer(wording, sentence, span)
      said.push({ ...span, meaning, who: who ?? otherwise, named: who !== null })
    }
  }
  return said.sort((a, b) => a.start - b.start)
}

/** A length of time belongs to the phrase before it, and to those that are joined to that one. */
function giveDurations(wording: Wording, said: Said[], within: Span): void {
  for (const { duration, ...span } of takeDurations(wording, within)) {
    const before = said.findLastIndex(({ end }) => end <= span.start)
    const open = (one: Said | undefined) => one && isLasting(one) && !one.duration
    const at = open(said[before]) ? before : before + 1
    const leads =
      at > before &&
      !/[a-z]/.test(wording.rest({ start: said[before]?.end ?? within.start, end: span.start }))
    const owner = said[at]
    if (
      !owner ||
      !open(owner) ||
      (at > before &&
        (!leads || (before >= 0 && !/[,:]/.test(wording.text.slice(said[before]?.end, span.start)))))
    ) {
      wording.doubt(span)
      continue
    }
    owner.duration = duration
    const step = at > before ? 1 : -1
    for (let next = at + step; open(said[next]); next += step) {
      const [one, other] = [said[next], said[next - step]]
      if (
        !one ||
        !other ||
        !isLasting(one) ||
        !isLasting(other) ||
        one.meaning.name === 'Prone' ||
        one.who !== other.who
      )
        break
      const between = wording.text.slice(Math.min(one.end, other.end), Math.max(one.start, other.start))
      if (
        !/\band\b/.test(between) &&
        !(one.meaning.name === 'Hampered' && other.meaning.name === 'Hampered') &&
        step < 0
      )
        break
      one.duration = duration
    }
  }
}

/**
 * Story comes before what it leads to, and is let be unless it sounds like a rule. From the clause
 * of the first effect on, any word that we do not know may change what is meant.
 */
function checkWhatIsLeft(wording: Wording, said: Said[], within: Span): void {
  const [first] = said
  // "Your blade bites deep for double damage" can be about nobody else.
  const leadsUp = first && (has(first, 'damage') || has(first, 'rollOn'))
  for (const clause of wording.split(BETWEEN_CLAUSES, within)) {
    for (const piece of wording.split(/~+/g, clause)) {
      const rest = wording.rest(piece)
      const story = !first || (leadsUp ? piece.end : clause.end) <= first.start
      const known = (rest.match(/[\p{L}\d%½⅓⅔¼¾]+/gu) ?? []).every((word) => HARMLESS.test(word))
      const terms = first && piece.start === clause.start && SETS_TERMS.test(rest)
      if (!known && (!story || terms || RULE_SIGNS.test(rest))) wording.doubt(piece)
    }
  }
}

const ONE_PART = /\b(?:arm|hand|leg|foot|eye|ear|finger|limb|knee)s? (?:is |are |goes )?$|\bthen $/

/** "Leg paralysed" and "blinded in the left eye" are not the whole creature, and "then dies" is not now. */
function checkWholeBody(wording: Wording, said: Said): void {
  const name = isLasting(said) ? said.meaning.name : has(said, 'death') ? 'Dead' : ''
  const oneEye = name === 'Blinded' && /\beye\b/.test(wording.text)
  const whole = ['Dead', 'Paralysed', 'Stunned', 'Slowed'].includes(name)
  if (oneEye || (whole && ONE_PART.test(wording.text.slice(0, said.start)))) wording.doubt(said)
}

function lastingDraft(sentence: Sentence, said: Said & { meaning: Lasting }): Draft | null {
  const { name, states = [], shift, usually } = said.meaning
  const { who, duration = usually } = said
  const modifiers = shift
    ? modifiersOf(shift, who === sentence.usual, said.named)
    : (said.meaning.modifiers ?? [])
  if (!modifiers || !duration) return null
  const named = {
    who,
    name: modifiers.length && modifiers.every(helps) ? 'Advantage' : name,
    states,
    modifiers
  }
  return 'heals' in duration
    ? { kind: 'wound', ...named, ...duration }
    : { kind: 'condition', ...named, ...duration }
}

/** What shares one length of time is one condition, so that its dice are rolled once. */
function lastingDrafts(sentence: Sentence, all: Said[], said: Said & { meaning: Lasting }): Draft[] {
  const sharing = all
    .filter(isLasting)
    .filter((one) => one === said || (one.duration && one.duration === said.duration))
  if (sharing[0] !== said) return []
  const drafts = sharing.map((one) => lastingDraft(sentence, one) ?? void sentence.wording.doubt(one))
  const [first] = drafts
  if (!first) return []
  const [states, modifiers] = ['states', 'modifiers'].map((key) =>
    drafts.flatMap((draft) => draft?.[key] ?? [])
  )
  const { who, lasts, rounds, unit } = first
  if (same(states, ['stunned']) && !modifiers?.length && lasts === 'rounds')
    return [{ kind: 'stun', who, rounds, unit }]
  return [
    {
      ...first,
      name: drafts.find((draft) => draft?.name !== 'Hampered')?.name ?? first.name,
      states,
      modifiers
    }
  ]
}

/** One phrase may only say more of another: the damage of a blow that goes astray, or the AC of a lost shield. */
function withoutRestatements(sentence: Sentence, all: Said[]): Said[] {
  const strike = all.find((said) => has(said, 'strike'))
  const [stray] = strike ? effectsIn(strike) : []
  const shield = [...sentence.earlier, ...all.flatMap(effectsIn)].some(({ kind }) => kind === 'shield')
  return all.filter((said) => {
    const [effect] = effectsIn(said)
    const { shift } = isLasting(said) ? said.meaning : { shift: undefined }
    if (shield && shift && same(shift.stats, ['ac']) && shift.size === 1 && !said.duration) return false
    if (said === strike) return !all.some((other) => has(other, 'extraDamage')) || stray?.victim !== 'self'
    if (stray && effect?.kind === 'damage' && !effect.maximum && !effect.plus)
      return !Object.assign(stray, { times: effect.times })
    if (stray?.victim === 'self' && effect?.kind === 'extraDamage') said.who = 'self'
    // A fumble has no damage to change, and nothing says how hard a friend is hit.
    else if (
      effect?.kind === 'damage' || effect?.kind === 'weaponDice'
        ? sentence.usual === 'self'
        : stray?.victim === 'friend' && said.start > (strike?.start ?? 0) && !said.named
    )
      sentence.wording.doubt(said)
    return true
  })
}

/** The effects in words that hang on no condition. `otherwise` is whom they fall on if they do not say. */
export function effectsInClauses(sentence: Sentence, within: Span, otherwise: Who): Draft[] {
  const { wording } = sentence
  const found = takePhrases(sentence, within, otherwise)
  giveDurations(wording, found, within)
  checkWhatIsLeft(wording, found, within)
  for (const said of found) checkWholeBody(wording, said)
  const all = withoutRestatements(sentence, found)
  return all.flatMap((said) => {
    if (isLasting(said)) return lastingDrafts(sentence, all, said)
    return effectsIn(said).map((effect) => {
      // An attack that nobody is named for goes to whoever does not suffer on this chart.
      const gains = effect.kind === 'extraAttack' && !said.named
      return { who: gains ? (sentence.usual === 'foe' ? 'self' : 'foe') : said.who, ...effect }
    })
  })
}
