import type { MonsterAttack, MonsterDraft } from '@shared/bestiary/monsters'
import type { MonsterSuggestion, MonsterSuggestions } from '@shared/bestiary/suggestions'
import { type Effect, withBranches } from '@shared/effects/effects'
import { describeEffect } from '@shared/effects/effectWords'
import { DAMAGE_TYPES, ENERGIES } from '@shared/game/basics'
import { listed } from '@shared/words'
import { weaponsNeeded } from './defences'
import { touchIn } from './touches'
import { countOf, phrase } from './wording'

const UNDEAD_NAME =
  /\b(?:skeleton|zombie|ghoul|ghast|wight|wraith|spect(?:re|er)|mummy|vampire|lich|ghost|banshee|revenant)$/i
const UNDEAD = /^(?:(?:it is|they are|is) )?(?:an? )?undead\b|\bundead (?:immunities|traits)|\bturned as\b/i
const REGENERATES = phrase(
  'regenerat\\w+:?(?: (?:at|of|damage at))?(?: (?:a|the) rate of)? \\(?NUMBER ?(?:<hp> ?)?<around>'
)
const HARMS = [...DAMAGE_TYPES, ...ENERGIES]
const HARM_WORDS: Record<string, string> = {
  slashing: 'slashing|edged',
  bludgeoning: 'bludgeoning|blunt',
  lightning: 'lightning|electric\\w*'
}
/** The labels under which a stat block's prose tells of a power. */
const LABELLED =
  /^(?:paraly\w+|poison\w*|venom\w*|(?:energy|level) drain|regenerat\w+|undead|mundane damage immunity):/i
const HEDGED = /\b(?:only (?:in|at|when|while|if)|if|when|while|unless|except|but|chance|times|once)\b|%/i

/** As it is for everything that regenerates. */
const BUT_NOT_BURNS =
  /,? \(?(?:except|but not) (?:for |from |damage from )*(?:fire (?:and|or) acid|acid (?:and|or) fire)(?: damage)?\)?/i

/** Each power by itself. A comma within brackets or a list of harms parts nothing. */
function powersIn(text: string): string[] {
  return text
    .split(
      /(?:[;\n]|(?<!\bvs)\.(?= |$)|,(?! ?(?:saves?\b|saving|elves|except|no save|[+-]\d(?! or)|(?:and |or )?(?:fire|cold|poison|acid|lightning|sleep|charm|hold)\b(?<=immune.*))))(?![^()]*\))/i
    )
    .map((power) => power.trim().replace(/^and /i, ''))
    .filter((power) => /\p{L}/u.test(power) && !/^(?:nil|none|see below|special)$/i.test(power))
}

function harmsAfter(opening: RegExp, power: string) {
  const words = HEDGED.test(power) ? '' : (opening.exec(power)?.[1] ?? '')
  if (/\b(?:normal|non-?magical|mundane|magical)\b/i.test(words)) return []
  return HARMS.filter((harm) => new RegExp(`\\b(?:${HARM_WORDS[harm] ?? harm})\\b`, 'i').test(words))
}

