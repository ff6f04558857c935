import type { Combatant } from '@shared/fight/fights'
import type { Role, RuleCondition } from '@shared/ownRules/conditions'
import { branchesOf, everyEffect, type RuleEffect } from '@shared/ownRules/effects'
import { MOMENTS } from '@shared/ownRules/moments'
import type { RuleBody, RuleCounter } from '@shared/ownRules/ownRules'
import { everyCondition, formulasOf } from '@shared/ownRules/pieces'
import { numeral } from '@shared/words'
import { type Counter, countersIn, countOf, countsLasting, forWeapon } from '../core/counters'
import { nameFolded } from '../remembering'
import { weaponInHand } from '../scene/gear'
import { partyCountOf } from '../scene/partyCounts'
import { isFight, type Scene } from '../scene/scene'
import { allHold, type Fact } from './conditions'
import { readyCounter } from './counts'
import { isSettled, isTrueOf } from './facts'
import type { Moments } from './moments/steps'

/** One count of one of the DM's own rules. */
export interface Count {
  rule: RuleBody
  counter: Counter
  starts: number
  count: number
}

/** Whether any part could come to change this creature's count or, where only the DM does, to read it. */
function couldMatter(scene: Scene, one: Combatant, rule: RuleBody, counter: RuleCounter): boolean {
  const person = { scene, one, weapon: () => weaponInHand(scene, one), resting: false }
  const witness = {
    finds: (fact: Fact) => fact.kind !== 'circumstance' && isTrueOf(person, fact),
    exactly: () => NaN,
    steps: null
  }
  const fits = (role: Role, conditions: readonly RuleCondition[]) =>
    allHold(
      conditions.filter((each) => isSettled(each, role)),
      witness
    )
  const PARTY: RuleCondition = { kind: 'is', who: 'each', not: false, standing: 'party' }

  function changes(effects: readonly RuleEffect[], given: readonly RuleCondition[]): boolean[] {
    return effects.flatMap((effect) => {
      if (effect.kind === 'counter') return effect.counter === counter.id ? fits(effect.who, given) : []
      const more = 'conditions' in effect ? [...effect.conditions] : []
      if (effect.kind === 'each' && effect.among === 'party') more.push(PARTY)
      return branchesOf(effect).flatMap((branch, at) =>
        changes(branch, at === 0 ? [...given, ...more] : given)
      )
    })
  }
  const parts = rule.parts.map((part) => {
    const onlyCharacters = MOMENTS[part.when].self === 'character'
    const character: RuleCondition = { kind: 'is', who: 'self', not: false, standing: 'character' }
    return { part, given: onlyCharacters ? [character, ...part.conditions] : part.conditions }
  })
  const changing = parts.flatMap(({ part, given }) => changes(part.effects, given))
  if (changing.length > 0) return changing.includes(true)
  const reading = parts.filter(({ part }) =>
    [...everyCondition(part), ...everyEffect(part.effects)]
      .flatMap(formulasOf)
      .some(({ text }) => nameFolded(text).includes(nameFolded(counter.name)))
  )
  return reading.length > 0
    ? reading.some(({ given }) => fits('self', given))
    : one.source.kind === 'character'
}

/** Those that are shown and have a meaning in this scene. */
function countersOf(scene: Scene, ofParty: boolean) {
  return scene.rules.own.rules.flatMap((rule) =>
    rule.counters
      .filter(
        ({ shown, of, lasts }) =>
          shown &&
          (of === 'party') === ofParty &&
          (isFight(scene) || (lasts !== 'round' && lasts !== 'fight'))
      )
      .map((own) => ({ rule, own, counter: readyCounter(rule, own).core }))
  )
}

export function partysCounts(scene: Scene): Count[] {
  return countersOf(scene, true).map(({ rule, counter }) => {
    const starts = counter.own?.startsAt(scene) ?? 0
    return { rule, counter, starts, count: starts + partyCountOf(scene, counter) }
  })
}

/** Each that has moved, and each that could. One kept by weapon comes for every kind that it carries. */
export function creaturesCounts(scene: Scene, one: Combatant): Count[] {
  return countersOf(scene, false).flatMap(({ rule, own, counter }) => {
    const kinds = () => scene.profileOf(one).attacks.flatMap(({ weaponKind }) => weaponKind ?? [])
    const possible = !couldMatter(scene, one, rule, own)
      ? []
      : own.of === 'weapon'
        ? kinds().map((kind) => forWeapon(counter, kind))
        : [counter]
    const all = [...possible, ...countersIn([counter], countsLasting(one, own.lasts))]
    const starts = counter.own?.startsAt(scene, one) ?? 0
    return [...new Map(all.map((each) => [each.id, each])).values()].map((each) => ({
      rule,
      counter: each,
      starts,
      count: starts + countOf(one, each)
    }))
  })
}

/** For a card: "Luck 2". One that starts at nothing and still stands there is left out. */
function countsInBrief(scene: Scene, one: Combatant): string[] {
  return creaturesCounts(scene, one).flatMap(({ counter, starts, count }) =>
    count === 0 && starts === 0 ? [] : `${counter.name} ${numeral(count)}`
  )
}

export const countsOnCards: Moments = ({ rules }) =>
  rules.some(({ counters }) => counters.length > 0) ? { show: { facts: countsInBrief } } : {}
