import type { partyCommands } from '@shared/commands/party'
import type { Handlers } from './context'

export const partyHandlers: Handlers<typeof partyCommands> = {}
