export const calendarCommands = {}
