export const bestiaryCommands = {}
