export const partyCommands = {}
