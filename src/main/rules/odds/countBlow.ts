import type { Effect } from '@shared/effects/effects'
import type { AttackOrder } from '../combat/attack'
import { resolveCriticals } from '../combat/attack/hit'
import type { Blow, Critical } from '../combat/blow/blow'
import { immunity, type RolledDamage } from '../combat/blow/damage'
import { sumOf } from '../core/explain'
import type { Scene } from '../scene/scene'
import { byRow } from './byRow'
import { addTo } from './enumerate'
import {
  branchesOf,
  effectsOf,
  eitherReads,
  type Harm,
  HARMLESS,
  type Harms,
  type Limits,
  type Reads,
  readsOf,
  workOfSums
} from './harms'
import { RowHarms, type SortedHarms } from './rowHarms'
import { type Ended, type Lead, stage } from './stages'

/** Keeps a fumble's row from passing for one that could not apply, once its further rolls are taken out. */
const ROLLED_AGAIN: Effect = { kind: 'note', text: 'Rolled again' }
const NO_HARM = HARMLESS.ways

export interface Counter {
  /** A miss, or all the hits that end alike. */
  ended(ended: Ended<unknown>): void
  read(reads: Reads, chance: number): void
}

/** Hits whose criticals can do the same harm. */
interface Hit extends Lead {
  /** For each of the blow's criticals that is a row. */
  rows: (SortedHarms | undefined)[]
  /** Those that differ in this can never end alike. */
  sort: string
}

/** Hits whose dice and criticals came to the same sum, with the same marks. */
interface Sum extends Lead {
  harms: Harm[]
  extra: number
}

/** An author who acts once the die is judged may look at any roll, and then no two are alike. */
function seesEveryRoll({ rules }: Scene): boolean {
  return rules.authors.some(
    ({ blow = {}, throws = {}, life }) =>
      throws.aboutToRoll ??
      throws.roll ??
      blow.judged ??
      blow.damageDice ??
      throws.rollDamage ??
      blow.damageRolled ??
      blow.ended ??
      life?.roll
  )
}

/** The criticals with one outcome in place of each row's effects. Extra damage is the same from any row. */
function settled(criticals: readonly Critical[], harms: readonly Harm[], extra: number): Critical[] {
  const first = criticals.findIndex(({ reading }) => reading)
  return criticals.map((critical, at) => {
    const [{ reading }, harm] = [critical, harms[at]]
    if (!reading || !harm) return critical
    return { ...critical, reading: { ...reading, effects: effectsOf(harm, at === first ? extra : 0) } }
  })
}

/**
 * Puts every fall of a blow's dice through the rules, in three stages, and after each merges the falls that the
 * rest cannot tell apart. So the work is the sum of the stages' dice, where it would be their product.
 */
class BlowCount {
  uncounted = 0
  private readonly rowHarms: RowHarms
  private readonly hits = new Map<string, Hit>()
  private readonly sums = new Map<string, Map<number, Sum>>()
  private readonly apart: boolean

  constructor(
    private readonly scene: Scene,
    private readonly order: AttackOrder,
    private readonly limits: Limits,
    private readonly counter: Counter
  ) {
    // A row's own outcomes are cut by their chance once it is read, and a row is seldom read:
    // 1 in a billion becomes 1 in a million, and the roughest cut stays as it is.
    this.rowHarms = new RowHarms(scene, { ...limits, cutBelow: Math.sqrt(limits.cutBelow) / 30 })
    this.apart = seesEveryRoll(scene)
  }

  private touch(blow: Blow): Harms {
    const { onHit } = blow.attack
    return onHit.length === 0 || immunity(blow) ? HARMLESS : this.rowHarms.of(blow, onHit)
  }

  /** The attack roll and the charts that it calls for. A miss is counted to its end. */
  toTheCriticals(): void {
    let further: Harms[] = []
    let judged: Blow | undefined
    const follow = stage<{ blow: Blow; criticals: Critical[] }>(
      this.scene,
      this.order,
      this.limits,
      (run, isOurs) => ({
        judged: (blow) => void (isOurs(blow) && (judged = blow)),
        merged: (question, faces) => (this.apart || !judged ? faces : byRow(judged, question, faces)),
        reread: (blow, reading) => {
          if (blow.hit || !isOurs(blow)) return null
          const harms = this.rowHarms.of(blow, reading.effects, reading)
          if (harms.rolls.size === 1 && harms.rolls.has(0)) return null
          further.push(harms)
          return { ...reading, effects: [ROLLED_AGAIN, ...(run.fork(() => branchesOf(harms)) ?? [])] }
        },
        damageDice(dice, blow) {
          if (isOurs(blow)) run.stop({ blow, criticals: blow.criticals })
          blow.criticals = []
          return dice
        }
      })
    )

    const uncounted = follow({ script: [], chance: 1 }, (ended) => {
      const { found, chance } = ended
      const readings = found?.criticals.flatMap(({ reading }) => reading ?? []) ?? ended.facts.readings
      if (found) further.push(...this.addHit(ended, found.blow, found.criticals), this.touch(found.blow))
      else this.counter.ended(ended)
      const reads = readings.map(({ chart, row, unused }) => readsOf(chart, unused ? null : row))
      this.counter.read(
        [...reads, ...further.map((harms) => harms.reads)].reduce(eitherReads, HARMLESS.reads),
        chance
      )
      for (const harms of further) this.uncounted += harms.uncounted * chance
      further = []
    })
    this.uncounted += uncounted
  }

