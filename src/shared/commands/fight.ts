export const fightCommands = {}
