import type { Combatant } from '@shared/fight/fights'
import { everyEffect, type RuleEffectOf } from '@shared/ownRules/effects'
import type { ChoiceQuestion } from '@shared/dice/questions'
import { choose } from '../../dice/ask'
import { abilityCheck, CHANCE_VERDICTS, type Check, rollAgainst, savingThrow } from '../../scene/checks'
import type { Test } from '../conditions'
import type { Firing } from '../firing'
import type { Brancher, Carrier } from './carrier'

export const [YES, NO] = [0, 1]

function by(check: Check, firing: Firing): number | null {
  firing.results.checks.push(check)
  firing.fired = true
  return check.passed ? YES : check.averted ? null : NO
}

export function bySave({ who, against, bonus, no }: RuleEffectOf<'save'>): (firing: Firing) => number | null {
  const fails = everyEffect(no).flatMap((effect) => (effect.kind === 'row' ? effect.effects : []))
  return (firing) => {
    const saver = firing.who(who)
    const { play, self, other } = firing.moment
    if (!saver) return null
    const foe = (saver === self ? other : self) ?? undefined
    const order = {
      key: firing.keyFor('save'),
      adjust: firing.amount(bonus),
      adjustedBy: play.read ? firing.ready.rule.name : undefined,
      fails,
      foe
    }
    return by(savingThrow(play, saver, against, order), firing)
  }
}

export const byCheck: Brancher<'check'> = ({ who, ability, bonus }, firing) => {
  const checker = firing.who(who)
  if (!checker) return null
  const order = {
    key: firing.keyFor('check'),
    adjust: firing.amount(bonus),
    adjustedBy: firing.moment.play.read ? firing.ready.rule.name : undefined
  }
  return by(abilityCheck(firing.moment.play, checker, ability, order), firing)
}

export const byChance: Brancher<'chance'> = ({ chance, outOf }, firing) => {
  const { play, self } = firing.moment
  const value = firing.amount(chance)
  const check = rollAgainst(
    play.ask,
    { name: firing.ready.rule.name, id: self?.id ?? null },
    {
      key: firing.keyFor('chance'),
      purpose: 'otherRoll',
      ofRule: firing.ready.rule.key,
      title: `${outOf === 100 ? `${value}%` : `${value} in ${outOf}`} chance`,
      sides: outOf,
      passes: 'atMost',
      parts: [{ label: 'Chance', value }],
      verdicts: CHANCE_VERDICTS
    }
  )
  return by(check, firing)
}

type Sort = NonNullable<ChoiceQuestion['houseRule']>['sort']

/** Gives the place of the option that the table took. */
export function putToTable(
  firing: Firing,
  sort: Sort,
  text: string,
  options: readonly string[],
  preset = 0
): number {
  const { rule } = firing.ready
  const one = firing.each ?? firing.moment.self
  const about = firing.moment.play.read && firing.moment.about?.()
  return choose(firing.moment.play.ask, {
    key: firing.keyFor(sort),
    label: (text || rule.name) + (about ? ` (${about})` : ''),
    options: options.map((label, value) => ({ value, label })),
    preset,
    houseRule: {
      key: rule.key,
      name: rule.name,
      sort: sort === 'offer' && firing.moment.name === 'anyRoll' ? 'onRequest' : sort,
      whose: one?.name ?? null,
      side: one?.side ?? null
    }
  })
}

const NO_OR_YES = ['No', 'Yes']

export const byOffer: Brancher<'offer'> = ({ text, onRequest }, firing) => {
  return putToTable(firing, onRequest ? 'onRequest' : 'offer', text, NO_OR_YES) ? YES : NO
}

export const byQuestion: Brancher<'question'> = ({ text, preset }, firing) =>
  putToTable(firing, 'question', text, NO_OR_YES, Number(preset)) ? YES : NO

export const byChoice: Brancher<'choice'> = ({ text, optional, options }, firing) => {
  if (options.length === 0) return null
  const labels = options.map((option, at) => option.text || `Option ${at + 1}`)
  const taken = putToTable(
    firing,
    optional ? 'offer' : 'question',
    text,
    optional ? ['None', ...labels] : labels
  )
  return optional ? (taken === 0 ? null : taken - 1) : taken
}

export const askNumber: Carrier<'askNumber'> = ({ text, name, preset }, firing) => {
  const { rule } = firing.ready
  const one = firing.each ?? firing.moment.self
  const number = choose(firing.moment.play.ask, {
    key: firing.keyFor('number'),
    label: text || name,
    options: [],
    upTo: 999_999,
    preset,
    houseRule: {
      key: rule.key,
      name: rule.name,
      sort: 'question',
      whose: one?.name ?? null,
      side: one?.side ?? null
    }
  })
  firing.remember(name, number)
  return true
}

/** Those whom a "for each" comes to. The dead and those who have left are never among them. */
export function pickedBy(
  { pick, among }: RuleEffectOf<'each'>,
  fits: Test<Firing>,
  firing: Firing
): Combatant[] {
  const { play, self } = firing.moment
  const side = among === 'party' ? 'party' : (self?.side ?? 'party')
  const outer = firing.each
  const found = play.scene.combatants.filter((one) => {
    if (one.health.dead || one.left || (one.side === side) === (among === 'foes')) return false
    firing.each = one
    return !(among === 'allies' && one === self) && fits(firing)
  })
  firing.each = outer
  if (pick === 'all' || found.length < 2) return found
  const names = found.map(({ name }) => name)
  const at =
    pick === 'chosen'
      ? putToTable(firing, 'question', `${firing.ready.rule.name}, on whom?`, names)
      : firing.throwDice(
          { sides: [found.length], plus: 0 },
          names.map((name, index) => `${index + 1} ${name}`).join(', ')
        ) - 1
  return found.slice(at, at + 1)
}