  private addHit({ script, chance }: Lead, blow: Blow, criticals: Critical[]): Harms[] {
    const rows = criticals.map(({ reading }) => reading && this.rowHarms.of(blow, reading.effects, reading))
    const sort = this.apart ? `${this.hits.size}` : blow.result
    const claims = criticals.map(
      ({ adds, damage }, at) => `${adds}${rows[at]?.sort}${damage ? JSON.stringify(damage) : ''}`
    )
    const key = `${sort}/${claims}`
    const hit = this.hits.get(key) ?? { script, chance: 0, rows, sort }
    hit.chance += chance
    this.hits.set(key, hit)
    return rows.filter((harms) => harms !== undefined)
  }

  /** The damage dice, and what each outcome of the criticals makes of them. */
  toTheSum(): void {
    const follow = stage<{ blow: Blow; criticals: Critical[]; rolled: RolledDamage }>(
      this.scene,
      this.order,
      this.limits,
      (run, isOurs) => ({
        damageRolled(rolled, blow) {
          if (isOurs(blow)) run.stop({ blow, criticals: blow.criticals, rolled })
          blow.criticals = []
        }
      })
    )
    for (const hit of [...this.hits.values()].sort((a, b) => b.chance - a.chance)) {
      const outcomes = this.outcomesOf(hit)
      const uncounted = follow(hit, ({ found, script, chance }) => {
        if (!found) return
        const { blow, criticals, rolled } = found
        const sort = this.apart ? `${this.sums.size}` : hit.sort
        let commonest: Sum | undefined
        for (const { harms, marks, extras } of outcomes) {
          this.limits.spend(0.2)
          blow.criticals = settled(criticals, harms, 0)
          resolveCriticals(blow, rolled, [])
          const points = sumOf(blow.damageParts)
          const sums = this.sums.get(sort + marks) ?? new Map<number, Sum>()
          this.sums.set(sort + marks, sums)
          for (const [extra, share] of extras) {
            let sum = sums.get(points + extra)
            if (!sum && commonest && chance * share < this.limits.cutBelow) {
              sum = commonest
              this.uncounted += chance * share
            } else if (!sum) sums.set(points + extra, (sum = { script, chance: 0, harms, extra }))
            sum.chance += chance * share
            commonest ??= sum
          }
        }
      })
      this.uncounted += uncounted
    }
  }

  /** Each way to take one outcome from every row, commonest first. */
  private outcomesOf({ rows }: Hit) {
    let outcomes = [{ harms: [] as Harm[], marks: '', extras: new Map([[0, 1]]) }]
    for (const row of rows) {
      outcomes = outcomes.flatMap(({ harms, marks, extras }) =>
        (row?.ways ?? NO_HARM).map((harm) => {
          this.limits.spend(workOfSums(extras.size * harm.extras.size))
          const sums = new Map<number, number>()
          for (const [extra, chance] of extras)
            for (const [more, share] of harm.extras) addTo(sums, extra + more, chance * share)
          const own = harm.marks.length > 0 ? `/${harms.length}${harm.marks}` : ''
          return { harms: [...harms, harm], marks: marks + own, extras: sums }
        })
      )
    }
    return outcomes
  }

  /** Armour, the attacker's touch, hit points and shock. */
  toTheEnd(): void {
    let present: Sum
    const follow = stage(this.scene, this.order, this.limits, (run, isOurs) => ({
      damageRolled: (_, blow) => {
        if (!isOurs(blow)) return
        blow.criticals = settled(blow.criticals, present.harms, present.extra)
        if (blow.attack.onHit.length === 0) return
        blow.attack = { ...blow.attack, onHit: run.fork(() => branchesOf(this.touch(blow))) ?? [] }
      }
    }))
    for (const sums of this.sums.values()) {
      for (present of sums.values()) {
        const uncounted = follow(present, this.counter.ended)
        this.uncounted += uncounted
      }
    }
  }
}

/** Tells `counter` of every way that a blow can end. Gives the chance that went uncounted. */
export function countBlow(scene: Scene, order: AttackOrder, limits: Limits, counter: Counter): number {
  const count = new BlowCount(scene, order, limits, counter)
  count.toTheCriticals()
  count.toTheSum()
  count.toTheEnd()
  return Math.min(1, count.uncounted)
}
