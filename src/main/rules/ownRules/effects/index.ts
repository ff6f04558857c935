import { branchesOf, type RuleEffect, type RuleEffectOf } from '@shared/ownRules/effects'
import { branches } from '@shared/ownRules/effectWords'
import { effectFits } from '@shared/ownRules/faults'
import { MOMENTS, type MomentEffectKind } from '@shared/ownRules/moments'
import type { ReadyPart } from '../compile'
import type { Test } from '../conditions'
import type { Firing } from '../firing'
import { RuleFault } from '../moment'
import { grantAttack } from './attack'
import {
  askNumber,
  byChance,
  byCheck,
  byChoice,
  byOffer,
  byQuestion,
  bySave,
  NO,
  pickedBy,
  YES
} from './branches'
import type { Brancher, Carrier } from './carrier'
import { changeOfDice } from './dice'
import { changeHitPoints, endStatus, givingOfStatus, playRow, rollOnChart } from './harm'
import { changeOfCounter, changeOfNumber, remember } from './numbers'
import { changeAbility, changeThing, changeXpOrCoins } from './sheet'
import { pickedAbility } from './pickAbility'
import { takeTime } from './time'

/** "For each" within "for each" multiplies. */
const MOST_STEPS = 5000

function meansNothing(): never {
  throw new RuleFault('one of its effects means nothing at that moment')
}

const addNote: Carrier<'note'> = ({ text }, { results }) => {
  if (text) results.told.push(text)
  return text !== ''
}

function leftToTheMoment(effect: RuleEffectOf<MomentEffectKind>, { rule, part }: ReadyPart): Test<Firing> {
  const { effects, verdicts } = MOMENTS[part.when]
  const fits = effects?.includes(effect.kind) && (effect.kind !== 'verdict' || verdicts?.includes(effect.is))
  return (firing) => {
    const { moment } = firing
    if (!fits || !moment.carryOut) meansNothing()
    const told = moment.carryOut(effect, { rule: rule.name, amount: (formula) => firing.amount(formula) })
    if (told) firing.results.told.push(told)
    return true
  }
}

/** An effect made ready once, to be carried out many times, and those that follow it. */
export interface Deed {
  effect: RuleEffect
  act: Act
  fires: boolean
  next: Deed | null
}

/** `step` is the effect's line in the trace. It gives false when there was nobody or nothing to act on. */
type Act = (firing: Firing, step: { took?: number } | null) => boolean

function forEach(effect: RuleEffectOf<'each'>, ready: ReadyPart): Act {
  const [fits, deed] = [ready.testOf(effect.conditions), deedOf(effect.effects, ready)]
  return (firing) => {
    const [outer, picked] = [firing.each, pickedBy(effect, fits, firing)]
    for (firing.each of picked) carryOut(deed, firing)
    firing.each = outer
    return picked.length > 0
  }
}

function withAbility(effect: RuleEffectOf<'pickAbility'>, ready: ReadyPart): Act {
  const deed = deedOf(effect.effects, ready)
  return (firing) => {
    const outer = firing.ability
    const picked = (firing.ability = pickedAbility(effect, firing))
    if (picked) carryOut(deed, firing)
    firing.ability = outer
    return picked !== null
  }
}

/** As `branching`, with one call fewer, since it is by far the commonest branch. */
function eitherWay(effect: RuleEffectOf<'if'>, ready: ReadyPart): Act {
  const [test, yes, no] = [
    ready.testOf(effect.conditions),
    deedOf(effect.yes, ready),
    deedOf(effect.no, ready)
  ]
  return (firing, step) => {
    const holds = test(firing)
    if (step) step.took = holds ? YES : NO
    carryOut(holds ? yes : no, firing)
    return true
  }
}

function branching(effect: RuleEffect, ready: ReadyPart, choose: (firing: Firing) => number | null): Act {
  const ways = branchesOf(effect).map((branch) => deedOf(branch, ready))
  return (firing, step) => {
    const took = choose(firing)
    if (took === null) return false
    if (step) step.took = took
    carryOut(ways[took] ?? null, firing)
    return true
  }
}

type Kind = RuleEffect['kind']
type Maker<Of extends Kind> = (effect: RuleEffectOf<Of>, ready: ReadyPart) => Act

const carriedBy =
  <Of extends Kind>(carrier: Carrier<Of>): Maker<Of> =>
  (effect) =>
  (firing) =>
    carrier(effect, firing)

const branchedBy =
  <Of extends Kind>(brancher: Brancher<Of>): Maker<Of> =>
  (effect, ready) =>
    branching(effect, ready, (firing) => brancher(effect, firing))

/** How each kind of effect is made ready. Those that a fight meets most often work out what they can beforehand. */
const MAKERS: { [Of in Kind]: Maker<Of> } = {
  dice: changeOfDice,
  number: changeOfNumber,
  counter: changeOfCounter,
  status: givingOfStatus,
  if: eitherWay,
  each: forEach,
  pickAbility: withAbility,
  save: (effect, ready) => branching(effect, ready, bySave(effect)),
  check: branchedBy(byCheck),
  chance: branchedBy(byChance),
  offer: branchedBy(byOffer),
  question: branchedBy(byQuestion),
  choice: branchedBy(byChoice),
  attack: carriedBy(grantAttack),
  remember: carriedBy(remember),
  askNumber: carriedBy(askNumber),
  hitPoints: carriedBy(changeHitPoints),
  ability: carriedBy(changeAbility),
  xp: carriedBy<'xp'>(changeXpOrCoins),
  coins: carriedBy<'coins'>(changeXpOrCoins),
  thing: carriedBy(changeThing),
  endStatus: carriedBy(endStatus),
  row: carriedBy(playRow),
  chart: carriedBy(rollOnChart),
  time: carriedBy(takeTime),
  note: carriedBy(addNote),
  verdict: leftToTheMoment,
  turn: leftToTheMoment,
  training: leftToTheMoment,
  share: leftToTheMoment,
  modify: leftToTheMoment
}

function actOf(effect: RuleEffect, ready: ReadyPart): Act {
  if (ready.onlyRead && !effectFits(effect.kind, ready.part.when)) return meansNothing
  return (MAKERS[effect.kind] as Maker<Kind>)(effect, ready)
}

/** The others only lead to effects, or work out an amount for them. */
const isDoing = (effect: RuleEffect) =>
  !branches(effect) && effect.kind !== 'remember' && effect.kind !== 'askNumber'

export function deedOf(effects: readonly RuleEffect[], ready: ReadyPart): Deed | null {
  return effects.reduceRight<Deed | null>(
    (next, effect) => ({ effect, act: actOf(effect, ready), fires: isDoing(effect), next }),
    null
  )
}

export function carryOut(first: Deed | null, firing: Firing): void {
  for (let deed = first; deed; deed = deed.next) {
    const { effect, act, fires } = deed
    if (++firing.stepsTaken > MOST_STEPS) throw new RuleFault('it takes more than 5,000 steps')
    const step = firing.steps && { effect, took: undefined, idle: false }
    if (step) firing.steps?.push(step)
    firing.effect = effect
    const acted = act(firing, step)
    if (acted && fires) firing.fired = true
    if (step) step.idle = !acted
  }
}
