import type { HouseRules, ReferenceTable, RuleSwitch } from '@shared/houseRules/houseRules'
import type { Lists } from '@shared/lists/lists'
import type { EditedTables } from '@shared/ruleTables/ruleTables'
import type { BlowSteps } from './combat/blow/steps'
import type { MagicSteps } from './combat/magic/steps'
import type { ThrowSteps } from './combat/throwSteps'
import type { RoundSteps } from './combat/round/steps'
import type { GrowthSteps } from './core/growth/steps'
import type { SheetSteps } from './core/sheet/steps'
import type { Counter, Status } from './core/counters'
import type { OwnRules } from './ownRules/compile'
import type { Rows, RuleTable } from './ruleTables/ruleTable'
import type { LifeSteps } from './scene/life'
import type { ShowSteps } from './scene/showing'
import type { Combatant } from '@shared/fight/fights'
import type { Scene } from './scene/scene'

/** What the core knows of a counter of one of the DM's own rules. */
export interface OwnCounter {
  shown: boolean
  of: 'creature' | 'weapon' | 'party'
  startsAt(scene: Scene, owner?: Combatant): number
}

/** One system of house rules: its switches, and what it plugs into each named step. */
export interface Author {
  id: string
  name: string
  credit: string
  switches: readonly RuleSwitch[]
  counters?: readonly Counter[]
  statuses?: readonly Status[]
  sheet?: SheetSteps
  growth?: GrowthSteps
  round?: RoundSteps
  blow?: BlowSteps
  throws?: ThrowSteps
  magic?: MagicSteps
  life?: LifeSteps
  show?: ShowSteps

  /** The author's tables for the parts that are in force. */
  tables?(rules: Rules, lists: Lists): ReferenceTable[]
}

/** The rules in force. */
export interface Rules {
  choices: HouseRules
  editedTables: EditedTables
  /** The DM's own rules that are on. They are also the last of `authors`. */
  own: OwnRules
  authors: readonly Author[]
  /** Those authors' `life` and `throws` steps, which are looked for at every happening and every roll. */
  life: readonly LifeSteps[]
  throws: readonly ThrowSteps[]
  /** False too when the part that it needs is off. */
  on(rule: RuleSwitch & { preset: boolean }): boolean
  number(rule: RuleSwitch & { preset: number }): number
  choice(rule: RuleSwitch & { preset: string }): string
  /** The table as the DM has it. */
  rows<Row extends object>(table: RuleTable<Row>): Rows<Row>
}
