export const historyCommands = {}
