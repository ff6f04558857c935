export const windowsCommands = {}
