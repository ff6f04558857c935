export const printCommands = {}
