import type { Combatant } from '@shared/fight/fights'
import type { FightSummary } from '@shared/fight/fightViews'
import { countedFacts, type Entry } from '@shared/history/history'
import { numeral } from '@shared/words'
import { needsBinding } from '../actions/hitPoints'
import type { Scene } from '../../scene/scene'
import { hpOf } from '../../scene/standing'
import { fateOf, maxHpOf } from './card'
import { isOvercome, worthOf, xpOf } from '../spoils'

const isDying = ({ health }: Combatant) => !health.dead && health.conditions.some(({ fatal }) => fatal)

export function summaryOf(scene: Scene, entries: Iterable<Entry>): FightSummary {
  const rows = scene.combatants.map((combatant) => {
    const { id, name, side } = combatant
    const fate =
      fateOf(scene, combatant) ?? `${numeral(hpOf(scene, combatant))} / ${maxHpOf(scene, combatant)} hp`
    return { id, name, side, attacks: 0, hits: 0, criticals: 0, fumbles: 0, dealt: 0, taken: 0, fate }
  })
  const byId = new Map<number | undefined, (typeof rows)[number]>(rows.map((row) => [row.id, row]))
  for (const entry of entries) {
    const facts = countedFacts(entry)
    const [actor, target] = [byId.get(entry.actor?.combatantId), byId.get(entry.target?.combatantId)]
    if (facts && target) target.taken += facts.damage
    if (!facts || !actor) continue
    if (actor !== target) actor.dealt += facts.damage
    actor.attacks += Number(facts.result !== null)
    actor.hits += Number(facts.result === 'hit' || facts.result === 'critical')
    actor.criticals += Number(facts.result === 'critical')
    actor.fumbles += Number(facts.result === 'fumble')
  }
  const worthless = scene.combatants.filter((one) => isOvercome(scene, one) && worthOf(scene, one) === 0)
  const party = scene.combatants.filter(({ side }) => side === 'party')
  return {
    rows,
    ...xpOf(scene),
    worthless: worthless.map(({ name }) => name),
    characterIds: party.flatMap(({ source }) => (source.kind === 'character' ? source.characterId : [])),
    bleeding: party
      .filter((member) => needsBinding(scene, member) || isDying(member))
      .flatMap(({ name, source }) =>
        source.kind === 'character' ? { name, characterId: source.characterId } : []
      )
  }
}
