import type { historyCommands } from '@shared/commands/history'
import type { Handlers } from './context'

export const historyHandlers: Handlers<typeof historyCommands> = {}
