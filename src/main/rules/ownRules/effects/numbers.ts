import type { RuleEffectOf } from '@shared/ownRules/effects'
import { roundedDown } from '../amounts'
import type { ReadyPart } from '../compile'
import type { Test } from '../conditions'
import { readyCounter, startFor } from '../counts'
import type { DiceInPlay } from '../diceInPlay'
import { asKnown, type Firing, LARGEST_AMOUNT, numberOf } from '../firing'
import { RuleFault } from '../moment'
import type { Carrier } from './carrier'
import { noRollToChange } from './dice'

function changed(was: number, how: RuleEffectOf<'number'>['how'], by: number): number {
  if (how === 'divide' && by === 0) throw new RuleFault('it divides by zero')
  if (how === 'multiply' || how === 'divide') return roundedDown(how === 'multiply' ? was * by : was / by)
  const whole = roundedDown(by)
  if (how === 'add' || how === 'subtract') return how === 'add' ? was + whole : was - whole
  return how === 'set' ? whole : how === 'atLeast' ? Math.max(was, whole) : Math.min(was, whole)
}

/** A d20 that is set to a number shows it, so that a rule can make or unmake a natural 1 or 20. */
function turnD20(inPlay: DiceInPlay, face: number): void {
  const { sides, plus } = inPlay.dice
  if (sides.length !== 1 || sides[0] !== 20 || plus !== 0 || face < 1 || face > 20) return
  inPlay.faces = [face]
  inPlay.turned = true
}

export function changeOfNumber({ of, how, amount }: RuleEffectOf<'number'>, ready: ReadyPart): Test<Firing> {
  const label = ready.rule.name
  const by = ready.amount(amount)
  const turns = how === 'set' || how === 'atLeast' || how === 'atMost'
  return (firing) => {
    const { moment } = firing
    if (!ready.hasNumber) throw new RuleFault('there is no number to change at that moment')
    const dice = of === 'roll' ? moment.dice : undefined
    // Read first, so that the moment's dice come before the rule's.
    const was = dice ? dice.total() : numberOf(moment)
    if (Number.isNaN(was)) return noRollToChange(firing)
    const now = changed(was, how, asKnown(amount, by(firing)))
    if (Math.abs(now) > LARGEST_AMOUNT) throw new RuleFault('its result is more than 9,999,999')
    if (now === was) return false
    if (dice && turns) turnD20(dice, now)
    ;(dice ?? moment).shares.push({ label, value: now - was })
    return true
  }
}

export const remember: Carrier<'remember'> = ({ name, amount }, firing) => {
  firing.remember(name, firing.known(amount))
  return true
}

function missingCounter(): never {
  throw new RuleFault('it names a counter that it no longer has')
}

export function changeOfCounter(
  { counter: id, who, how, amount }: RuleEffectOf<'counter'>,
  ready: ReadyPart
): Test<Firing> {
  const named = ready.rule.counters.find((each) => each.id === id)
  if (!named) return missingCounter
  const [counter, given] = [readyCounter(ready.rule, named), ready.amount(amount)]
  return (firing) => {
    const one = firing.holderOf(counter, who)
    if (!one) return false
    const count = firing.countOf(counter, one)
    const by = changed(count, how, asKnown(amount, given(firing))) - count
    if (Math.abs(count + by) > LARGEST_AMOUNT) throw new RuleFault(`${counter.name} would pass 9,999,999`)
    if (by === 0) return false
    const { changes, bookkeeping } = firing.results
    ;(counter.shown ? changes : bookkeeping).push({
      kind: counter.of === 'party' ? 'partyCount' : 'count',
      targetId: one.id,
      counter: firing.coreOf(counter, one),
      by,
      starts: startFor(counter, firing.moment.play.scene, one)
    })
    return true
  }
}
