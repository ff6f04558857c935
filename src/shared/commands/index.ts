import type { z } from 'zod'
import { advancementCommands } from './advancement'
import { backupsCommands } from './backups'
import { bestiaryCommands } from './bestiary'
import { calendarCommands } from './calendar'
import { campaignCommands } from './campaign'
import { chartsCommands } from './charts'
import { fightCommands } from './fight'
import { historyCommands } from './history'
import { houseRulesCommands } from './houseRules'
import { listsCommands } from './lists'
import { oddsCommands } from './odds'
import { partyCommands } from './party'
import { printCommands } from './print'
import { quickAttackCommands } from './quickAttack'
import { spellsCommands } from './spells'
import { windowsCommands } from './windows'

export const commands = {
  ...advancementCommands,
  ...backupsCommands,
  ...bestiaryCommands,
  ...calendarCommands,
  ...campaignCommands,
  ...chartsCommands,
  ...fightCommands,
  ...historyCommands,
  ...houseRulesCommands,
  ...listsCommands,
  ...oddsCommands,
  ...partyCommands,
  ...printCommands,
  ...quickAttackCommands,
  ...spellsCommands,
  ...windowsCommands
}

export type Commands = typeof commands
export type CommandName = keyof Commands
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>
export type OutputOf<Name extends CommandName> = Exclude<Commands[Name]['output'], undefined>
