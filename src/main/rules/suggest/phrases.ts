import type { Effect } from '@shared/effects/effects'
import type { Modifier, State } from '@shared/effects/modifiers'
import { type Duration, LENGTH, lengthOf } from './durations'
import { type Shift, SHIFTS } from './penalties'
import type { Who } from './sufferers'
import { FOE } from './vocabulary'
import { countOf, diceOf, phrase } from './wording'

/** An effect before its schema has filled in the rest. */
export type Draft = { kind: Effect['kind'] } & Record<string, unknown>

/** Something that lasts. `usually` is how long where the row does not say, and null if it must say. */
export interface Lasting {
  name: string
  /** Where the phrase itself settles it. */
  who?: Who
  states?: State[]
  modifiers?: Modifier[]
  shift?: Shift
  usually: Duration | null
}

export type Meaning = { effects: Draft[] } | Lasting
type Groups = (string | undefined)[]
type Phrase = [RegExp, (groups: Groups) => Meaning | null]

const does = (...effects: Draft[]): Meaning => ({ effects })
const UNTIL_REMOVED = { lasts: 'untilRemoved' } as const
const MOVEMENT_LOST: Record<string, number> = { '½': -50, '⅓': -66, '⅔': -33 }
const MULTIPLES: Record<string, number> = {
  half: 0.5,
  double: 2,
  twice: 2,
  triple: 3,
  treble: 3,
  quadruple: 4
}
const timesOf = (written = '1') =>
  MULTIPLES[written.replace(/(?<=e)d$/, '')] ?? Number(written.replace(/[^\d.]/g, ''))
const TIMES = String.raw`(half|double|twice|triple|treble|quadruple|[x×] ?\d(?:\.5)?|\d(?:\.5)? ?(?:[x×]|times))`
const MAXIMUM = '(?:max|maximum|maximi[sz]ed)'
const PLUS = String.raw`(?: ?(?:\+|plus) ?(\d{1,2})(?![\d%-]|d\d| (?:to |on |ac|per|each|bleed)))?`
const WEAPON = '<whose>(?:weapon|sword|axe|blade|mace|spear)'
const DIES = '(?:dies|die|dead|death(?: follows| occurs)?|(?:is )?(?:killed|slain)|bleeds? (?:out|to death))'
const CURED =
  '(?:(?:he|she|it|they|you) (?:is |are )?)?(magically )?(?:healed|cured|treated|tended)( by magic| magically)?'

function dying(groups: Groups, cured: boolean, magic: unknown): Meaning | null {
  const length = lengthOf(groups)
  return (
    length && does({ kind: 'dying', ...length, stoppedBy: !cured ? 'nothing' : magic ? 'magic' : 'healing' })
  )
}

function bleeding([amount]: Groups): Meaning | null {
  const dice = diceOf(amount)
  return dice ? does({ kind: 'bleed', ...(dice.includes('d') ? { dice } : { hp: Number(dice) }) }) : null
}

function extraDamage([amount]: Groups): Meaning | null {
  const dice = /^an?$/.test(amount ?? '') ? null : diceOf(amount)
  return dice ? does({ kind: 'extraDamage', dice }) : null
}

const UNTIL_STANCHED =
  '(?:,? until (?:(?:magically )?healed|bound|bandaged|treated|stanched|staunched|stopped))?'
const BLEEDS = '(?:bleeds?|bleeding)'

