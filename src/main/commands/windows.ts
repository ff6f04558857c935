import type { windowsCommands } from '@shared/commands/windows'
import type { Handlers } from './context'

export const windowsHandlers: Handlers<typeof windowsCommands> = {}
