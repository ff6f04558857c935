import type { calendarCommands } from '@shared/commands/calendar'
import type { Handlers } from './context'

export const calendarHandlers: Handlers<typeof calendarCommands> = {}
