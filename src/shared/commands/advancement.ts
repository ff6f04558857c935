export const advancementCommands = {}
