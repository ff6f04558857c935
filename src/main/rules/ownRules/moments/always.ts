import { type Health, UNHURT } from '@shared/effects/health'
import type { ModifierSource, Stat } from '@shared/effects/modifiers'
import { ABILITIES } from '@shared/game/basics'
import type { Explained, Part } from '@shared/game/explained'
import { statsOf } from '@shared/ownRules/atAllTimes'
import type { RuleEffect } from '@shared/ownRules/effects'
import { faultsOf } from '@shared/ownRules/faults'
import type { AttackProfile } from '@shared/profile/profile'
import { explain } from '../../core/explain'
import type { Creature } from '../../core/sheet/creature'
import type { Armed } from '../../core/sheet/steps'
import { roundedDown } from '../amounts'
import type { ReadyPart } from '../compile'
import { allHold } from '../conditions'
import { RuleFault } from '../moment'
import { SheetWitness } from '../sheetWitness'
import type { Trace, TraceStep } from '../trace'
import type { Moments } from './steps'

const LARGEST_MODIFIER = 999
/** The sheet sums these itself. */
const SUMMED: readonly Stat[] = [...ABILITIES, 'maxHp', 'ac', 'saves', 'movementPercent']
/** These are added as the roll is made. */
const AT_THE_ROLL: readonly Stat[] = ['toBeHit', 'checks', 'initiative', 'morale', 'thiefSkills', 'turning']

function sumFor(stat: Stat, effects: readonly RuleEffect[], witness: SheetWitness): number {
  let sum = 0
  for (const effect of effects) {
    if (effect.kind === 'modify' && effect.stat === stat) sum += roundedDown(witness.exactly(effect.amount))
    if (effect.kind === 'if')
      sum += sumFor(stat, allHold(effect.conditions, witness) ? effect.yes : effect.no, witness)
  }
  return sum
}

/** What a part adds to a stat, or why it cannot be worked out. */
function shareOf(ready: ReadyPart, creature: Creature, stat: Stat, attack?: AttackProfile): number | string {
  let readHealth = false
  function given(health: Health): number | string {
    const witness = new SheetWitness(ready, creature, health, attack)
    try {
      const sum = allHold(ready.part.conditions, witness) ? sumFor(stat, ready.part.effects, witness) : 0
      return Math.abs(sum) <= LARGEST_MODIFIER ? sum : `it changes a number by more than ${LARGEST_MODIFIER}`
    } catch (failure) {
      if (failure instanceof RuleFault) return failure.message
      throw failure
    } finally {
      readHealth = witness.readHealth
    }
  }
  const share = given(UNHURT)
  // The whole share is the question, so "below half its hit points" makes two profiles and not one for each wound.
  return readHealth ? creature.fromHealth(`${ready.key} ${stat} ${attack?.id}`, given) : share
}

/** For Try it. A sheet asks for one stat at a time, so the part is gone through once more, whole. */
function traceOf(ready: ReadyPart, creature: Armed, fault: string | undefined): Trace {
  const { rule, part, index } = ready
  const stats = statsOf(part)
  const shares = fault ? [] : stats.map((stat) => shareOf(ready, creature, stat))
  const stopped = fault?.replace(/\.$/, '') ?? shares.find((share) => typeof share === 'string') ?? null
  const fired = !stopped && shares.some((share) => share !== 0)
  function stepsFor(health: Health): TraceStep[] {
    const witness = Object.assign(new SheetWitness(ready, creature, health), { steps: [] as TraceStep[] })
    if (allHold(part.conditions, witness))
      witness.steps.push(...part.effects.map((effect) => ({ effect, idle: !fired })))
    return witness.steps
  }
  let steps: TraceStep[] = []
  // Asked of health, so that the sheet is worked out again whenever the steps would differ.
  if (!stopped)
    creature.fromHealth(`${ready.key} trace`, (health) => JSON.stringify((steps = stepsFor(health))))
  const self = (creature.character ?? creature.statBlock)?.name ?? null
  return { rule, part: index, self, other: null, steps, fired, stopped }
}

export const always: Moments = (own) => {
  const all = own.at.always
    .map((ready) => ({
      ready,
      stats: statsOf(ready.part),
      fault: faultsOf({ counters: ready.rule.counters, parts: [ready.part] }).find(
        ({ path }) => path[0] === 'parts'
      )
    }))
    .filter(({ stats }) => stats.length > 0)
  if (all.length === 0) return {}
  const sound = all.filter(({ fault }) => !fault)

  function partsFor(creature: Creature, stat: Stat, attack?: AttackProfile): Part[] {
    return sound.flatMap(({ ready, stats }): Part[] => {
      const value = stats.includes(stat) ? shareOf(ready, creature, stat, attack) : 0
      return typeof value === 'number' && value !== 0
        ? [{ label: ready.rule.name, value, tag: 'condition' }]
        : []
    })
  }

  function amended(creature: Armed, attack: AttackProfile): AttackProfile {
    const plus = (sum: Explained, stat: Stat) => {
      const parts = partsFor(creature, stat, attack)
      return parts.length > 0 ? explain([...sum.parts, ...parts]) : sum
    }
    return { ...attack, toHit: plus(attack.toHit, 'toHit'), damageBonus: plus(attack.damageBonus, 'damage') }
  }

  /** A stat block's morale is one figure. With a `when`, even an empty one, a modifier is named beside it. */
  const atTheRoll = (creature: Armed): ModifierSource[] =>
    AT_THE_ROLL.flatMap((stat) =>
      partsFor(creature, stat).map(({ label, value }) => ({
        name: label,
        modifiers: [{ stat, value, ...(stat === 'morale' && { when: {} }) }]
      }))
    )

  return {
    sheet: {
      modifiers: (creature, stat) => (SUMMED.includes(stat) ? partsFor(creature, stat) : []),
      profile(profile, creature) {
        for (const { ready, fault } of all) own.listener?.(traceOf(ready, creature, fault?.message))
        return {
          ...profile,
          attacks: profile.attacks.map((attack) => amended(creature, attack)),
          modifiers: [...profile.modifiers, ...atTheRoll(creature)]
        }
      },
      view(sheet, creature) {
        const warnings = all.flatMap(({ ready, stats, fault }) => {
          const shares = fault ? [] : stats.map((stat) => shareOf(ready, creature, stat))
          const stopped = shares.find((share) => typeof share === 'string')
          const why = fault ? `. ${fault.message}` : stopped && `: ${stopped}.`
          return why ? `The house rule “${ready.rule.name}” is skipped${why}` : []
        })
        return { ...sheet, warnings: [...sheet.warnings, ...new Set(warnings)] }
      }
    }
  }
}
