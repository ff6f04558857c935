export const houseRulesCommands = {}
