import { Refusal } from '@shared/errors'
import type { Combatant } from '@shared/fight/fights'
import type { EntryDraft } from '@shared/history/history'
import type { Ending, RunLog, Simulation, Tactics, Trial } from '@shared/odds/odds'
import type { Asked } from '@shared/dice/questions'
import { listed } from '@shared/words'
import { createPlay, unreadPlay } from '../combat/play'
import { combatantOf, type Happening, type Scene } from '../scene/scene'
import { hpOf, isStanding } from '../scene/standing'
import { firingsIn } from '../ownRules/running'
import type { Ask } from '../dice/ask'
import { rollingAnswerer } from '../dice/answerers'
import { type DiceSource, seededDice } from '../dice/source'
import { playOut, stands } from './playOut'
import { countRun, noRuns, type RunCounts, type RunResult, simulationOf, together } from './runCounts'
import { takingShifts } from './shifting'
import { startingDown } from './starting'
import { entriesInFull } from '../combat/oneLine'

/** An odd number near 2³² ÷ φ, so that the runs of neighbouring seeds do not overlap. */
const SEED_SPACING = 0x9e3779b1

export interface Plan {
  seed: number
  tactics: Tactics
  watched?: Trial['watched']
}

/** Each run has dice of its own, so that any one can be played again alone. */
function diceOfRun(seed: number, run: number): DiceSource {
  return seededDice((Math.imul(seed, SEED_SPACING) + run) | 0)
}

function requireTwoSides(scene: Scene): void {
  const lacking = !stands(scene, 'party') ? 'in the party' : !stands(scene, 'foes') && 'among the foes'
  if (!lacking) return
  const down = startingDown(scene).map(({ name }) => name)
  const why =
    down.length > 0 ? ` ${listed(down)} would start at 0 hit points or less: start everyone rested.` : ''
  throw new Refusal('refused', `${scene.fight.name} has nobody standing ${lacking}.${why}`)
}

function partyOf({ combatants }: Scene): Combatant[] {
  return combatants.filter(({ side, health, left }) => side === 'party' && !health.dead && left === null)
}

/** When the whole party is down, nobody is left to bind the wounds of the fallen. */
function isDead(after: Scene, id: number, ending: Ending): boolean {
  const member = combatantOf(after, id)
  return member.health.dead || (ending === 'loss' && !isStanding(after, member))
}

/** A round that was under way counts as one. */
function roundsTaken({ fight }: Scene, after: Scene): number {
  return Math.max(1, after.fight.round - fight.round + Math.sign(fight.turns.length))
}

/** Rolls every die and takes every preset, but for the watched rule's offers. Of several ways, it takes the first. */
function answerer(dice: DiceSource, { watched }: Plan, onOffer?: () => void): Ask {
  const roll = rollingAnswerer(dice)
  if (!watched) return roll
  return (question) => {
    const from = question.kind === 'choice' ? question.houseRule : undefined
    if (from?.key !== watched.rule || from.sort === 'question') return roll(question)
    onOffer?.()
    return { choice: Number(watched.offers === 'everyone' || watched.offers === from.side) }
  }
}

const hpLeft = (scene: Scene, one: Combatant) => (one.health.dead ? 0 : Math.max(0, hpOf(scene, one)))

function playRun(scene: Scene, party: Combatant[], plan: Plan, run: number): RunResult {
  const { seed, tactics, watched } = plan
  let [attacks, offered, hpLost] = [0, 0, 0]
  const countAttack = ({ kind }: Happening) => void (kind === 'attack' && attacks++)
  const dice = diceOfRun(seed, run)
  const play = unreadPlay(
    scene,
    answerer(dice, plan, () => offered++),
    countAttack
  )
  const ending = playOut({ play, tactics, dice })
  const after = play.scene
  const wounds = party.map(({ id, health }) =>
    isDead(after, id, ending) ? null : combatantOf(after, id).health.wounds.slice(health.wounds.length)
  )
  for (const one of party) hpLost += hpLeft(scene, one) - hpLeft(after, combatantOf(after, one.id))
  const fired = (watched && firingsIn(play)?.fired.get(watched.rule)) ?? 0
  const stopped = watched && firingsIn(play)?.stopped.get(watched.rule)
  return { run, attacks, ending, rounds: roundsTaken(scene, after), hpLost, fired, offered, stopped, wounds }
}

/** Plays some of the runs of a fight, in each of the ways that are compared. `beforeRun` may throw to stop it. */
export function countRuns(
  ways: readonly Scene[],
  plan: Plan,
  { first, last }: { first: number; last: number },
  beforeRun?: () => void
): RunCounts[] {
  ways.forEach(requireTwoSides)
  const tables = ways.map((way) => {
    const scene = takingShifts({ ...way, ...way.unlabelled() })
    const party = partyOf(scene)
    return { scene, party, counts: noRuns(party, startingDown(scene)) }
  })
  for (let run = first; run <= last; run++) {
    beforeRun?.()
    let before: RunResult | undefined
    for (const { scene, party, counts } of tables) {
      const result = playRun(scene, party, plan, run)
      countRun(counts, result, before)
      before = result
    }
  }
  return tables.map(({ counts }) => counts)
}

/** Plays a fight `runs` times on this thread. */
export function simulate(scene: Scene, plan: Plan, runs: number): Simulation {
  return simulationOf(countRuns([scene], plan, { first: 1, last: runs }).reduce(together))
}

/** Plays one of a simulation's runs again, and tells it as the history would. */
export function runLog(scene: Scene, plan: Plan, run: number): RunLog {
  const { seed, tactics } = plan
  requireTwoSides(scene)
  const dice = diceOfRun(seed, run)
  const roll = answerer(dice, plan)
  const asked: Asked[] = []
  const entries: EntryDraft[] = []
  const play = createPlay(takingShifts(scene), (question) => {
    const answer = roll(question)
    asked.push({ question, answer: question.kind === 'roll' ? { ...answer, by: 'app' } : answer })
    return answer
  })
  // Keys are unique only within an action, so each action is told before the next begins.
  function acted(): void {
    entries.push(...entriesInFull(play.recorded.splice(0), asked))
    asked.length = 0
  }
  const ending = playOut({ play, tactics, dice, acted })
  const dead = partyOf(scene).filter(({ id }) => isDead(play.scene, id, ending))
  return { ending, rounds: roundsTaken(scene, play.scene), dead: dead.map(({ name }) => name), entries }
}
