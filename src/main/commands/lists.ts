import type { listsCommands } from '@shared/commands/lists'
import type { Handlers } from './context'

export const listsHandlers: Handlers<typeof listsCommands> = {}
