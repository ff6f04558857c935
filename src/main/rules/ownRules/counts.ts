import type { Combatant } from '@shared/fight/fights'
import { type Named, namesIn, readFormula } from '@shared/ownRules/formula'
import type { RuleBody, RuleCounter } from '@shared/ownRules/ownRules'
import { Refusal } from '@shared/errors'
import { capitalised } from '@shared/words'
import { type Counter, forWeapon } from '../core/counters'
import { remembering } from '../remembering'
import { weaponInHand } from '../scene/gear'
import type { Scene } from '../scene/scene'
import { roundedDown, workedOut } from './amounts'
import { RuleFault } from './moment'
import { AT_REST, PERSONAL_READERS } from './personalValues'

const OWN_VALUES = namesIn({ counters: [] }, { when: 'always', effects: [] })
const startFormula = remembering((starts: string) => readFormula(starts, OWN_VALUES))

/** What a counter starts at, given its owner's values. The party has none. */
export function startOf({ starts, name, of }: RuleCounter, valueOf: (named: Named) => number): number {
  if (starts === '0') return 0
  const unfit = (): never => {
    throw new RuleFault(
      `${name} may start only at ${of === 'party' ? 'a number' : 'numbers and its owner’s values'}`
    )
  }
  try {
    const start = workedOut(startFormula(starts), { valueOf: of === 'party' ? unfit : valueOf, roll: unfit })
    return Math.abs(start) < 1e7 ? roundedDown(start) : unfit()
  } catch (failure) {
    if (failure instanceof Refusal) unfit()
    throw failure
  }
}

export function startFor(counter: RuleCounter, scene: Scene, one: Combatant | undefined): number {
  if (counter.starts === '0') return 0
  const person = one && { scene, one, weapon: () => weaponInHand(scene, one), resting: false }
  return startOf(counter, (named) =>
    person && named.kind === 'personal' ? PERSONAL_READERS[named.value](person, AT_REST) : NaN
  )
}

/** One of a rule's counters, with the core's counters that stand for it. */
export interface ReadyCounter extends RuleCounter {
  key: string
  /** As its author declares it. */
  core: Counter
  /** One that is kept by weapon has a counter for each kind. */
  coreFor(weaponKind: string | null): Counter
}

const declared = new WeakMap<RuleCounter, ReadyCounter>()

function declare(rule: RuleBody, counter: RuleCounter): ReadyCounter {
  const { id, name, of, lasts, shown } = counter
  function startsAt(scene: Scene, one?: Combatant): number {
    try {
      return startFor(counter, scene, one)
    } catch (failure) {
      // The rule is stopped, and says why, when it next uses the counter.
      if (failure instanceof RuleFault) return 0
      throw failure
    }
  }
  const core = { id: `${rule.key}.${id}`, name: capitalised(name), lasts, own: { shown, of, startsAt } }
  const ofKind = remembering((kind) => forWeapon(core, kind))
  const coreFor = (weaponKind: string | null) => (of === 'weapon' ? ofKind(weaponKind ?? 'no weapon') : core)
  const made = { ...counter, key: rule.key, core, coreFor }
  declared.set(counter, made)
  return made
}

export function readyCounter(rule: RuleBody, counter: RuleCounter): ReadyCounter {
  const known = declared.get(counter)
  return known?.key === rule.key ? known : declare(rule, counter)
}
