import type { printCommands } from '@shared/commands/print'
import type { Handlers } from './context'

export const printHandlers: Handlers<typeof printCommands> = {}
