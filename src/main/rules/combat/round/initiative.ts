import { type Side, SIDES } from '@shared/game/basics'
import type { Part, Working } from '@shared/game/explained'
import type { Combatant, Turn } from '@shared/fight/fights'
import { explain } from '../../core/explain'
import { hasState } from '../../core/health'
import { initiativeBy, weaponSpeed } from '../../core/switches'
import { rollDie } from '../../dice/ask'
import type { Timing } from '../actionRule'
import type { Play, Scene } from '../../scene/scene'
import { ownParts } from '../../scene/occasion'
import { declarationOf } from './declarations'
import { type InitiativeRoll, type Placing, roundSteps } from './steps'

export const INITIATIVE_KEY = 'round'
const ITEM_SPEED = { rod: 1, staff: 2, wand: 3, potion: 4, misc: 3, scroll: 10 }
/** Phases outside the ordinary run of the round. */
export const PHASE = { beforeAll: -2, first: -1, last: 8, joining: 9, closing: 10 }

export function turnAt(
  actor: Combatant,
  { phase = 0, initiative = 0, heading = '', kind = 'main' }: Partial<Omit<Turn, 'combatantId' | 'done'>>
): Turn {
  return { combatantId: actor.id, phase, initiative, heading, kind, done: false }
}

export function inOrder(turns: readonly Turn[]): Turn[] {
  return turns.toSorted((a, b) => a.phase - b.phase || a.initiative - b.initiative)
}

function timeTaken(timing: Timing): Part | null {
  if (timing.kind === 'none') return null
  if (timing.kind === 'item') return { label: timing.label, value: ITEM_SPEED[timing.item] }
  if (timing.kind === 'spell') return { label: `Casting ${timing.label}`, value: timing.castingTime }
  return { label: `${timing.label}’s speed`, value: Math.max(0, timing.speed - timing.magicPlus) }
}

function byTheBook(scene: Scene, actor: Combatant, roll: Part[], timing: Timing): Placing {
  const { total: initiative, parts } = explain([...roll, scene.rules.on(weaponSpeed) && timeTaken(timing)])
  const late = hasState(actor.health, 'actsLast')
    ? { phase: PHASE.last, heading: 'Last' }
    : hasState(actor.health, 'losesInitiative') && { phase: 1, heading: 'Lost initiative' }
  return { turns: [turnAt(actor, { initiative, ...late })], parts, totalLabel: () => 'Initiative' }
}

/** Gives each combatant's d10, its own or its side's. None is thrown until someone needs it. */
function d10s(play: Play, actors: readonly Combatant[], bySide: boolean): (actor: Combatant) => number {
  const roll = (key: string | number, label: string, roller: Combatant) =>
    rollDie(play.ask, 10, {
      key: `${INITIATIVE_KEY}/d10-${key}`,
      label: `${label}: initiative`,
      note: 'Low goes first',
      purpose: 'initiativeRoll',
      rollerId: roller.id
    })
  if (!bySide) return (actor) => roll(actor.id, actor.name, actor)
  const thrown: Partial<Record<Side, number>> = {}
  return (actor) => {
    const { side } = actor
    return (thrown[side] ??= roll(
      side,
      side === 'party' ? 'The party' : 'The foes',
      actors.find((one) => one.side === side && one.rolledBy === 'table') ?? actor
    ))
  }
}

type Rolled = InitiativeRoll & { timing: Timing }
const NO_TIME: Timing = { kind: 'none' }

/** Each combatant's roll: what an author has it roll, or else a d10 and its modifiers. */
function rollAll(play: Play, actors: readonly Combatant[]): Map<number, Rolled> {
  const { scene } = play
  const bySide = scene.rules.choice(initiativeBy) !== 'individual'
  const addsSpeed =
    scene.rules.on(weaponSpeed) && !roundSteps(scene).some((steps) => steps.phaseNames?.(scene.rules))
  const d10Of = d10s(play, actors, bySide)
  const rolls = new Map<number, Rolled>()
  for (const actor of bySide ? SIDES.flatMap((side) => actors.filter((one) => one.side === side)) : actors) {
    const modifiers = ownParts(scene, actor, 'initiative')
    const timing = declarationOf(scene, actor).timing(scene, actor)
    let roll: InitiativeRoll | null | undefined
    for (const steps of scene.rules.throws) {
      if (!steps.initiativeRoll) continue
      const speed = addsSpeed ? (timeTaken(timing)?.value ?? 0) : 0
      const key = `${INITIATIVE_KEY}/own-${actor.id}`
      roll ??= steps.initiativeRoll(play, actor, { key, d10: () => d10Of(actor), modifiers, timing, speed })
    }
    roll ??= { parts: [{ label: 'd10', value: d10Of(actor) }, ...modifiers] }
    rolls.set(actor.id, { parts: roll.parts, goes: roll.goes, timing })
  }
  return rolls
}

const OUT_OF_ORDER = {
  first: { phase: PHASE.first, heading: 'First' },
  last: { phase: PHASE.last, heading: 'Last' }
}

/** One who goes last waits with all its attacks. */
function moved(placing: Placing, goes: 'first' | 'last'): Placing {
  const to = OUT_OF_ORDER[goes]
  const turns = placing.turns.filter(({ kind }) => goes === 'first' || kind !== 'later')
  return {
    parts: placing.parts,
    totalLabel: () => to.heading,
    turns: turns.map((turn) => (turn.kind === 'main' ? { ...turn, ...to } : turn))
  }
}

/** The round's turns in order, and the sums behind them for whoever asks. */
export function rollInitiative(
  play: Play,
  actors: readonly Combatant[]
): { turns: Turn[]; workings(): Working[] } {
  const { scene } = play
  const rolls = rollAll(play, actors)
  const turns: Turn[] = []
  const placings = actors.map((actor) => {
    const { parts: roll = [], goes, timing = NO_TIME } = rolls.get(actor.id) ?? {}
    let placing = byTheBook(scene, actor, roll, timing)
    for (const { round } of scene.rules.authors)
      placing = round?.place?.(placing, scene, actor, { roll, timing }) ?? placing
    if (goes) placing = moved(placing, goes)
    turns.push(...placing.turns)
    return { actor, placing }
  })
  return {
    turns: inOrder(turns),
    workings() {
      // Those with the same sum share one table, so that a dozen goblins do not fill the log.
      const alike = Map.groupBy(placings, ({ placing }) =>
        JSON.stringify([placing.parts, placing.totalLabel()])
      )
      return [...alike.values()].flatMap((group) =>
        group.slice(0, 1).map(({ placing }) => ({
          title: group.map(({ actor }) => actor.name).join(', '),
          totalLabel: placing.totalLabel(),
          ...explain(placing.parts)
        }))
      )
    }
  }
}
