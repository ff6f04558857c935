import { MINUTES_IN } from '@shared/campaign/clock'
import { LONGEST_CONDITION } from '@shared/effects/health'
import type { Effect } from '@shared/effects/effects'
import type { Modifier } from '@shared/effects/modifiers'
import type { Combatant } from '@shared/fight/fights'
import type { RuleEffectOf } from '@shared/ownRules/effects'
import { numeral } from '@shared/words'
import { type ChartReading, readChart, rollChartDice, withinChart } from '../../charts/reading'
import { newCondition } from '../../core/health'
import { leftToTheDm, resolveFully } from '../../effects/resolve'
import { lasting } from '../../effects/resolveLasting'
import { nameFolded } from '../../remembering'
import type { Change } from '../../scene/change'
import { readerOf } from '../answers'
import type { Test } from '../conditions'
import { type Firing, shiftIn } from '../firing'
import { RuleFault } from '../moment'
import type { Carrier } from './carrier'

const MOST_HIT_POINTS = 99_999
const MOST_STATUSES = 200
const LARGEST_MODIFIER = 999

function moving(targetId: number, by: number): Change {
  const points = { targetId, amount: Math.min(MOST_HIT_POINTS, Math.abs(by)) }
  return by > 0 ? { kind: 'heal', magical: false, ...points } : { kind: 'damage', ...points }
}

/**
 * How far that is can be told only as the rule is recorded, since the damage or healing in play comes first.
 * What the rule itself does to the maximum, through Constitution say, is made good afterwards.
 */
function setHitPoints(one: Combatant, hp: number, guess: Change, firing: Firing): void {
  const { play } = firing.moment
  const { changes, beforehand, afterwards } = firing.results
  const maximum = () => play.scene.vitalsOf(one).maxHp.total
  const key = `${firing.key}=${changes.length}`
  let was = 0
  beforehand.push(() => {
    const at = changes.indexOf(guess)
    const earlier = changes.slice(0, at).filter(({ targetId }) => targetId === one.id)
    const by = earlier.reduce((rest, each) => rest - shiftIn('hp', each), hp - play.scene.hpOf(one))
    changes.splice(at, 1, ...(by === 0 ? [] : [moving(one.id, by)]))
    was = maximum()
  })
  if (changes.length + firing.results.bookkeeping.length < 2) return
  afterwards.push(() => {
    if (maximum() === was || one.health.dead) return
    const { name } = firing.ready.rule
    play.record({
      key,
      kind: 'houseRule',
      source: 'byHouseRule',
      targetId: one.id,
      secret: firing.moment.secret,
      changes: [moving(one.id, was - maximum())],
      describe: () => ({
        title: name,
        summary: `${name}: ${one.name} stays at ${numeral(play.scene.hpOf(one))} hp.`
      })
    })
  })
}

const BLOW_MOMENTS: readonly string[] = ['attack', 'hitKnown', 'damage', 'casts']

/** Harm that is in play or proposed is recorded first, and healing may end a condition or a wound. */
function hasNothingToHeal(one: Combatant, firing: Firing): boolean {
  const { name, other, play } = firing.moment
  const { conditions, wounds } = one.health
  const harmComes =
    name === 'takingDamage' || name === 'save' || (BLOW_MOMENTS.includes(name) && one === other)
  const proposed = firing.pending(({ kind, targetId }) =>
    Number(targetId === one.id && ['damage', 'dropToZero', 'wound', 'condition'].includes(kind))
  )
  return (
    !harmComes &&
    proposed + wounds.length === 0 &&
    play.scene.hpOf(one) >= play.scene.vitalsOf(one).maxHp.total &&
    !conditions.some(({ endsOnHealing }) => endsOnHealing)
  )
}

export const changeHitPoints: Carrier<'hitPoints'> = ({ who, how, amount }, firing) => {
  const one = firing.who(who)
  if (!one || (how === 'add' && hasNothingToHeal(one, firing))) return false
  const given = firing.amount(amount)
  const by =
    how === 'set'
      ? given - readerOf({ kind: 'personal', value: 'hp', who })(firing)
      : Math.max(0, given) * (how === 'add' ? 1 : -1)
  const { name } = firing.moment
  const mayMove = how === 'set' && (name === 'takingDamage' || name === 'healed' || firing.fired)
  if (by === 0 && !mayMove) return false
  const change = moving(one.id, by)
  firing.results.changes.push(change)
  if (how === 'set') setHitPoints(one, given, change, firing)
  return true
}

