import type { Commands } from '@shared/commands'
import type { Handlers } from './context'
import { advancementHandlers } from './advancement'
import { backupsHandlers } from './backups'
import { bestiaryHandlers } from './bestiary'
import { calendarHandlers } from './calendar'
import { campaignHandlers } from './campaign'
import { catalogueHandlers } from './catalogue'
import { chartsHandlers } from './charts'
import { editsHandlers } from './edits'
import { encountersHandlers } from './encounters'
import { exploreHandlers } from './explore'
import { fightHandlers } from './fight'
import { historyHandlers } from './history'
import { ownRulesHandlers } from './ownRules'
import { countHandlers } from './ownRules/counts'
import { ruleFileHandlers } from './ownRules/files'
import { houseRulesHandlers } from './houseRules'
import { ledgerHandlers } from './ledger'
import { listsHandlers } from './lists'
import { ruleTablesHandlers } from './ruleTables'
import { lootHandlers } from './loot'
import { movingInHandlers } from './movingIn'
import { oddsHandlers } from './odds'
import { partyHandlers } from './party'
import { printHandlers } from './print'
import { quickAttackHandlers } from './quickAttack'
import { recapHandlers } from './recap'
import { rollsHandlers } from './rolls'
import { roomsHandlers } from './rooms'
import { sampleHandlers } from './sample'
import { spellsHandlers } from './spells'
import { travelHandlers } from './travel'
import { treasureHandlers } from './treasure'
import { tryingHandlers } from './trying'
import { vaultHandlers } from './vault'
import { worldHandlers } from './world'
import { playerHandlers } from './player'

export const handlers: Handlers<Commands> = {
  ...advancementHandlers,
  ...backupsHandlers,
  ...bestiaryHandlers,
  ...calendarHandlers,
  ...campaignHandlers,
  ...catalogueHandlers,
  ...chartsHandlers,
  ...editsHandlers,
  ...encountersHandlers,
  ...exploreHandlers,
  ...fightHandlers,
  ...historyHandlers,
  ...houseRulesHandlers,
  ...countHandlers,
  ...ruleFileHandlers,
  ...ownRulesHandlers,
  ...ledgerHandlers,
  ...listsHandlers,
  ...ruleTablesHandlers,
  ...lootHandlers,
  ...movingInHandlers,
  ...oddsHandlers,
  ...partyHandlers,
  ...printHandlers,
  ...quickAttackHandlers,
  ...recapHandlers,
  ...rollsHandlers,
  ...roomsHandlers,
  ...sampleHandlers(() => handlers),
  ...spellsHandlers,
  ...travelHandlers,
  ...treasureHandlers,
  ...tryingHandlers,
  ...vaultHandlers,
  ...worldHandlers,
  ...playerHandlers
}
