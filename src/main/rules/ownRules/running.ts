import { MOMENTS } from '@shared/ownRules/moments'
import { signed } from '@shared/words'
import { sumOf } from '../core/explain'
import { applyChange } from '../effects/apply'
import { nameFolded } from '../remembering'
import { combatantOf, type Play } from '../scene/scene'
import { type AtWork, atWork, countSetOff, workSoFar } from './atWork'
import type { OwnRules, ReadyPart } from './compile'
import { Firing, type Results } from './firing'
import { type Moment, RuleFault } from './moment'
import { happeningsOf } from './telling'

/** How often each rule has fired in this play, and why any was stopped. */
export function firingsIn(
  play: Play
): { fired: Map<string, number>; stopped: Map<string, string> } | undefined {
  const work = workSoFar(play)
  if (!work) return undefined
  const fired = new Map<string, number>()
  for (const key of work.fired) fired.set(key, (fired.get(key) ?? 0) + 1)
  return { fired, stopped: work.stopped }
}

function stop(work: AtWork, firing: Firing, why: string): void {
  const { rule } = firing.ready
  if (!work.stopped.has(rule.key)) work.untold.push({ rule, key: `${firing.key}!`, why })
  work.stopped.set(rule.key, why)
}

/** For a fault that shows only over many firings. */
export function stopRule(firing: Firing, why: string): void {
  stop(atWork(firing.moment.play), firing, why)
}

/** Does the part whole or not at all. */
function attempt(work: AtWork, firing: Firing): void {
  const { ready, moment } = firing
  const { shares } = moment
  const dice = ready.changesDice ? moment.dice : undefined
  const had = { shares: shares.length, dice: dice?.snapshot() }
  if (ready.makesCritical) moment.criticalMayCome?.()
  let loops = 0
  for (const cause of work.causes) if (cause.ready === ready && cause.moment.self === moment.self) loops++
  try {
    // Its effects may roll, and other rules answer that roll.
    if (loops > 1) throw new RuleFault('it sets itself off again')
    countSetOff(work, moment.play.scene.clock)
    work.causes.push(firing)
    work.depth++
    try {
      ready.carryOut(firing)
    } finally {
      work.causes.pop()
      work.depth--
    }
    if (!firing.fired) return
    const { gathered } = firing
    if (loops > 0 && gathered && gathered.changes.length + gathered.afterwards.length > 0)
      throw new RuleFault('it sets itself off again')
  } catch (failure) {
    firing.fired = false
    shares.length = had.shares
    if (had.dice) dice?.restore(had.dice)
    moment.partEnded?.(ready.rule.name, false)
    throw failure
  }
  const share = moment.tellsShares
    ? sumOf([...shares.slice(had.shares), ...(dice?.shares.slice(had.dice?.shares) ?? [])])
    : 0
  if (share !== 0) firing.results.told.unshift(`${signed(share)} to the ${MOMENTS[moment.name].number}`)
  moment.partEnded?.(ready.rule.name, true)
  if (firing.gathered || moment.tellsLater) work.waiting.push(firing)
  work.fired.push(ready.rule.key)
}

/**
 * Plays every part that waits for this moment. The number and the dice in play change at once. All else waits for
 * `recordFirings`, since a moment may come in the middle of another happening.
 */
export function runRules(
  own: OwnRules,
  moment: Moment,
  parts: readonly ReadyPart[] = own.at[moment.name]
): void {
  // Moments come in many shapes, which makes each look at one slow.
  const { play, named, settled } = moment
  const work = atWork(play)
  for (const ready of parts) {
    const { rule } = ready
    if (work.stopped.size > 0 && work.stopped.has(rule.key)) continue
    if (named !== undefined && nameFolded(ready.part.named || rule.name) !== nameFolded(named)) continue
    const firing = new Firing(ready, moment, work.waiting, own.listener ? [] : null)
    try {
      const fault = ready.faultIn(play.scene.lists)
      if (fault) throw new RuleFault(fault)
      if ((settled || ready.holds(firing)) && !ready.isIdle(moment)) attempt(work, firing)
    } catch (failure) {
      if (!(failure instanceof RuleFault)) throw failure
      stop(work, firing, failure.message)
    }
    own.listener?.({
      rule,
      part: ready.index,
      self: moment.self?.name ?? null,
      other: moment.other?.name ?? null,
      steps: firing.steps ?? [],
      fired: firing.fired,
      stopped: work.stopped.get(rule.key) ?? null
    })
  }
}

const isNews = ({ changes, checks, readings, told }: Results) =>
  changes.length + checks.length + readings.length + told.length > 0

function record(play: Play, firing: Firing): void {
  const { results } = firing
  for (const putRight of results.beforehand) putRight()
  for (const change of results.bookkeeping)
    applyChange(play.scene, combatantOf(play.scene, change.targetId), change)
  if (!isNews(results)) return
  for (const happening of happeningsOf(firing)) play.record(happening)
}

/** Whether `recordFirings` would have anything to tell. */
export function hasNews(play: Play): boolean {
  const { waiting, untold } = atWork(play)
  return untold.length > 0 || waiting.some(({ results }) => isNews(results))
}

/** Records what the rules have done. It follows every happening, and a moment that stands alone calls it itself. */
export function recordFirings(play: Play): void {
  const work = workSoFar(play)
  if (!work || work.waiting.length + work.untold.length === 0) return
  // Emptied in place, as each firing holds this list, and without `splice`, which is slow.
  const firings = [...work.waiting]
  while (work.waiting.length > 0) work.waiting.pop()
  for (const firing of firings) {
    work.causes.push(firing)
    work.depth++
    try {
      record(play, firing)
      for (const follow of firing.results.afterwards) follow()
    } catch (failure) {
      if (!(failure instanceof RuleFault)) throw failure
      stop(work, firing, failure.message)
    } finally {
      work.causes.pop()
      work.depth--
    }
  }
  if (work.untold.length === 0) return
  for (const { rule, key, why } of work.untold.splice(0)) {
    const summary = `The house rule “${rule.name}” was stopped and skipped: ${why}.`
    const describe = () => ({
      title: `${rule.name} was stopped`,
      subtitle: `It was skipped: ${why}.`,
      summary
    })
    play.record({ key, kind: 'houseRule', secret: true, changes: [], describe })
  }
}