/** `renewed` when another of the same name takes its place, which is no ending. One that is only proposed counts too. */
function endAll(firing: Firing, { id, health }: Combatant, name: string, renewed: boolean): boolean {
  const conditions = [...health.conditions]
  firing.pending((change) =>
    change.kind === 'condition' && change.targetId === id ? conditions.push(change.condition) : 0
  )
  const { changes } = firing.results
  const named = conditions.filter((condition) => nameFolded(condition.name) === nameFolded(name))
  if (named.length === 0) return false
  // An ending takes all of that very name.
  for (const condition of new Map(named.map((each) => [each.name, each])).values())
    changes.push({ kind: 'endCondition', targetId: id, condition, renewed })
  return true
}

export function givingOfStatus(effect: RuleEffectOf<'status'>): Test<Firing> {
  const { name, states, lasts, endsOnHealing } = effect
  const timed = lasts === 'rounds' || lasts === 'thisAndNextRounds'
  const plain = newCondition({
    name,
    states,
    endsOnHealing,
    endsOnMagicHealing: endsOnHealing,
    ...lasting(lasts, 0)
  })
  return (firing) => {
    const one = firing.who(effect.who)
    if (!one) return false
    if (effect.stacks && one.health.conditions.length >= MOST_STATUSES)
      throw new RuleFault(`${one.name} would have more than ${MOST_STATUSES} conditions`)
    const rounds = timed
      ? Math.min(LONGEST_CONDITION - 1, firing.amount(effect.length) * MINUTES_IN[effect.unit])
      : 0
    if (rounds < (lasts === 'rounds' ? 1 : 0)) return false
    const modifiers: Modifier[] = []
    for (const { stat, amount } of effect.modifiers)
      modifiers.push({
        stat,
        value: Math.max(-LARGEST_MODIFIER, Math.min(LARGEST_MODIFIER, firing.amount(amount)))
      })
    if (!effect.stacks) endAll(firing, one, name, true)
    const condition = { ...plain, modifiers, left: plain.left + rounds }
    firing.results.changes.push({ kind: 'condition', targetId: one.id, condition })
    return true
  }
}

export const endStatus: Carrier<'endStatus'> = ({ who, name }, firing) => {
  const one = firing.who(who)
  return one !== null && endAll(firing, one, name, false)
}

function resolveRow(
  firing: Firing,
  victim: Combatant,
  effects: readonly Effect[],
  reading?: ChartReading
): void {
  const { play, self, weapon } = firing.moment
  const selfId = (self ?? victim).id
  const resolved = resolveFully(play, effects, {
    key: firing.keyFor('row'),
    selfId,
    foeId: victim.id,
    source: firing.ready.rule.name,
    attack: weapon?.holderId === selfId ? weapon.attack : undefined,
    reading
  })
  const { changes, checks, readings } = firing.results
  changes.push(...resolved.changes)
  if (resolved.damageRules.length + resolved.strikes.length > 0)
    changes.push(...leftToTheDm(resolved, victim.id))
  checks.push(...resolved.checks)
  if (reading) readings.push(reading)
  readings.push(...resolved.readings)
}

export const playRow: Carrier<'row'> = ({ who, effects }, firing) => {
  const victim = firing.who(who)
  if (victim) resolveRow(firing, victim, effects)
  return victim !== null
}

export const rollOnChart: Carrier<'chart'> = (effect, firing) => {
  const { play } = firing.moment
  const chart = play.scene.library.chart(effect.chart)
  if (!chart) throw new RuleFault('it rolls on a chart that the campaign no longer has')
  const victim = firing.who(effect.who)
  if (!victim) return false
  const number = rollChartDice(play.ask, chart, firing.rollDetails('chart', '')) + firing.amount(effect.plus)
  const reading = readChart(chart, withinChart(chart, number), chart.readBy === 'severity' ? 'torso' : null)
  resolveRow(firing, victim, reading.effects, reading)
  return true
}
