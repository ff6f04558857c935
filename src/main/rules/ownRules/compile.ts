import { Refusal } from '@shared/errors'
import type { Combatant } from '@shared/fight/fights'
import type { Lists } from '@shared/lists/lists'
import type { RuleCondition } from '@shared/ownRules/conditions'
import { everyEffect } from '@shared/ownRules/effects'
import { namesInLists, namesMissing } from '@shared/ownRules/faults'
import { type Formula, type Names, namesIn, readFormula } from '@shared/ownRules/formula'
import { MOMENT_NAMES, MOMENTS, type MomentName } from '@shared/ownRules/moments'
import type { RuleBody, RulePart } from '@shared/ownRules/ownRules'
import { everyCondition, swapsDice } from '@shared/ownRules/pieces'
import type { Scene } from '../scene/scene'
import { type Amount, amountOf } from './amounts'
import { finderOf, readerOf } from './answers'
import { type Test, testOf } from './conditions'
import { carryOut, type Deed, deedOf } from './effects'
import { fallShort } from './effects/dice'
import { leadingTests, type Someone } from './facts'
import type { Firing } from './firing'
import { type Moment, onceNeeded, RuleFault } from './moment'
import type { Trace } from './trace'

/** One part of a rule, whose formulas, conditions and effects are each made ready once, when first needed. */
export class ReadyPart {
  private readonly formulas = new Map<string, Formula>()
  private readonly amounts = new Map<string, Amount<Firing>>()
  private test: Test<Firing> | undefined
  /** Its first conditions, as far as they only ask who the moment is about. */
  private readonly whom: Test<Someone>[]
  private deed: Deed | null = null
  private names: Names | undefined
  /** Its moment is only read, as a sheet is, so most effects mean nothing there. */
  readonly onlyRead: boolean
  readonly hasDice: boolean
  readonly hasNumber: boolean
  /** Only such a part has anything to take back from the dice if it is stopped. */
  readonly changesDice: boolean
  readonly makesCritical: boolean
  private readonly onlyExplodes: boolean
  private checked: Lists | undefined
  private fault: string | undefined

  constructor(
    readonly rule: RuleBody,
    readonly part: RulePart,
    /** Its place in its rule, and a short name for it in the keys of questions. */
    readonly index: number,
    readonly key: string,
    private readonly traced: boolean
  ) {
    const { onlyRead, dice, number } = MOMENTS[part.when]
    this.onlyRead = onlyRead === true
    this.hasDice = Boolean(dice)
    this.hasNumber = Boolean(number)
    this.whom = leadingTests(part.conditions)
    const effects = everyEffect(part.effects)
    this.makesCritical = effects.some((effect) => effect.kind === 'verdict' && effect.is === 'critical')
    this.onlyExplodes = effects.every((effect) => effect.kind === 'dice' && effect.how === 'explode')
    this.changesDice = effects.some(
      (effect) => effect.kind === 'dice' || (effect.kind === 'number' && effect.of === 'roll')
    )
  }

  /** For a part that names a class that is gone. A weapon or a race may be named that no list holds. */
  faultIn(lists: Lists): string | undefined {
    if (this.checked !== lists) this.checkNames(lists)
    return this.fault
  }

  private checkNames(lists: Lists): void {
    const faults = everyCondition(this.part).flatMap((condition) =>
      'names' in condition
        ? namesMissing(condition, namesInLists(lists)).map(
            (name) => `the campaign has no ${condition.kind} called “${name}”`
          )
        : []
    )
    this.checked = lists
    this.fault = faults[0]
  }

  /** False only where it would surely pass this one over, with nothing to say. */
  concerns(someone: Someone): boolean {
    for (const fits of this.whom)
      if (!fits(someone)) return this.traced || this.faultIn(someone.scene.lists) !== undefined
    return true
  }

  formula(text: string): Formula {
    const known = this.formulas.get(text)
    if (known) return known
    try {
      const formula = readFormula(text, (this.names ??= namesIn(this.rule, this.part)))
      this.formulas.set(text, formula)
      return formula
    } catch (failure) {
      throw failure instanceof Refusal ? new RuleFault(failure.message.replace(/\.$/, '')) : failure
    }
  }

  /** A formula that cannot be read stops its rule only once it is needed. */
  amount(text: string): Amount<Firing> {
    let amount = this.amounts.get(text)
    if (!amount) this.amounts.set(text, (amount = onceNeeded(() => amountOf(this.formula(text), readerOf))))
    return amount
  }

  testOf(conditions: readonly RuleCondition[], traced = this.traced): Test<Firing> {
    return testOf(conditions, { finder: finderOf, amount: (text) => this.amount(text), traced })
  }

  holds(firing: Firing): boolean {
    return (this.test ??= this.testOf(this.part.conditions))(firing)
  }

  /** Its effects would surely do nothing, and nobody is to be told so. */
  isIdle({ dice }: Moment): boolean {
    return this.onlyExplodes && !this.traced && fallShort(dice)
  }

  carryOut(firing: Firing): void {
    carryOut((this.deed ??= deedOf(this.part.effects, this)), firing)
  }
}

/** The DM's rules that are on, ready to be played. */
export interface OwnRules {
  rules: readonly RuleBody[]
  at: Record<MomentName, readonly ReadyPart[]>
  /** Hears of each part that is considered, for Try it. */
  listener?(trace: Trace): void
}

export function compileRules(rules: readonly RuleBody[], listener?: OwnRules['listener']): OwnRules {
  const parts = rules
    .flatMap((rule, at) =>
      rule.parts.map((part, index) => new ReadyPart(rule, part, index, `own${at}.${index}`, !!listener))
    )
    // One that is still being built must ask for no dice.
    .filter(({ part }) => part.effects.length > 0)
    .toSorted((a, b) => Number(swapsDice(b.part)) - Number(swapsDice(a.part)))
  const at = Object.fromEntries(
    MOMENT_NAMES.map((name) => [name, parts.filter(({ part }) => part.when === name)])
  )
  return { rules, at: at as Record<MomentName, ReadyPart[]>, listener }
}

/** Asked before a moment is set up, since most rules of harm are not for monsters. */
export function anyConcerns(parts: readonly ReadyPart[], scene: Scene, one: Combatant): boolean {
  const someone = { scene, one }
  for (const ready of parts) if (ready.concerns(someone)) return true
  return false
}
