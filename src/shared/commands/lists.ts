export const listsCommands = {}
