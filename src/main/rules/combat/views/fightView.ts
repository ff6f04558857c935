import { SIDES } from '@shared/game/basics'
import { withPresets } from '@shared/fight/fightActions'
import type { Combatant } from '@shared/fight/fights'
import type { CombatantCard, Declarer, FightView } from '@shared/fight/fightViews'
import { declarationOf, declarationRules } from '../round/declarations'
import { roundSteps } from '../round/steps'
import { presentTurn } from '../round/turns'
import type { Scene } from '../../scene/scene'
import { isStanding } from '../../scene/standing'
import { cardOf } from './card'
import { detailOf } from './detail'

function declarerOf(scene: Scene, actor: Combatant, group: Combatant[]): Declarer {
  const offers = declarationRules(scene).flatMap((rule) => {
    const offer = rule.offer(scene, actor)
    return offer ? [{ kind: rule.kind, ...offer }] : []
  })
  const { kind } = declarationOf(scene, actor)
  const fields = offers.find((offer) => offer.kind === kind)?.fields ?? []
  const together =
    group.length > 1 && actor.source.kind === 'monster' && `${actor.source.statBlock.name} × ${group.length}`
  return {
    ids: group.map(({ id }) => id),
    name: together || actor.name,
    side: actor.side,
    kind,
    choices: withPresets(fields, actor.declared.choices),
    offers
  }
}

/** The selected one stands apart from its kind, so that it can be given its own orders. */
function declarers(scene: Scene, selectedId: number | null): Declarer[] {
  const likeness = ({ id, source, side, declared, wielding }: Combatant) =>
    source.kind === 'character' || id === selectedId
      ? id
      : JSON.stringify([
          source.statBlock.name,
          source.statBlock.attacks,
          side,
          declared.kind,
          declared.choices,
          wielding
        ])
  const groups = Map.groupBy(
    scene.combatants.filter((combatant) => isStanding(scene, combatant)),
    likeness
  )
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => declarerOf(scene, first, group))
  )
}

function inOrderOfRound(scene: Scene, cards: CombatantCard[]): CombatantCard[] {
  const { turns } = scene.fight
  const rank = ({ out, turn, side }: CombatantCard) =>
    out ? turns.length + 2 : turn ? turns.indexOf(turn) : turns.length + SIDES.indexOf(side)
  return cards.toSorted((a, b) => rank(a) - rank(b))
}

export function fightView(scene: Scene, selectedId: number | null): FightView {
  const { fight, combatants } = scene
  const open = fight.status !== 'ended'
  const actingId = presentTurn(fight)?.combatantId ?? null
  const selected =
    combatants.find(({ id }) => id === selectedId) ?? combatants.find(({ id }) => id === actingId)
  const [victor = null, ...rivals] = SIDES.filter((side) =>
    combatants.some((one) => one.side === side && isStanding(scene, one))
  )
  return {
    fight,
    endedOn: scene.atEnd?.day,
    cards: inOrderOfRound(
      scene,
      combatants.map((combatant) => cardOf(scene, combatant))
    ),
    actingId,
    selected: selected && open ? detailOf(scene, selected) : null,
    declarers: open && fight.turns.length === 0 ? declarers(scene, selectedId) : [],
    phaseNames:
      roundSteps(scene)
        .map((steps) => steps.phaseNames?.(scene.rules))
        .find(Boolean) ?? null,
    victor:
      fight.round > 0 && rivals.length === 0 && combatants.some(({ side }) => side !== victor) ? victor : null
  }
}
