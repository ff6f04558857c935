import type { quickAttackCommands } from '@shared/commands/quickAttack'
import type { Handlers } from './context'

export const quickAttackHandlers: Handlers<typeof quickAttackCommands> = {}
