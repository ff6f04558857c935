export const quickAttackCommands = {}
