import { same } from '@shared/alike'
import type { Condition } from '@shared/effects/health'
import type { Combatant } from '@shared/fight/fights'
import type { RuleCondition } from '@shared/ownRules/conditions'
import type { RulePart } from '@shared/ownRules/ownRules'
import { grouped } from '@shared/words'
import type { Count, Span } from '../../scene/life'
import { timeMark } from '../../scene/repeats'
import type { Play } from '../../scene/scene'
import type { OwnRules, ReadyPart } from '../compile'
import { bearsName, hasStatus } from '../facts'
import { Firing } from '../firing'
import { workSoFar } from '../atWork'
import { recordFirings, stopRule } from '../running'
import { rollsMadeUnattended } from '../unattended'
import { comeTo, isAbout, momentOf } from './forEach'

/** A week of rounds, nearly. */
const MOST_ROUNDS = 10_000

/** Statuses of which one is needed for these conditions to hold. */
function statusesIn(conditions: readonly RuleCondition[]): string[] {
  return conditions.flatMap((condition) => {
    if (condition.not) return []
    if (condition.kind === 'status') return condition.who === 'self' ? condition.name : []
    if (condition.kind === 'all') return statusesIn(condition.of)
    return condition.kind === 'any' ? ofEach(condition.of.map((each) => statusesIn([each]))) : []
  })
}

const ofEach = (ways: string[][]) => (ways.every(({ length }) => length > 0) ? ways.flat() : [])

/** The statuses that a part acts for. It has none if it may act without one. */
function statusesOf({ conditions, effects }: RulePart): string[] {
  const needed = statusesIn(conditions)
  if (needed.length > 0) return needed
  return ofEach(
    effects.map((each) => (each.kind === 'if' && each.no.length === 0 ? statusesIn(each.conditions) : []))
  )
}

/** How the rounds between fights have gone in one action. */
interface Ticking {
  rounds: Map<ReadyPart, number>
  /** Those to whom a round did nothing. They are left alone until something else happens. */
  idle: Map<Combatant, Pick<Combatant, 'health' | 'source'> & { resting: boolean }>
}

/** The end of each round of a fight, and of each minute between fights while a status lasts. */
export class EachRound {
  private readonly statuses: ReadonlyMap<ReadyPart, string[]>
  private readonly plays = new WeakMap<Play, Ticking>()

  constructor(private readonly own: OwnRules) {
    this.statuses = new Map(own.at.eachRound.map((ready) => [ready, statusesOf(ready.part)]))
  }

  come(play: Play, count: Count): void {
    if (count.at === 'minute') this.betweenFights(play, count.span)
    else this.inAFight(play, count)
  }

  comesNextMinute(play: Play, span: Span): boolean {
    const { combatants, clock } = play.scene
    return combatants.some((one) => this.goingOn(play, one, span, clock + 1).length > 0)
  }

  /** A status acts as it counts down, which may be at the end of a turn, so 4 rounds of it act 4 times. */
  private inAFight(play: Play, count: Count & { at: 'turn' | 'round' }): void {
    for (const one of play.scene.combatants) {
      if (one.left === 'fled' || (count.at === 'turn' && one.health.conditions.length === 0)) continue
      const parts = this.own.at.eachRound.filter((ready) => {
        const names = this.statuses.get(ready) ?? []
        const isIt = (condition: Condition) => names.some((name) => bearsName(condition, name))
        const borne = one.health.conditions.filter(isIt)
        return borne.length === 0 ? count.at === 'round' : borne.some((each) => count.counts(each, one))
      })
      const when = count.at === 'turn' ? `-${count.turnOf}` : ''
      comeTo(this.own, play, [one], { name: 'eachRound', when, parts })
    }
  }

  private ticking(play: Play): Ticking {
    const ticking = this.plays.get(play) ?? { rounds: new Map(), idle: new Map() }
    this.plays.set(play, ticking)
    return ticking
  }

  /** The parts that go on for a creature between fights, in the minute that ends at `clock`. */
  private goingOn(play: Play, one: Combatant, span: Span, clock: number): ReadyPart[] {
    const { health, source } = one
    if (health.conditions.length + health.wounds.length === 0 || !isAbout(play, one)) return []
    const idle = this.ticking(play).idle.get(one)
    if (
      idle?.health === health &&
      idle.source === source &&
      idle.resting === (span.isResting?.(one, clock) ?? false)
    )
      return []
    return this.own.at.eachRound.filter(
      (ready) =>
        !workSoFar(play)?.stopped.has(ready.rule.key) &&
        this.statuses.get(ready)?.some((name) => hasStatus(health, name))
    )
  }

  private betweenFights(play: Play, span: Span): void {
    const { scene } = play
    const { rounds, idle } = this.ticking(play)
    for (const one of scene.combatants) {
      const parts = this.goingOn(play, one, span, scene.clock)
      if (parts.length === 0) continue
      const resting = span.isResting?.(one, scene.clock) ?? false
      const coming = {
        name: 'eachRound',
        when: timeMark(scene.clock),
        isResting: () => resting,
        parts
      } as const
      const [{ characters, partyCounts }, healths] = [scene, scene.combatants.map(({ health }) => health)]
      const rolls = rollsMadeUnattended(play)
      comeTo(this.own, play, [one], coming)
      const rolled = rollsMadeUnattended(play) > rolls
      const unchanged = ({ health }: Combatant, at: number) =>
        health === healths[at] || same(health, healths[at])
      if (
        !rolled &&
        characters === scene.characters &&
        partyCounts === scene.partyCounts &&
        scene.combatants.every(unchanged)
      )
        idle.set(one, { health: one.health, source: one.source, resting })
      else
        for (const ready of parts) {
          rounds.set(ready, (rounds.get(ready) ?? 0) + 1)
          if ((rounds.get(ready) ?? 0) < MOST_ROUNDS) continue
          const why = `it acted in ${grouped(MOST_ROUNDS)} rounds at a stretch`
          stopRule(new Firing(ready, momentOf(play, one, coming), [], null), why)
          recordFirings(play)
        }
    }
  }
}
