import type { oddsCommands } from '@shared/commands/odds'
import type { Handlers } from './context'

export const oddsHandlers: Handlers<typeof oddsCommands> = {}