/** What a row can be understood to say, with the longer ways of saying a thing before the shorter. */
export const PHRASES: Phrase[] = [
  [
    phrase(
      'no (?:(?:special|further|other|additional|extra) )?effects?|nothing(?: else)? happens|(?:roll )?<damage> as (?:normal|usual)|(?<!(?:[+\\d]|plus|and|double|triple|twice|times|half|x|max|maximum|the) )(?:roll )?(?:normal|regular|standard) <damage>(?: only)?(?! ?(?:[x×+]|plus))'
    ),
    () => does()
  ],

  [
    phrase(`(?:will )?${DIES} unless ${CURED} (?:with)?in ${LENGTH}`),
    ([before, after, ...length]) => dying(length, true, before ?? after)
  ],
  [
    phrase(`(?:will )?${DIES} (?:in|after|within) ${LENGTH}(,? \\(?(?:unless|if not) ${CURED}\\)?)?`),
    ([amount, unit, cured, before, after]) => dying([amount, unit], Boolean(cured), before ?? after)
  ],

  [
    phrase(
      `(?:${BLEEDS}(?: wound)?(?: for| at| of|:|,)? \\(?|los(?:es?|ing) |tak(?:es?|ing) |suffers? )?AMOUNT ?(?:<hp> ?)?(?:(?:of |from |to )?(?:${BLEEDS}|blood loss) ?(?:<damage> ?)?)?<around>\\)?(?: (?:from|to|of) (?:bleeding|blood loss))?${UNTIL_STANCHED}`
    ),
    bleeding
  ],
  [
    phrase(
      `${BLEEDS}(?: for|:)? AMOUNT(?: ?<hp>)?(?! ?(?:rounds?|rds?|turns?|hours?|days?|minutes?|per|each|every|an? |/|hp|hit|point))${UNTIL_STANCHED}`
    ),
    bleeding
  ],
  [phrase('AMOUNT bleed'), bleeding],
  [phrase('(minor|major|severe) bleeding'), ([grade]) => does({ kind: 'bleed', grade })],

  [
    phrase(
      `${MAXIMUM}(?: normal| weapon)?(?: <damage>)?,? ?(?:\\+|plus|and) ?(?:an?|one|the|another|then)? ?(?:normal |regular |extra |additional )?(?:(?:<damage> |weapon )?roll(?: of (?:the )?(?:weapon['’]s |<damage> )?di(?:c)?e| for <damage>| <damage>)?|rolled <damage>|normal <damage>|weapon di(?:c)?e)`
    ),
    () => does({ kind: 'damage', maximum: true }, { kind: 'weaponDice', who: 'foe' })
  ],
  [
    phrase(
      "roll <whose>(?:weapon(?:['’]s)? )?<damage>(?: dice| die)? (twice|three times)(?: and add(?: them)?(?: together)?)?|(?:add |roll )?(?:an |one )?(?:extra|additional|another) (?:roll of the )?(?:weapon(?:['’]s)?(?: <damage>)?|<damage>) (?:die|dice|roll)"
    ),
    ([often]) => does({ kind: 'weaponDice', who: 'foe', times: often === 'three times' ? 2 : 1 })
  ],
  [
    phrase(`${TIMES}(?: the| normal| weapon)*( ${MAXIMUM})? <damage>(?: dice)?${PLUS}`),
    ([times, maximum, plus = 0]) =>
      does({ kind: 'damage', times: timesOf(times), maximum: Boolean(maximum), plus: Number(plus) })
  ],
  [
    phrase(
      String.raw`(${MAXIMUM} )?(?:normal |weapon )?<damage>(?: is)? ?(doubled|tripled|quadrupled|[x×] ?\d(?:\.5)?)${PLUS}`
    ),
    ([maximum, times, plus = 0]) =>
      does({ kind: 'damage', times: timesOf(times), maximum: Boolean(maximum), plus: Number(plus) })
  ],
  [
    phrase(`${MAXIMUM}(?: normal| weapon)? <damage>${PLUS}`),
    ([plus = 0]) => does({ kind: 'damage', maximum: true, plus: Number(plus) })
  ],
  [
    phrase(
      String.raw`(?<!d\d{1,3} ?)(?:\+ ?(\d{1,2}) (?:to |points? of |extra )?<damage>|(?<!and )(?:normal )?<damage> ?\+ ?(\d{1,2})(?![\d-]|d\d))`
    ),
    ([before, after]) => does({ kind: 'damage', plus: Number(before ?? after) })
  ],
  [
    phrase(
      String.raw`(?:an )?(?:extra |additional |bonus |\+ ?)?((?<![\w-])(?:\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,2}-\d{1,3}|\d{1,3})) ?(?:extra |additional |bonus |more )?(?:points? of |hit points? of |hp of |hp )?(?:extra |additional |slashing |piercing |bludgeoning )?<damage>`
    ),
    extraDamage
  ],
  [
    phrase(
      '(?:loses?|takes?|suffers?) (?:an )?(?:extra |additional )?AMOUNT ?(?:extra |more )?(?:hit points?|hp)'
    ),
    extraDamage
  ],
  [
    phrase('(?:loses?|drained of|drains?) NUMBER (?:experience |energy )?levels?'),
    ([levels]) => does({ kind: 'drain', levels: countOf(levels) })
  ],

  [
    phrase('knocked (?:out|unconscious),? at (?:0|zero) (?:hp|hit points)'),
    () => does({ kind: 'dropToZero', knockout: true })
  ],
  [
    phrase('(?:reduced|drops?|dropped|falls?|brought) to (?:0|zero) (?:hp|hit points)'),
    () => does({ kind: 'dropToZero' })
  ],

  [
    phrase(
      `<whose>shield <is>(?:destroyed|broken|breaks|shatter(?:s|ed)|splinter(?:s|ed)|smashed|ruined|sundered)|(?:destroys?|breaks?|shatters?) <whose>shield`
    ),
    () => does({ kind: 'shield', fate: 'broken' })
  ],
  [
    phrase('<whose>shield <is>(?:dropped|knocked away|torn away)|drops? <whose>shield'),
    () => does({ kind: 'shield', fate: 'dropped' })
  ],
  [phrase('<whose>armou?r <is>(?:damaged|dented)'), () => does({ kind: 'armourDamage' })],
  [
    phrase(
      String.raw`${WEAPON} <is>(?:breaks|broken|shatters|destroyed) unless it saves(?: (?:vs|versus|against) (?:an? )?(crushing blow|disintegration))?(?: at ([+-]\d+))?`
    ),
    ([against, adjust = 0]) =>
      does({
        kind: 'itemSave',
        against: against === 'disintegration' ? against : 'crushingBlow',
        adjust: Number(adjust)
      })
  ],
  [
    phrase(`${WEAPON} <is>(?:breaks|broken|shatter(?:s|ed)|snaps|destroyed)|breaks? ${WEAPON}`),
    () => does({ kind: 'weapon', fate: 'destroyed' })
  ],
  [
    phrase(
      `(?:${WEAPON} <is>(?:flies|thrown|flung|knocked)|(?:throws?|flings?) ${WEAPON})(?: away)? AMOUNT ?(?:feet|ft|['’])(?: away)?(?: in a random direction)?`
    ),
    ([feet]) => (diceOf(feet) ? does({ kind: 'weapon', fate: 'thrown', feetAway: diceOf(feet) }) : null)
  ],
  [
    phrase(`${WEAPON} <is>(?:flies|thrown|flung) (?:away|(?:from|out of) <whose>(?:hands?|grasp|grip))`),
    () => does({ kind: 'weapon', fate: 'thrown' })
  ],
  [
    phrase(`disarm(?:s|ed)?|drop(?:s|ping)? ${WEAPON}|${WEAPON} <is>dropped`),
    () => does({ kind: 'weapon', fate: 'dropped' })
  ],
  [
    phrase(`${WEAPON} <is>(?:stuck|lodge[sd]|sticks)(?: fast)?(?: in <whose>(?:${FOE}))?`),
    () => does({ kind: 'weapon', who: 'self', fate: 'lodged' })
  ],

  [
    phrase('(?:hit|strike|cut|stab|wound|injure)s? (?:your|him|her|it|them)?sel(?:f|ves)'),
    () => does({ kind: 'strike', victim: 'self' })
  ],
  [
    phrase(
      '(?:hit|strike)s? <whose>(?:nearest |nearby |adjacent |closest |random )?(?:friend|ally|companion)'
    ),
    () => does({ kind: 'strike', victim: 'friend' })
  ],
  [
    phrase(
      String.raw`(?:(?:an?|one) )?(?:immediate )?(?:(?:free|extra|another|additional|bonus) attack|attacks? again)(?: (?:at|with) ([+-]\d{1,2})(?: to hit)?)?`
    ),
    ([bonus = 0]) => does({ kind: 'extraAttack', bonus: Number(bonus) })
  ],
  [
    phrase(
      '(?:re-?roll|roll (?:again|(twice|(?:2|two) (?:more )?times)|(thrice|(?:3|three) (?:more )?times)))(?: more)?(?: on this (?:table|chart))?'
    ),
    ([two, three]) => does({ kind: 'rollOn', times: two ? 2 : three ? 3 : 1 })
  ],

  [
    phrase('los(?:es?|ing) <whose>initiative'),
    () => ({ name: 'Loses initiative', states: ['losesInitiative'], usually: { lasts: 'nextRound' } })
  ],
  [
    phrase(
      "(?:cannot|can['’]t|unable to|may not) attack|no attacks|(?:loses?|miss(?:es)?) (?:all attacks|<whose>next (?:attack|turn|round|action))"
    ),
    () => ({ name: 'Cannot attack', states: ['noAttacks'], usually: { lasts: 'nextRound' } })
  ],
  [
    phrase(
      '(?:at )?half (?:movement(?: rate)?|move|speed)|(?:movement(?: rate)?|move|speed) (?:is )?(?:halved|reduced by half)'
    ),
    () => ({
      name: 'Hampered',
      modifiers: [{ stat: 'movementPercent', value: -50 }],
      usually: { lasts: 'fight' }
    })
  ],
  [
    phrase(
      String.raw`<whose>next attack(?: roll)? (?:is )?(?:at |gets |suffers )?(?:an? )?([+-])(\d{1,2})(?: penalty| bonus)?(?: to hit)?|([+-])(\d{1,2})(?: penalty| bonus)? (?:to|on) <whose>next attack(?: roll)?`
    ),
    ([one, size, other, otherSize]) => ({
      name: 'Hampered',
      shift: {
        stats: ['toHit'],
        size: Number(size ?? otherSize),
        way: (one ?? other) === '+' ? 'plus' : 'minus'
      },
      usually: { lasts: 'nextAttack' }
    })
  ],
  [
    phrase(String.raw`<whose>(?:${FOE}) (?:gets?|gains?|ha(?:s|ve)|are at|is at) \+(\d) to hit you`),
    ([size]) => ({
      name: 'Exposed',
      who: 'self',
      modifiers: [{ stat: 'toBeHit', value: Number(size) }],
      usually: null
    })
  ],
  [
    phrase('move(?:ment)? ([½⅓⅔])'),
    ([share = '']) => ({
      name: 'Hampered',
      modifiers: [{ stat: 'movementPercent', value: MOVEMENT_LOST[share] ?? 0 }],
      usually: { lasts: 'fight' }
    })
  ],
  ...SHIFTS.map(([pattern, shift]): Phrase => [
    pattern,
    (groups) => ({ name: 'Hampered', shift: shift(groups), usually: { lasts: 'fight' } })
  ]),
  [phrase('stun(?:s|ned)?|dazed'), () => ({ name: 'Stunned', states: ['stunned'], usually: null })],
  [
    phrase(
      '(?:knock(?:ed|s)?|fall(?:s|ing)?) (?:down|over|flat|prone|to (?:the )?(?:ground|floor))(?: prone)?|knockdown|prone|(?:trip|slip|stumble)s? and falls?(?! (?!and )[a-z\\d])'
    ),
    () => ({ name: 'Prone', states: ['prone'], usually: UNTIL_REMOVED })
  ],
  [
    phrase('(?:knocked |falls? )?unconscious(?:ness)?|knocked (?:out(?! of)|senseless)'),
    () => ({ name: 'Unconscious', states: ['helpless'], usually: UNTIL_REMOVED })
  ],
  [
    phrase('paraly[sz](?:ed|es|is)|paraly[sz]ation'),
    () => ({ name: 'Paralysed', states: ['helpless'], usually: UNTIL_REMOVED })
  ],
  [
    phrase('blind(?:ed|s|ness)?'),
    () => ({ name: 'Blinded', modifiers: [{ stat: 'toHit', value: -4 }], usually: UNTIL_REMOVED })
  ],
  [phrase('slowed'), () => ({ name: 'Slowed', states: ['slowed'], usually: null })],
  [
    phrase(
      'slain|killed|dies|(?<!(?:an?|the|one|extra|hit) )die|decapitat(?:ed|ion)|beheaded|(?:(?:instant |immediate )(?:death|kill)|(?:falls |drops )?dead|death)(?![ -][a-z]+(?<! instantly| otherwise| outright))'
    ),
    () => does({ kind: 'death' })
  ]
]
