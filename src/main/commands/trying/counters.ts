import type { Combatant } from '@shared/fight/fights'
import type { CastMember } from '@shared/ownRules/examples'
import type { RuleBody } from '@shared/ownRules/ownRules'
import { countOf, forWeapon, setCount } from '../../rules/core/counters'
import { readyCounter } from '../../rules/ownRules/counts'
import { weaponInHand } from '../../rules/scene/gear'
import { partyCountOf, setPartyCount } from '../../rules/scene/partyCounts'
import type { Scene } from '../../rules/scene/scene'
import type { State } from './facts'

/** The rule's counts for one creature, or with null for the party. */
export function countsOf(scene: Scene, rule: RuleBody, one: Combatant | null): State {
  const kinds = new Set(
    one ? scene.profileOf(one).attacks.map(({ weaponKind }) => weaponKind ?? 'no weapon') : []
  )
  const state: State = new Map()
  for (const counter of rule.counters.filter(({ of }) => (of === 'party') === (one === null))) {
    const declared = readyCounter(rule, counter).core
    const starts = declared.own?.startsAt(scene, one ?? undefined) ?? 0
    for (const core of counter.of === 'weapon'
      ? [...kinds].map((kind) => forWeapon(declared, kind))
      : [declared]) {
      const value = starts + (one ? countOf(one, core) : partyCountOf(scene, core))
      const name = core.name.toLowerCase()
      // Without the rule's key, which a copy of the rule does not share.
      state.set(`counter${core.id.slice(rule.key.length)}`, {
        label: one ? name : `the party’s ${name}`,
        value
      })
    }
  }
  return state
}

export function setCounts(
  scene: Scene,
  rule: RuleBody,
  one: Combatant,
  counts: CastMember['counters']
): void {
  for (const counter of rule.counters) {
    const count = counts[counter.id]
    if (count === undefined) continue
    const core = readyCounter(rule, counter).coreFor(weaponInHand(scene, one).weaponKind)
    const stored = count - (core.own?.startsAt(scene, one) ?? 0)
    if (counter.of === 'party') setPartyCount(scene, core, stored)
    else setCount(one, core, stored)
  }
}
