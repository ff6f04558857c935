export const backupsCommands = {}
