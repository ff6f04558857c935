import { describeEffects } from '../effects/effectWords'
import type { Effect } from '../effects/effects'
import { type Stat, STAT_NAMES, type State, stateName, withStatName } from '../effects/modifiers'
import { ABILITY_NAMES } from '../game/basics'
import { listed } from '../words'
import {
  amountWords,
  bonusWords,
  counterWords,
  formulaWords,
  isFigures,
  signedWords,
  soLong,
  soMany,
  takenAway
} from './amountWords'
import type { Role } from './conditions'
import { branchesOf, type RuleEffect, type RuleEffectOf } from './effects'
import { roleLabel, THING_LABELS, VERDICT_LABELS } from './labels'
import { MOMENTS, type Verdict } from './moments'
import { formulaIn, phrase, quoted, whoseWords, type Wording } from './wording'

/** An order to the table, or with `who` what someone does, its verb as it follows "they". */
export interface Deed {
  who?: Role
  words: string
}

const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1)

const VERDICT_ORDERS: Partial<Record<Verdict, string>> = {
  hit: 'count it as a hit',
  miss: 'count it as a miss',
  critical: 'count it as a critical',
  ordinary: 'count it as an ordinary hit',
  pass: 'count it as passed',
  fail: 'count it as failed',
  averted: 'set aside the usual result'
}

function numberWords({ of, how, amount }: RuleEffectOf<'number'>, wording: Wording): Deed {
  const { when } = wording.part
  const what = of === 'roll' ? 'the roll' : `the ${MOMENTS[when].number ?? 'number'}`
  const by = amountWords(amount, wording)
  if (by === '0' && (how === 'set' || how === 'multiply')) {
    if (when === 'takingDamage') return { who: 'self', words: 'take none' }
    if (when === 'drain') return { who: 'self', words: 'lose no levels' }
  }
  const formula = formulaIn(amount, wording)
  const thrown = formula?.kind === 'dice' || by.startsWith('a roll of ')
  if (thrown && of === 'roll' && (how === 'atLeast' || how === 'atMost'))
    return {
      words: `roll ${by.replace('a roll of ', '')} too, keeping the ${how === 'atLeast' ? 'higher' : 'lower'}`
    }
  // The bonus is what is set or limited, but a DM adds to the roll.
  const moved = when === 'attack' ? 'the attack roll' : what
  const words = {
    add: `add ${by} to ${moved}`,
    subtract: `take ${by} off ${moved}`,
    multiply: by === '2' ? `double ${what}` : by === '3' ? `triple ${what}` : `multiply ${what} by ${by}`,
    divide: by === '2' ? `halve ${what}` : `divide ${what} by ${by}`,
    set: `set ${what} to ${by}`,
    atLeast: `make ${what} at least ${by}`,
    atMost: `make ${what} at most ${by}`
  }
  return { words: words[how] }
}

function diceWords({ how, amount }: RuleEffectOf<'dice'>, wording: Wording): string {
  const by = amountWords(amount, wording)
  const more = soMany(amount, wording, 'extra die', 'extra dice')
  const dropping = (end: string) => `roll ${more}, dropping ${by === '1' ? 'the' : 'as many of the'} ${end}`
  const sides = how === 'replace' && /^1d\((.*)\)$/.exec(by)?.[1]
  if (sides && formulaIn(amount, wording)?.kind === 'dice')
    return `roll instead a die with sides equal to ${sides}`
  return {
    replace: /\d|\)d/.test(by) && /d[\d(]/.test(by) ? `roll ${by} instead` : `use ${by} in place of the dice`,
    add: `add ${by} to the roll`,
    keepBest: dropping('lowest'),
    keepWorst: dropping('highest'),
    explode: 'roll again and add for as long as the dice show their maximum',
    explodeEach: 'roll again and add for each die that shows its maximum',
    reroll: 'roll again',
    rerollBetter: 'roll twice, keeping the higher',
    rerollWorse: 'roll twice, keeping the lower',
    rerollLow: `reroll any die that shows ${by === '1' ? 'a 1' : `${by} or less`}`,
    maximise: 'take the dice’s maximum'
  }[how]
}

const STAT_NOUNS: Partial<Record<Stat, string>> = {
  toHit: 'attack rolls',
  toBeHit: 'rolls to hit them',
  saves: 'saves',
  checks: 'checks',
  thiefSkills: 'thief skills (in per cent)',
  turning: 'turning rolls',
  maxHp: 'maximum hit points',
  movementPercent: 'movement (in per cent)'
}

/** "−1 to hit, damage and saves", "Constitution lowered by their fatigue" */
export function modifierWords(
  modifiers: readonly { stat: Stat; amount: string }[],
  wording: Wording
): string[] {
  return [...new Set(modifiers.map(({ amount }) => amount))].map((amount) => {
    const stats = modifiers.filter((each) => each.amount === amount).map(({ stat }) => stat)
    const nouns = listed(stats.map((stat) => STAT_NOUNS[stat] ?? STAT_NAMES[stat]))
    const formula = formulaIn(amount, wording)
    if (formula && !isFigures(formula)) {
      const less = takenAway(formula)
      return `${nouns} ${less ? 'lowered' : 'raised'} by ${formulaWords(less ?? formula, wording)}`
    }
    const bonus = signedWords(amountWords(amount, wording))
    const [only] = stats
    if (!only || stats.length > 1) return `${bonus} on ${nouns}`
    return withStatName(bonus, only)
  })
}

