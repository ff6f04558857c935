import type { backupsCommands } from '@shared/commands/backups'
import type { Handlers } from './context'

export const backupsHandlers: Handlers<typeof backupsCommands> = {}
