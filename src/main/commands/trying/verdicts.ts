import type { ChartNamer } from '@shared/effects/effectWords'
import type { RuleEffect } from '@shared/ownRules/effects'
import { MOMENTS } from '@shared/ownRules/moments'
import type { RuleBody, RulePart } from '@shared/ownRules/ownRules'
import { conditionWords, effectHeading, partSentence } from '@shared/ownRules/sentence'
import type { Occasion, PartVerdict } from '@shared/trying/commands'
import { STEP_FOR, STEPS } from '@shared/trying/steps'
import { capitalised, numeral } from '@shared/words'
import type { Trace, TraceStep } from '../../rules/ownRules/trace'

/** With the number of the step in which it came. */
export type Heard = Trace & { step: number }

const MOST_OCCASIONS = 8
const MOST_LINES = 30

/** What follows a branching effect's heading, by the branch that it took. */
const WAYS: Partial<Record<RuleEffect['kind'], [yes: string, no: string]>> = {
  if: ['yes', 'no'],
  save: ['passed', 'failed'],
  check: ['passed', 'failed'],
  chance: ['it happened', 'it did not happen'],
  offer: ['taken', 'declined'],
  question: ['yes', 'no']
}

/** What else a moment waits for, besides its step. */
const ALSO: Partial<Record<RulePart['when'], string>> = {
  damage: 'The attack must hit.',
  takingDamage: 'Someone must be hurt.',
  tookDamage: 'Someone must be hurt.',
  dropsFoe: 'The blow must take its target to 0 hit points.',
  dropped: 'Someone must fall to 0 hit points.',
  statusEnds: 'A condition of that name must end.',
  hitDie: 'The level must have a hit die.'
}

const amount = (value: number) => (Number.isNaN(value) ? 'not known here' : numeral(Number(value.toFixed(2))))

function whyIdle(effect: RuleEffect): string {
  if (effect.kind === 'dice' && effect.how.startsWith('explode')) return 'no maximum was rolled'
  return effect.kind === 'number' || effect.kind === 'dice'
    ? 'it made no difference'
    : 'there was nothing to change'
}

function lineOf(
  step: TraceStep,
  rule: RuleBody,
  part: RulePart,
  chartName: ChartNamer
): Occasion['lines'][number] {
  if ('condition' in step) {
    const { condition, held, amounts } = step
    const sides = amounts ? ` (${amount(amounts[0])} against ${amount(amounts[1])})` : ''
    return { text: capitalised(conditionWords(condition, rule, part)) + sides, held }
  }
  const { effect, took, idle } = step
  const heading = capitalised(effectHeading(effect, rule, part, chartName))
  if (effect.kind === 'choice')
    return {
      text: `${heading}: ${took === undefined ? 'declined' : effect.options[took]?.text}`,
      held: !idle
    }
  const way = took === undefined ? undefined : WAYS[effect.kind]?.[took]
  if (way) return { text: `${heading}: ${way}`, held: took === 0 }
  return idle ? { text: `${heading}: ${whyIdle(effect)}`, held: false } : { text: heading, held: null }
}

function occasionOf(heard: Heard, part: RulePart, chartName: ChartNamer): Occasion {
  const { rule, step, self, other, steps, fired, stopped } = heard
  const lines = steps.slice(0, MOST_LINES).map((each) => lineOf(each, rule, part, chartName))
  if (stopped) lines.push({ text: `Stopped and skipped: ${stopped}`, held: false })
  const who = [self, other].filter(Boolean).join(' and ')
  const when = [part.when !== 'always' && `Step ${step}`, who].filter(Boolean).join(', ')
  return { when, times: 1, came: stopped ? 'stopped' : fired ? 'fired' : 'not', lines }
}

function whyNot(part: RulePart, traces: readonly Heard[], ruleStopped: boolean): string {
  const stopped = traces.find((trace) => trace.stopped)?.stopped
  if (stopped) return `It was stopped: ${stopped}.`
  if (traces.length === 0) {
    if (ruleStopped) return 'It was not reached, as another part of the rule was stopped.'
    const { label } = STEPS[STEP_FOR[part.when]]
    return `Its moment never came: nobody ${MOMENTS[part.when].does}. It comes with the step “${label}”. ${ALSO[part.when] ?? ''}`.trim()
  }
  const effects = traces.flatMap(({ steps }) => steps.filter((step) => 'effect' in step))
  if (part.effects.length === 0) return 'It has no effects yet.'
  if (effects.length === 0) return 'A requirement was not met.'
  const declined = effects.some(
    ({ effect, took }) =>
      (effect.kind === 'offer' && took === 1) || (effect.kind === 'choice' && took === undefined)
  )
  return declined ? 'Its offer was declined.' : 'Its requirements were met, but its effects changed nothing.'
}

/** Why each part of a rule did or did not fire. `unusable` is why a button was refused. */
export function verdictsOn(
  rule: RuleBody,
  heard: readonly Heard[],
  chartName: ChartNamer,
  unusable?: string
): PartVerdict[] {
  const ruleStopped = heard.some(({ stopped }) => stopped)
  return rule.parts.map((part, index) => {
    const traces = heard.filter((trace) => trace.part === index)
    const alike = Map.groupBy(
      traces.map((trace) => occasionOf(trace, part, chartName)),
      (occasion) => JSON.stringify(occasion)
    )
    // A sheet is worked out, and attacks are counted, as often as anything reads them.
    const isRead = part.when === 'always' || part.when === 'attacksARound'
    const occasions = [...alike.values()].flatMap((all) =>
      all.slice(0, 1).map((first) => ({ ...first, times: isRead ? 1 : all.length }))
    )
    const fired = occasions.reduce((sum, { came, times }) => sum + (came === 'fired' ? times : 0), 0)
    const told = occasions.toSorted((a, b) => Number(a.came === 'not') - Number(b.came === 'not'))
    return {
      title: partSentence(rule, part, chartName),
      fired,
      why: fired > 0 ? null : (part.when === 'button' && unusable) || whyNot(part, traces, ruleStopped),
      occasions: told.slice(0, MOST_OCCASIONS),
      untold: Math.max(0, told.length - MOST_OCCASIONS)
    }
  })
}
