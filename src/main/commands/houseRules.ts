import type { houseRulesCommands } from '@shared/commands/houseRules'
import type { Handlers } from './context'

export const houseRulesHandlers: Handlers<typeof houseRulesCommands> = {}
