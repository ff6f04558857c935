import type { spellsCommands } from '@shared/commands/spells'
import type { Handlers } from './context'

export const spellsHandlers: Handlers<typeof spellsCommands> = {}
