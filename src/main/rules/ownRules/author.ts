import type { Author } from '../author'
import type { OwnRules } from './compile'
import { readyCounter } from './counts'
import { advancementMoments } from './moments/advancement'
import { attackMoments } from './moments/attack'
import { attacksARoundMoment } from './moments/attacksARound'
import { castMoment } from './moments/casts'
import { damageMoment } from './moments/damage'
import { fallMoments } from './moments/falls'
import { harmMoments } from './moments/harm'
import { initiativeMoment } from './moments/initiative'
import { saveMoment } from './moments/save'
import { beginningsAndEnds } from './moments/bounds'
import { buttons } from './moments/button'
import { byTheClock } from './moments/clock'
import { statusEnds } from './moments/statusEnds'
import type { Moments, Steps } from './moments/steps'
import { recordFirings } from './running'
import { anyRoll } from './moments/anyRoll'
import { always } from './moments/always'
import { countsOnCards } from './shownCounts'

const MOMENTS: readonly Moments[] = [
  // First, so that what a rule did during a happening is told before what follows from it.
  () => ({ life: { happened: recordFirings } }),
  always,
  anyRoll,
  countsOnCards,
  attackMoments,
  damageMoment,
  harmMoments,
  fallMoments,
  saveMoment,
  castMoment,
  advancementMoments,
  attacksARoundMoment,
  initiativeMoment,
  statusEnds,
  beginningsAndEnds,
  byTheClock,
  buttons
]

type Step = (...given: unknown[]) => unknown

/** Several moments may hang on one step that gives nothing back. Any other step has one owner. */
function joined(all: readonly Steps[]): Steps {
  const steps: Record<string, Record<string, unknown>> = {}
  for (const [group, own] of all.flatMap((each) => Object.entries(each))) {
    const known = (steps[group] ??= {})
    for (const [name, step] of Object.entries<unknown>({ ...own })) {
      if (!step) continue
      const earlier = known[name] as Step | undefined
      known[name] = earlier ? (...given: unknown[]) => (earlier(...given), (step as Step)(...given)) : step
    }
  }
  return steps
}

/** The DM's own rules, as one more author, who comes last. */
export function ownAuthor(own: OwnRules): Author {
  return {
    id: 'own',
    name: 'Your own rules',
    credit: '',
    switches: [],
    counters: own.rules.flatMap((rule) => rule.counters.map((counter) => readyCounter(rule, counter).core)),
    ...joined(MOMENTS.map((moments) => moments(own)))
  }
}
