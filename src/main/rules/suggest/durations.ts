import type { TimeUnit } from '@shared/campaign/clock'
import type { EffectOf } from '@shared/effects/effects'
import type { Span } from '@shared/effects/suggestions'
import { diceOf, phrase, type Wording } from './wording'

export type Duration =
  | { lasts: EffectOf<'condition'>['lasts']; rounds?: string; unit?: TimeUnit }
  | { heals: 'withDamage' | 'never' }

const UNITS: Record<string, TimeUnit | undefined> = { t: 'turns', h: 'hours', d: 'days', w: 'weeks' }
/** Captures how many, and of what. A minute is a round. */
export const LENGTH =
  'AMOUNT ?(?:more |full |melee )?(rounds?|rds?|rnds?|minutes?|turns?|hours?|hrs?|days?|weeks?)'

export function lengthOf([amount, word = '']: (string | undefined)[]): {
  rounds: string
  unit?: TimeUnit
} | null {
  const [rounds, unit] = [diceOf(amount), UNITS[word.charAt(0)]]
  return rounds ? { rounds, ...(unit && { unit }) } : null
}

const FIXED: [RegExp, Duration][] = [
  [
    phrase(
      '(?:for |until (?:the )?end of )?(?:the )?(?:rest|remainder) of (?:the |this )?(?:fight|combat|battle|encounter)|until (?:the )?end of (?:the )?(?:fight|combat|battle|encounter)'
    ),
    { lasts: 'fight' }
  ],
  [
    phrase(
      '(?:for )?this (?:round )?and (?:the )?next(?: round)?|until the end of <whose>next (?:round|turn)'
    ),
    { lasts: 'thisAndNextRounds', rounds: '1' }
  ],
  [
    phrase('(?:for )?(?:the )?(?:rest|remainder) of (?:the |this )?round|(?:for )?this round'),
    { lasts: 'thisRound' }
  ],
  [phrase('(?:for |on |during )?<whose>(?:next|following) (?:round|turn)'), { lasts: 'nextRound' }],
  [phrase('(?:for |on )?<whose>next attack(?: roll)?'), { lasts: 'nextAttack' }],
  [phrase('until (?:(?:it is|fully) )?(?:healed|cured)'), { heals: 'withDamage' }],
  [phrase('permanent(?:ly)?|for good|for ?ever'), { heals: 'never' }]
]
const TIMED = phrase(`(?:for |lasting |lasts )?(?:the next )?${LENGTH}`)

/** Takes each "for 2d6 days" and "until healed" out of a span. */
export function takeDurations(wording: Wording, within: Span): (Span & { duration: Duration })[] {
  const taken: (Span & { duration: Duration })[] = []
  function take({ start, end }: Span, duration: Duration): void {
    taken.push({ start, end, duration })
    wording.take({ start, end })
  }
  for (const match of wording.find(TIMED, within)) {
    const length = lengthOf(match.groups)
    // "After 2 rounds" and "every 2 rounds" say when, and not how long.
    const when = /\b(?:after|in|within|every|per|each) $/.test(
      wording.text.slice(Math.max(0, match.start - 8), match.start)
    )
    if (length && !when) take(match, { lasts: 'rounds', ...length })
  }
  for (const [pattern, duration] of FIXED)
    for (const match of wording.find(pattern, within)) take(match, duration)
  return taken.sort((a, b) => a.start - b.start)
}