/** What a list of immunities holds besides kinds of damage, such as sleep and charm. */
function otherImmunities(power: string): string[] {
  const others = (/\bimmun\w+ to (.*)/i.exec(power)?.[1] ?? '')
    .split(/, ?(?:and |or )?| and | or |\//)
    .filter((one) => one && !harmsAfter(/(.*)/, one).length && !/weapons?$/i.test(one))
  return others.length ? [`immune to ${listed(others)}`] : []
}

function defencesIn(power: string, monster: MonsterDraft): Omit<MonsterSuggestion, 'from'>[] | null {
  const { immunities } = monster
  const rateIn = (text: string) => [...text.toLowerCase().matchAll(REGENERATES)][0]?.[1]
  const rate =
    /regenerat/i.test(power) && !HEDGED.test(power.replace(BUT_NOT_BURNS, ''))
      ? (rateIn(power) ?? (/\d/.test(power) ? undefined : rateIn(monster.notes.slice(0, 5000))))
      : undefined
  const needed = weaponsNeeded(HEDGED.test(power) ? '' : power)
  const [none, half] = [
    harmsAfter(/\bimmun\w+ to (.*)/i, power),
    harmsAfter(/\b(?:half|1\/2) damage from (.*)/i, power)
  ]
  const found: [meant: unknown, present: boolean, Omit<MonsterSuggestion, 'from'>][] = [
    [
      rate,
      monster.regeneration > 0,
      { does: `Regenerates ${countOf(rate)} hp a round`, regeneration: countOf(rate) }
    ],
    [
      UNDEAD.test(power),
      immunities.unliving,
      { does: 'Not alive: it neither bleeds nor is stunned', immunities: { unliving: true } }
    ],
    [
      needed.weaponPlus,
      immunities.weaponPlus > 0,
      {
        does: `Hurt only by +${needed.weaponPlus} weapons or better${needed.silver === 'full' ? ', or silver' : ''}`,
        immunities: needed
      }
    ],
    [
      none.length,
      none.every((harm) => immunities.noneFrom.includes(harm)),
      { does: `No damage from ${listed(none, 'or')}`, immunities: { noneFrom: none } }
    ],
    [
      half.length,
      half.every((harm) => immunities.halfFrom.includes(harm)),
      { does: `Half damage from ${listed(half)}`, immunities: { halfFrom: half } }
    ]
  ]
  const meant = found.filter(([said]) => said)
  return meant.length ? meant.flatMap(([, present, suggestion]) => (present ? [] : suggestion)) : null
}

/** The attacks that the words name. Failing that, poison is supposed to be in a sting or a bite, and the rest is in any blow. */
function carriers(
  power: string,
  attacks: readonly MonsterAttack[],
  poison: boolean
): { on: number[]; supposed?: boolean } {
  const those = (test: (attack: MonsterAttack) => boolean) =>
    [...attacks.entries()].filter(([, attack]) => test(attack)).map(([at]) => at)
  const named = those(
    ({ name }) => !/attack|touch/i.test(name) && power.toLowerCase().includes(name.toLowerCase())
  )
  if (named.length) return { on: named }
  const melee = those(({ reach }) => reach === 'melee')
  if (melee.length < 2) return { on: melee }
  if (/\b(?:bite|sting|claw|tail|tentacle)/i.test(power)) return { on: [] }
  const [stings, bites] = [
    those(({ name }) => /sting|tail/i.test(name)),
    those(({ form }) => form === 'bite')
  ]
  if (poison) return { on: stings.length ? stings : bites, supposed: true }
  const natural = melee.filter((at) => attacks[at]?.form !== 'weapon')
  return { on: natural.length ? natural : melee }
}

const sortOf = (effects: readonly Effect[]): string[] =>
  withBranches(effects).flatMap((effect) =>
    effect.kind === 'save' && effect.poison ? 'poison' : 'passed' in effect ? [] : effect.kind
  )

/** What a stat block's words call for and its numbers lack, with the powers that were not understood. */
export function suggestForMonster(monster: MonsterDraft): MonsterSuggestions {
  const { attacks } = monster
  const labelled = monster.notes
    .slice(0, 5000)
    .split('\n')
    .filter((line) => LABELLED.test(line))
  const riders = attacks.flatMap(({ written }, at) => {
    const words = /(?:\+|&|\bplus|\band) ?(\p{L}[^)]*)/iu.exec(written)?.[1]
    return words ? [{ power: words.trim(), at }] : []
  })
  const powers = [
    ...labelled,
    ...powersIn(`${monster.specialAttacks}\n${monster.specialDefences}`),
    ...riders.map(({ power }) => power)
  ]
  const suggestions: MonsterSuggestion[] = []
  const unread: string[] = []
  const touched = new Set<string>()

  for (const power of new Set(powers)) {
    const defences = defencesIn(power, monster)
    const touch = defences ? null : touchIn(power)
    suggestions.push(...(defences ?? []).map((defence) => ({ ...defence, from: power })))
    if (defences) unread.push(...otherImmunities(power))
    // A bare "poison" beside the damage says no more than a fuller account, understood or not.
    if (touch && touched.has(touch.power)) continue
    if (touch) touched.add(touch.power)
    const ridden = riders
      .filter((rider) => touch && touchIn(rider.power)?.power === touch.power)
      .map(({ at }) => at)
    const { on, supposed } = ridden.length
      ? { on: ridden, supposed: false }
      : carriers(power, attacks, touch?.power === 'poison')
    if (!defences && (!touch?.effects || !on.length)) unread.push(power)
    if (!touch?.effects) continue
    const { effects } = touch
    const unsaid = [touch.unsaid, supposed && 'which attack carries it'].filter(
      (words) => typeof words === 'string'
    )
    const assumed = unsaid.length ? `The stat block does not say ${listed(unsaid, 'or')}.` : undefined
    const lacking = on.filter((at) => !sortOf(attacks[at]?.onHit ?? []).includes(sortOf(effects)[0] ?? ''))
    const names = listed([...new Set(lacking.map((at) => attacks[at]?.name ?? ''))])
    if (lacking.length)
      suggestions.push({
        from: power,
        does: `${names}: ${effects.map(describeEffect).join('; ')}`,
        assumed,
        onHit: { attacks: lacking, effects }
      })
  }
  if (UNDEAD_NAME.test(monster.name))
    suggestions.push(
      ...(defencesIn('undead', monster) ?? []).map((defence) => ({ ...defence, from: monster.name }))
    )
  return {
    suggestions: [...new Map(suggestions.toReversed().map((one) => [one.does, one])).values()].reverse(),
    unread
  }
}
