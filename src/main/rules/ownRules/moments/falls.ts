import type { Combatant } from '@shared/fight/fights'
import type { Energy } from '@shared/game/basics'
import type { Change } from '../../scene/change'
import { combatantOf, type Happening, type Play } from '../../scene/scene'
import { diesAt, hpOf } from '../../scene/standing'
import { atWork } from '../atWork'
import { anyConcerns } from '../compile'
import { recordFirings } from '../running'
import { HarmMoment, isHurt } from './harming'
import type { Moments } from './steps'

function fallOf(
  name: 'dropped' | 'dropsFoe',
  play: Play,
  victim: Combatant,
  happening: Happening,
  changes: readonly Change[]
): HarmMoment {
  let damage = 0
  let energy: Energy | null | undefined
  for (const change of happening.comesOf?.changes ?? changes) {
    if (!isHurt(change) || change.targetId !== victim.id) continue
    if (damage === 0) energy = change.energy
    damage += change.amount
  }
  return new HarmMoment(name, play, happening, victim.id, damage, energy)
}

/** Whether what the rules have proposed, at whichever moment, would keep it alive. */
function spares(play: Play, victim: Combatant): boolean {
  const { waiting } = atWork(play)
  if (waiting.length === 0) return false
  let hp = hpOf(play.scene, victim)
  for (const { results } of waiting) {
    // Hit points that are to be set are not yet worked out.
    if (results.beforehand.length > 0) return true
    for (const change of results.changes) {
      if (change.targetId !== victim.id) continue
      if (change.kind === 'heal') hp += change.amount
      if (change.kind !== 'condition') continue
      const { states, modifiers } = change.condition
      if (states.includes('survivesAtZero') || states.includes('deathsDoor')) return true
      for (const { stat, value } of modifiers) if (stat === 'maxHp') hp += value
    }
  }
  return !diesAt(play.scene, victim, hp)
}

/** Someone drops to 0 hit points: first as it is for the victim, who may yet be saved, and then for whoever did it. */
export const fallMoments: Moments = (own) => {
  function dropping(play: Play, victim: Combatant, happening: Happening, changes: readonly Change[]): void {
    if (anyConcerns(own.at.dropped, play.scene, victim))
      fallOf('dropped', play, victim, happening, changes).runUnder(own)
  }
  function dropped(play: Play, victim: Combatant, happening: Happening, changes: readonly Change[]): void {
    const { actorId = victim.id } = happening.comesOf ?? happening
    if (actorId === victim.id || !anyConcerns(own.at.dropsFoe, play.scene, combatantOf(play.scene, actorId)))
      return
    const moment = fallOf('dropsFoe', play, victim, happening, changes)
    moment.self = moment.other
    moment.other = victim
    moment.runUnder(own)
    recordFirings(play)
  }
  return {
    life: {
      spares,
      dropping: own.at.dropped.length > 0 ? dropping : undefined,
      dropped: own.at.dropsFoe.length > 0 ? dropped : undefined
    }
  }
}
