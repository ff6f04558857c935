import type { advancementCommands } from '@shared/commands/advancement'
import type { Handlers } from './context'

export const advancementHandlers: Handlers<typeof advancementCommands> = {}
