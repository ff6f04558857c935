import type { bestiaryCommands } from '@shared/commands/bestiary'
import type { Handlers } from './context'

export const bestiaryHandlers: Handlers<typeof bestiaryCommands> = {}
