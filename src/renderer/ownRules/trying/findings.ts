import { type Difference, type Estimate, percent, type Simulation } from '@shared/odds/odds'
import { everyEffect, type RuleEffect, type RuleEffectOf } from '@shared/ownRules/effects'
import { MOMENTS, type MomentName } from '@shared/ownRules/moments'
import type { RuleBody } from '@shared/ownRules/ownRules'
import { listed } from '@shared/words'
import { excludesZero, inRounds } from '../../odds/comparison'

const inHitPoints = (points: number) => points.toFixed(1)
/** Two figures, so that a small margin does not read as 0. */
const size = (amount: number) => String(Number(Math.abs(amount).toPrecision(2)))

const CHANCE = { write: percent, per: 100, unit: 'in 100 fights' }
const FIGURES: {
  key: keyof Difference
  label: string
  write(value: number): string
  per?: number
  unit: string
}[] = [
  { key: 'anyDeath', label: 'A party death', ...CHANCE },
  { key: 'victory', label: 'Victory', ...CHANCE },
  { key: 'rounds', label: 'Rounds', write: inRounds, unit: 'a fight' },
  { key: 'hpLost', label: 'Party’s hit points lost', write: inHitPoints, unit: 'a fight' }
]

/** The farther side, as an interval need not be even. */
const marginOf = ({ value, low, high }: Estimate) => Math.max(high - value, value - low)

/** `difference` is null where luck would explain it. */
export function rowsOf(without: Simulation, within: Simulation) {
  return FIGURES.map(({ key, label, write, per = 1, unit }) => {
    const change = within.difference?.[key]
    return {
      label,
      without: write(without[key].value),
      with: write(within[key].value),
      difference:
        change && excludesZero(change)
          ? `${size(change.value * per)} ${change.value > 0 ? 'more' : 'fewer'} ${unit}, give or take ${size(marginOf(change) * per)}`
          : null
    }
  })
}

/** A simulated fight stops at the last blow, and has nothing in it but attacks and harmful spells. */
const UNSIMULATED: Partial<Record<MomentName, string>> = {
  button: 'nobody in a simulated fight presses a button',
  fightEnds: 'a simulation stops at the last blow, before the fight is ended',
  healed: 'nobody in a simulated fight stops to heal'
}

function whyUnsimulated(when: MomentName): string | undefined {
  const { group } = MOMENTS[when]
  const isOutside = group === 'Advancement' || (group === 'Time' && when !== 'statusEnds')
  return isOutside ? `the moment when someone ${MOMENTS[when].does} is not in a fight` : UNSIMULATED[when]
}

export const makesOffers = ({ parts }: RuleBody): boolean =>
  everyEffect(parts.flatMap(({ effects }) => effects)).some(
    (effect) => effect.kind === 'offer' || (effect.kind === 'choice' && effect.optional)
  )

/** A question that does nothing when it is left alone. */
const waitsForAnAnswer = (effect: RuleEffect): effect is RuleEffectOf<'question'> =>
  effect.kind === 'question' && effect[effect.preset ? 'yes' : 'no'].length === 0

/** How often it fired, or why it probably did not, and what of it the figures leave out. */
export function firingWords({ parts }: RuleBody, { watched }: Simulation): string[] {
  const { fired, offered, stopped } = watched
  const left = [...new Set(parts.flatMap(({ when }) => whyUnsimulated(when) ?? []))]
  const simulated = parts.filter(({ when }) => !whyUnsimulated(when))
  const stands = parts.some(({ when }) => when === 'always')
  const often =
    fired < 0.1
      ? `once in ${Math.round(1 / fired).toLocaleString('en-GB')} fights`
      : `${fired.toFixed(1)} times a fight`

  function never(): string {
    if (parts.length === 0) return 'It is words alone, so it never fires.'
    if (simulated.length === 0) return `It never fired: ${listed(left)}.`
    if (offered > 0) return 'It never fired: it made offers, and none that changed anything was taken.'
    if (stands) return 'It changes sheets while its requirements are met, which is not counted as firing.'
    const asks = everyEffect(simulated.flatMap(({ effects }) => effects)).find(waitsForAnAnswer)
    if (asks)
      return `It never fired. A simulation leaves “${asks.text}” alone, which means ${asks.preset ? 'yes' : 'no'}. Change its “left alone” to measure the other answer.`
    return 'It never fired. Most likely nobody in this fight meets its requirements; Try it says which one fails.'
  }
  return [
    ...(fired > 0 ? [`It fired ${often}.`] : stopped ? [] : [never()]),
    ...(stopped
      ? [`In ${percent(stopped.share)} of fights it was stopped for the rest of the fight: ${stopped.why}.`]
      : []),
    ...(simulated.length > 0 && left.length > 0 ? [`Some of it is left out: ${listed(left)}.`] : [])
  ]
}
