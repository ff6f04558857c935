import { type Effect, effectsSchema } from '@shared/effects/effects'
import { takeDurations } from './durations'
import type { Draft } from './phrases'
import { suggestEffects } from './rows'
import { TEST, testOf } from './terms'
import { FILLER } from './vocabulary'
import { countOf, phrase, Wording } from './wording'

/** What a monster's blow does besides damage. Without `effects`, the power is known and its terms are not. */
export interface Touch {
  power: 'paralysis' | 'poison' | 'drain' | 'other'
  effects?: Effect[]
  /** What the words leave out, and had to be supposed. */
  unsaid?: string
}

const BLOW = phrase(
  'touch(?:es)?|bites?|sting(?:er)?s?|claws?|tentacles?|tail|hits?|attacks?|successful|successfully|melee|any|each|per|special|contact|victims?|or|be|may|can'
)
const ELVES = phrase(
  '(?:except|not|but not|anyone but|all but) (?:an elf|elves)|elves (?:are )?(?:immune|unaffected|excepted)'
)
const PARALYSIS = phrase('paraly\\w+')
const POISON = phrase('poison(?:ous|ed|s)?|venom(?:ous)?')
const DRAIN = phrase('(?:energy|level|life)[ -]drain\\w*|drain\\w*(?: life)?(?: energy)?')
const LEVELS = phrase('NUMBER (?:experience |energy |life )?levels?')
const SAVE = phrase(
  String.raw`(?:unless (?:an? |they |he |it )?)?(?:${TEST}(?: is made| negates)?|([+-]\d) (?:to |on )?(?:the )?sav(?:ing throw|e)s?)`
)
const DEADLY = phrase('or die|deadly|lethal|fatal|kills')

/** Reads the terse words of a stat block: "Paralysis (2d4 turns, elves immune)". */
export function touchIn(power: string): Touch | null {
  const wording = new Wording(power)
  const whole = { start: 0, end: power.length }
  const take = (pattern: RegExp) =>
    wording.find(pattern, whole).map((match) => (wording.take(match), match.groups))
  const [save] = wording.find(SAVE, whole).map((match) => (wording.take(match), match.groups))
  const said = (pattern: RegExp) =>
    take(pattern).length > 0 || [...(save?.[0] ?? '').matchAll(pattern)].length > 0
  const [paralyses, poisons, drains] = [PARALYSIS, POISON, DRAIN].map(said)
  const kind = poisons ? 'poison' : paralyses ? 'paralysis' : drains ? 'drain' : null
  const [elves, deadly, levels] = [take(ELVES).length, take(DEADLY).length, take(LEVELS)[0]?.[0]]
  const [time, another] = takeDurations(wording, whole)
  take(BLOW)
  const understood = (wording.rest(whole).match(/[\p{L}\d%]+/gu) ?? []).every((word) => FILLER.test(word))
  if (
    !kind ||
    !understood ||
    another ||
    (time && !paralyses) ||
    (drains && kind !== 'drain') ||
    (time && 'heals' in time.duration)
  )
    return inFull(power, kind)

  const paralysed = {
    kind: 'condition',
    name: 'Paralysed',
    states: ['helpless'],
    lasts: 'untilRemoved',
    ...time?.duration
  }
  const test = { ...testOf(save?.[0] ?? `save ${save?.[1] ?? ''}`), ...(poisons && { poison: true }) }
  const drain: Draft = { kind: 'drain', levels: countOf(levels) }
  const harm =
    kind === 'drain'
      ? save
        ? { ...test, failed: [drain] }
        : drain
      : { ...test, failed: [paralyses ? paralysed : { kind: 'death' }] }
  const unsaid = paralyses
    ? !time && 'how long it lasts'
    : poisons
      ? !deadly && 'how strong it is'
      : !levels && 'how many levels'
  return {
    power: kind,
    effects: effectsSchema.safeParse([elves ? { kind: 'has', trait: 'elf', failed: [harm] } : harm]).data,
    unsaid: unsaid || undefined
  }
}

/** A power that is spelt out is read as a chart's row is, if it comes with a blow. */
function inFull(power: string, kind: Touch['power'] | null): Touch | null {
  const [opening = ''] =
    /^(?:(?:on|with) (?:an? |each )?(?:successful )?hit|poison(?:ous)?(?: \w+)?|venom|(?:its )?(?:touch|bite|sting|claws?))\b[ :,(]*/i.exec(
      power
    ) ?? []
  const { effects } = suggestEffects(power.slice(opening.length), 'foe')
  const poisoned = effects.map((effect) =>
    kind === 'poison' && effect.kind === 'save' ? { ...effect, poison: true } : effect
  )
  if (opening && effects.length) return { power: kind ?? 'other', effects: poisoned }
  return kind && { power: kind }
}
