export const chartsCommands = {}
