import type { chartsCommands } from '@shared/commands/charts'
import type { Handlers } from './context'

export const chartsHandlers: Handlers<typeof chartsCommands> = {}