const AT_ZERO: readonly State[] = ['survivesAtZero', 'awakeAtZero']

function stateWords(states: readonly State[]): string[] {
  if (!AT_ZERO.every((state) => states.includes(state))) return states.map(stateName)
  const others = states.filter((state) => !AT_ZERO.includes(state))
  return ['stays alive and conscious at 0 hp or below, without bleeding', ...others.map(stateName)]
}

function statusWords(effect: RuleEffectOf<'status'>, wording: Wording): string {
  const details = [
    ...modifierWords(effect.modifiers, wording),
    ...stateWords(effect.states).filter((state) => state.toLowerCase() !== effect.name.toLowerCase()),
    ...(effect.stacks ? ['cumulative'] : [])
  ]
  const length = soLong(effect.length, wording, effect.unit)
  const lasts = {
    rounds: `for ${length}`,
    nextAttack: 'for the next attack',
    thisRound: 'for this round',
    nextRound: 'for the next round',
    thisAndNextRounds: `for this round and the next${length === '1 round' ? '' : ` ${length.replace(/^a number of /, '')}`}`,
    fight: 'for the rest of the fight',
    untilRemoved: ''
  }[effect.lasts]
  return phrase(
    `gain the condition ${quoted(effect.name)}`,
    details.length > 0 && `(${details.join('; ')})`,
    lasts,
    effect.endsOnHealing && `${lasts && 'or '}until healed`
  )
}

function thingWords({ who, how, which, name, amount }: RuleEffectOf<'thing'>, wording: Wording): Deed {
  const thing = which === 'named' ? quoted(name) : THING_LABELS[which].replace('the ', '')
  const theirs = `${who === 'self' && wording.they ? 'the' : whoseWords(who, wording)} ${thing}`
  if (how === 'break') return { words: `destroy ${theirs}` }
  if (how === 'weaken') return { words: `lower the plus of ${theirs} by ${amountWords(amount, wording)}` }
  const count = which === 'ammunition' ? ['piece of ammunition', 'pieces of ammunition'] : [thing, thing]
  const [one = thing, many] = count
  return { who, words: `${how === 'use' ? 'use up' : 'gain'} ${soMany(amount, wording, one, many)}` }
}

function attackWords({ on, roll, toHit, damage }: RuleEffectOf<'attack'>, wording: Wording): string {
  const target = on === 'self' && wording.they ? 'themselves' : roleLabel(on, wording.part.when)
  const bonuses =
    roll !== 'none' && toHit === damage
      ? [bonusWords(toHit, wording, 'to hit and damage')]
      : [roll === 'none' ? '' : bonusWords(toHit, wording, 'to hit'), bonusWords(damage, wording, 'damage')]
  const deed = {
    new: `make an extra attack on ${target}`,
    same: `attack ${target} again with the same roll`,
    none: `hit ${target}, with no attack roll`
  }
  const at = listed(bonuses.filter(Boolean))
  return phrase(deed[roll] + (at.startsWith('with') ? ',' : ''), at)
}

function rememberWords({ name, amount }: RuleEffectOf<'remember'>, wording: Wording): string {
  const formula = formulaIn(amount, wording)
  if (formula?.kind === 'sum' && formula.left.kind === 'remembered' && formula.left.name === name) {
    const by = formulaWords(formula.right, wording)
    if (formula.operator === '+') return `add ${by} to ${quoted(name)}`
    if (formula.operator === '-') return `take ${by} from ${quoted(name)}`
  }
  const words = amountWords(amount, wording)
  if (formula?.kind === 'number') return `set ${quoted(name)} to ${words}`
  return `${/^\d+d\d/.test(words) ? 'roll' : 'note'} ${words} as ${quoted(name)}`
}

/** A chart's effects have words of their own, which are notes and need a verb. */
function rowDeed(effect: Effect, foe: Role, wording: Wording): Deed {
  const who = 'who' in effect && effect.who === 'self' ? 'self' : foe
  const asFoe = 'who' in effect && effect.kind !== 'has' ? { ...effect, who: 'foe' as const } : effect
  const [note = ''] = describeEffects([asFoe], wording.chartName ?? (() => undefined))
  const words = uncapitalised(note)
  if (effect.kind === 'note') return { words: `say ${quoted(effect.text)}` }
  if (effect.kind === 'death') return { who, words: 'die' }
  if (effect.kind === 'condition' || effect.kind === 'wound')
    return { who, words: `gain ${quoted(effect.name)}${note.slice(effect.name.length)}` }
  if (effect.kind === 'itemSave') return { words: `${whoseWords(who, wording)} ${words}` }
  if (/^(weapon|shield|armour) /.test(words))
    return { words: `${whoseWords(who, wording)} ${words.replace(' ', ' is ')}` }
  if (/^(stunned|drained|knocked) /.test(words))
    return { who, words: `are ${words.replace(/^stunned/, 'stunned for')}` }
  if (/^(take|bleed|get|die|drop|meet)s |^(save|roll) /.test(words))
    return { who, words: words.replace(/^(\w+)s /, '$1 ') }
  return { who, words: `suffer ${/^\w+ bleeding$/.test(words) ? words : `this (${words})`}` }
}

