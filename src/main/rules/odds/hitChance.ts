import type { FightAction } from '@shared/fightActions'
import type { HitChance } from '@shared/odds'
import { performAction } from '../combat/actions'
import { createPlay } from '../combat/play'
import type { Scene } from '../combat/scene'
import type { Ask } from '../dice/ask'
import { enumerate } from './enumerate'

const BLOWS = ['attack', 'fullAttack', 'groupAttack', 'disarm', 'feint']
/** The d20, its open-ended rerolls, and a roll that may keep a chart from being read. */
const DECIDING_DIE = /^blow\/(d20|again\d+|own.*-gate)$/
/** Finer than the line on the fight screen can show, and under a hundred outcomes. */
const CUT_BELOW = 1e-4

/** The chance that an action's first blow lands, with all that the round and the choices add to it. */
export function hitChance(scene: Scene, action: FightAction): HitChance | null {
  if (!BLOWS.includes(action.kind) || action.targetIds.length === 0) return null
  const first = action.kind.endsWith('Attack') ? { ...action, kind: 'attack' } : action

  function blow(ask: Ask) {
    const play = createPlay(scene, ask)
    performAction(play, first)
    return play.recorded.find(({ happening }) => happening.key === 'blow')?.happening.result
  }

  const chances = { hit: 0, critical: 0 }
  enumerate(blow, { matters: ({ key }) => DECIDING_DIE.test(key), cutBelow: CUT_BELOW }, (result, chance) => {
    if (result === 'hit' || result === 'critical') chances.hit += chance
    if (result === 'critical') chances.critical += chance
  })
  return chances
}
