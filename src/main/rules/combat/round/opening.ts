import { SIDES } from '@shared/game/basics'
import { Refusal } from '@shared/errors'
import { type Choices, type Combatant, JOINING } from '@shared/fight/fights'
import { newCondition } from '../../core/health'
import { rollDie } from '../../dice/ask'
import { combatantOf, type Play } from '../../scene/scene'
import { isStanding, whyHelpless } from '../../scene/standing'
import { freshTally } from '../../scene/draft'
import { declarationOf } from './declarations'
import { INITIATIVE_KEY, PHASE, rollInitiative, turnAt } from './initiative'
import { settleTurn } from './turns'

const SURPRISED_ON = 3
const SURPRISE = newCondition({
  name: 'Surprised',
  states: ['surprised', 'noAttacks', 'noDexBonus'],
  lasts: 'rounds',
  left: 1
})

function surprise(play: Play, how: Choices[string] | undefined): void {
  for (const side of SIDES) {
    const key = `surprise-${side}`
    const who = side === 'party' ? 'The party' : 'The foes'
    const details = {
      key: `${key}/d10`,
      label: `${who}: surprise`,
      note: `Surprised on 1 to ${SURPRISED_ON}`,
      rollerId: null
    }
    const caught =
      how === 'roll' ? rollDie(play.ask, 10, details) <= SURPRISED_ON : how === side || how === 'both'
    if (!caught && how !== 'roll') continue
    const victims = play.scene.combatants.filter(
      (one) => caught && one.side === side && isStanding(play.scene, one)
    )
    const summary = `${who} ${side === 'party' ? 'is' : 'are'} ${caught ? '' : 'not '}surprised.`
    play.record({
      key,
      kind: 'condition',
      changes: victims.map(({ id }) => ({ kind: 'condition', targetId: id, condition: SURPRISE })),
      describe: () => ({ title: 'Surprise', summary })
    })
  }
}

/** Gives a combatant what it has to spend in the round, under what it has declared. */
function ready(play: Play, actor: Combatant): void {
  const { scene } = play
  actor.tally = freshTally()
  actor.roundsFought++
  if (!whyHelpless(scene, actor)) declarationOf(scene, actor).begin?.(play, actor)
  for (const { round } of scene.rules.authors) round?.ready?.(scene, actor)
}

function welcome(play: Play, present: readonly Combatant[]): void {
  for (const steps of play.scene.rules.life)
    steps.fightBegins?.(
      play,
      present.filter(({ roundsFought }) => roundsFought === 0)
    )
}

export function openRound(play: Play, choices: Choices = {}): void {
  const { fight, combatants } = play.scene
  if (fight.turns.length > 0) throw new Refusal('refused', `Round ${fight.round} is still under way.`)
  if (combatants.length === 0) throw new Refusal('refused', 'Add a combatant first.')
  const round = ++fight.round
  if (fight.status === 'prepared') fight.status = 'running'
  fight.begun = []
  if (round === 1) surprise(play, choices.surprise ?? fight.surprise)

  // The fallen get a turn too, which is passed over unless they are healed in time.
  const present = combatants.filter(({ health, left }) => !health.dead && left === null)
  welcome(play, present)
  for (const actor of present) ready(play, actor)
  for (const steps of play.scene.rules.life) steps.roundBegins?.(play, present)
  const { turns, workings } = rollInitiative(play, present)
  fight.turns = turns
  const { scene } = play
  play.record({
    key: INITIATIVE_KEY,
    kind: 'round',
    changes: [],
    describe() {
      const standing = turns
        .map(({ combatantId }) => combatantOf(scene, combatantId))
        .filter((one) => isStanding(scene, one))
      // The surprised and the stunned still have their turns, and the screen stops at them.
      const able = standing.find((one) => !whyHelpless(scene, one))
      const first = able
        ? `: ${able.name} is ${able === standing[0] ? 'first' : 'the first who can act'}`
        : ''
      return { title: `Round ${round}`, summary: `Round ${round} begins${first}.`, workings: workings() }
    }
  })
  settleTurn(play)
}

/** One who joins or returns in the middle of a round acts at its end. */
export function joinRound(play: Play, id: number): void {
  const { turns } = play.scene.fight
  if (turns.length === 0 || turns.some(({ combatantId }) => combatantId === id)) return
  const actor = combatantOf(play.scene, id)
  welcome(play, [actor])
  ready(play, actor)
  turns.push(turnAt(actor, { phase: PHASE.joining, heading: JOINING }))
}