export type Branching = Extract<
  RuleEffect,
  { yes: unknown } | { options: unknown } | { kind: 'each' | 'pickAbility' }
>
export const branches = (effect: RuleEffect): effect is Branching =>
  effect.kind === 'choice' || branchesOf(effect).length > 0

export function deedOf(effect: Exclude<RuleEffect, Branching>, wording: Wording): Deed | Deed[] {
  const amount = 'amount' in effect ? amountWords(effect.amount, wording) : ''
  const set = (what: string) => ({ words: `set ${what} to ${amount}` })
  const gainOrLose = (given: { who: Role; how: string; amount: string }, unit: string): Deed => ({
    who: given.who,
    words: `${given.how === 'add' ? 'gain' : 'lose'} ${soMany(given.amount, wording, unit, unit)}`
  })
  switch (effect.kind) {
    case 'number':
      return numberWords(effect, wording)
    case 'dice':
      return { words: diceWords(effect, wording) }
    case 'verdict':
      return { words: VERDICT_ORDERS[effect.is] ?? uncapitalised(VERDICT_LABELS[effect.is]) }
    case 'turn':
      return { who: 'self', words: `act ${effect.goes} in the round` }
    case 'training': {
      const fee = soMany(effect.fee, wording, 'gp', 'gp').replace(/^gp/, 'gold')
      const days = soLong(effect.days, wording, 'days')
      return {
        words: `it takes ${days === '0 days' ? 'no time' : days} and costs ${fee === '0 gp' ? 'nothing' : fee}`
      }
    }
    case 'share':
      return { who: 'self', words: `get ${{ full: 'a full', half: 'half a', none: 'no' }[effect.is]} share` }
    case 'modify':
      return { who: 'self', words: `have ${modifierWords([effect], wording).join('')}` }
    case 'hitPoints': {
      const { who, how } = effect
      if (how === 'set') return set(`${whoseWords(who, wording)} hit points`)
      return how === 'add'
        ? { who, words: `regain ${soMany(effect.amount, wording, 'hit point')}` }
        : { who, words: `lose ${soMany(effect.amount, wording, 'hit point')}` }
    }
    case 'ability': {
      const { who, how, ability } = effect
      const what =
        ability === 'chosen' ? 'that ability' : `${whoseWords(who, wording)} ${ABILITY_NAMES[ability]}`
      return how === 'set'
        ? set(what)
        : { words: `${how === 'add' ? 'raise' : 'lower'} ${what} by ${amount}` }
    }
    case 'xp':
      return gainOrLose(effect, 'XP')
    case 'coins':
      return gainOrLose(effect, 'gp')
    case 'counter': {
      const counter = wording.rule.counters.find(({ id }) => id === effect.counter)
      const what = counter ? counterWords(counter, effect.who, wording) : 'a missing counter'
      if (effect.how === 'set') return set(what)
      const least = `the lower of `
      if (effect.how === 'subtract' && amount.startsWith(least) && amount.endsWith(` and ${what}`))
        return {
          words: `take ${amount.slice(least.length, -` and ${what}`.length)} from ${what}, stopping at 0`
        }
      return { words: effect.how === 'add' ? `add ${amount} to ${what}` : `take ${amount} from ${what}` }
    }
    case 'remember':
      return { words: rememberWords(effect, wording) }
    case 'askNumber':
      return {
        words: effect.text
          ? `ask the DM ${quoted(effect.text)} and note it as ${quoted(effect.name)}`
          : `ask the DM for ${quoted(effect.name)}`
      }
    case 'status':
      return { who: effect.who, words: statusWords(effect, wording) }
    case 'endStatus':
      return { who: effect.who, words: `lose the condition ${quoted(effect.name)}` }
    case 'row':
      return effect.effects.length > 0
        ? effect.effects.map((each) => rowDeed(each, effect.who, wording))
        : { words: 'do nothing' }
    case 'chart': {
      const [name, plus] = [wording.chartName?.(effect.chart), bonusWords(effect.plus, wording)]
      const chart = name ? `the chart ${quoted(name)}` : 'a chart'
      return { who: effect.who, words: phrase(`roll on ${chart}`, plus) }
    }
    case 'attack':
      return { who: effect.who, words: attackWords(effect, wording) }
    case 'thing':
      return thingWords(effect, wording)
    case 'time':
      return { words: `let ${soLong(effect.amount, wording, effect.unit)} pass` }
    case 'note':
      return { words: `say ${quoted(effect.text)}` }
  }
}
