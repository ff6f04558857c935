export const spellsCommands = {}
