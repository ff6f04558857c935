export const oddsCommands = {}
