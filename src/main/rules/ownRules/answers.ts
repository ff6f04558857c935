import type { Combatant } from '@shared/fight/fights'
import type { Role } from '@shared/ownRules/conditions'
import type { Named } from '@shared/ownRules/formula'
import { type MomentValue, PERSONAL_VALUES, type PersonalValue } from '@shared/ownRules/values'
import { highest } from '../dice/notation'
import { isFight } from '../scene/scene'
import type { Amount } from './amounts'
import type { Fact, Test } from './conditions'
import { type ReadyCounter, readyCounter } from './counts'
import { isLarge, testOfFact } from './facts'
import { type Firing, numberOf, shiftIn } from './firing'
import { AT_REST, BY_SIZE, PERSONAL_READERS, type Wielding } from './personalValues'

function ofTheMoment(value: MomentValue): Amount<Firing> {
  const given: Amount<Firing> = ({ moment }) => moment.value?.(value) ?? NaN
  if (value === 'number') return ({ moment }) => numberOf(moment)
  if (value === 'roll') return (firing) => firing.moment.dice?.total() ?? given(firing)
  if (value === 'most')
    return (firing) => (firing.moment.dice ? highest(firing.moment.dice.dice) : given(firing))
  if (value === 'score' || value === 'racialAdjustment') return ({ ability }) => ability?.[value] ?? NaN
  return given
}

function wielding(firing: Firing, one: Combatant, value: PersonalValue): Wielding {
  const { self, other } = firing.moment
  const facing = one === self ? other : self
  return {
    large: !!facing && isLarge(firing.person(facing)),
    roll: (dice) => firing.throwDice(dice, PERSONAL_VALUES[value])
  }
}

function ofSomeone(value: PersonalValue, who: Role): Amount<Firing> {
  const [read, bySize] = [PERSONAL_READERS[value], BY_SIZE.includes(value)]
  const ofHitPoints = value === 'hp' || value === 'maxHp'
  return (firing) => {
    const one = firing.who(who)
    if (!one) return NaN
    let total = read(firing.person(one), bySize ? wielding(firing, one, value) : AT_REST)
    if (ofHitPoints && one === firing.moment.self) total -= firing.moment.unrolledHitPoints?.() ?? 0
    if (firing.hasPending)
      total += firing.pending((change) => (change.targetId === one.id ? shiftIn(value, change) : 0))
    return total
  }
}

/** How a firing gets a value that a formula names. */
export function readerOf(named: Named): Amount<Firing> {
  if (named.kind === 'moment') return ofTheMoment(named.value)
  if (named.kind === 'personal') return ofSomeone(named.value, named.who)
  if (named.kind === 'remembered') return (firing) => firing.recall(named.name)
  let counter: ReadyCounter | undefined
  const { who } = named
  return (firing) => {
    counter ??= readyCounter(firing.ready.rule, named.counter)
    const one = firing.holderOf(counter, who)
    return one ? firing.countOf(counter, one) : NaN
  }
}

/** How a firing learns a fact. */
export function finderOf(fact: Fact): Test<Firing> {
  // It is as true of a roll that has no roller.
  if (fact.kind === 'is' && fact.standing === 'inFight') return ({ moment }) => isFight(moment.play.scene)
  if (fact.kind !== 'circumstance') {
    const [{ who }, isTrueOf] = [fact, testOfFact(fact)]
    return (firing) => {
      const one = firing.who(who)
      return one !== null && isTrueOf(firing.person(one))
    }
  }
  const { is } = fact
  if (is === 'primeChosen') return ({ ability }) => ability?.prime ?? false
  if (is === 'unlikePrimeChosen') return ({ ability }) => ability?.unlikePrime ?? false
  return ({ moment }) => moment.is?.(is) ?? false
}
