import type { fightCommands } from '@shared/commands/fight'
import type { Handlers } from './context'

export const fightHandlers: Handlers<typeof fightCommands> = {}
