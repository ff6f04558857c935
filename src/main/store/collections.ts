import { presentSchema } from '@shared/campaign'
import { characterSchema } from '@shared/characters'
import { ownChartSchema } from '@shared/charts'
import { combatantSchema, fightSchema } from '@shared/fights'
import { houseRulesSchema } from '@shared/houseRules'
import { monsterSchema } from '@shared/monsters'
import { collection, single } from './collection'

export const present = single('present', presentSchema)
export const houseRules = single('house rules', houseRulesSchema)
/** The group of those in play, which stays small however many have retired. */
export const NOT_RETIRED = ''
export const characters = collection('character', characterSchema, ({ retired }) =>
  retired ? 'retired' : NOT_RETIRED
)
export const monsters = collection('monster', monsterSchema)
export const ownCharts = collection('chart', ownChartSchema)
export const fights = collection('fight', fightSchema, (fight) =>
  fight.status === 'ended' ? 'ended' : 'open'
)
export const combatants = collection('combatant', combatantSchema, (combatant) => combatant.fightId)
