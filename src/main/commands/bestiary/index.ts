import type { bestiaryCommands } from '@shared/bestiary/commands'
import { UNHURT } from '@shared/effects/health'
import { counted } from '@shared/words'
import { damageText, monsterProfile } from '../../rules/core/sheet'
import { readHitDice } from '../../rules/core/tables/hitDice'
import { average } from '../../rules/dice/notation'
import { suggestForMonster } from '../../rules/suggest/monsters'
import { monsters } from '../../store/kinds'
import type { Handlers } from '../context'
import { rulesOf } from '../houseRules/inCampaign'
import { readOffThread } from '../imports/offThread'
import { listsOf } from '../lists/inCampaign'
import { bestiaryEntry, findMonster } from './inCampaign'

export const bestiaryHandlers: Handlers<typeof bestiaryCommands> = {
  'bestiary.get': ({ campaign }, { key }) => findMonster(campaign, key) ?? null,

  'bestiary.save'({ campaign }, { id, statBlock }) {
    campaign.nameAction(id ? `Edit ${statBlock.name}` : `Add ${statBlock.name} to the bestiary`)
    if (!id) return bestiaryEntry(campaign.add(monsters, statBlock))
    campaign.save(monsters, { ...statBlock, id })
    return bestiaryEntry(campaign.get(monsters, id))
  },

  'bestiary.remove'({ campaign }, { id }) {
    campaign.nameAction(`Remove ${campaign.get(monsters, id).name} from the bestiary`)
    campaign.remove(monsters, id)
  },

  'bestiary.numbers'({ campaign }, { statBlock }) {
    const rules = rulesOf(campaign)
    const hpRolled =
      statBlock.hitPoints ?? Math.max(1, Math.ceil(average(readHitDice(statBlock.hitDice).dice)))
    const profile = monsterProfile(statBlock, { hpRolled, health: UNHURT }, rules, listsOf(campaign))
    const shown = rules.authors.flatMap(({ show }) => show?.monster?.(profile, statBlock, rules) ?? [])
    return {
      profile,
      damage: profile.attacks.slice(0, statBlock.attacks.length).map((attack) => damageText(attack, 'small')),
      numbers: shown.flatMap(({ numbers }) => numbers),
      warnings: shown.flatMap(({ warnings }) => warnings)
    }
  },

  'bestiary.suggestions': (_, { statBlock }) => suggestForMonster(statBlock),

  'bestiary.fileText': ({ jobs }, { job, ...file }) => readOffThread(jobs, job, 'monsterText', file),

  'bestiary.preview': ({ jobs }, { job, ...text }) => readOffThread(jobs, job, 'monsters', text),

  'bestiary.import'({ campaign }, { statBlocks }) {
    campaign.nameAction(`Import ${counted(statBlocks.length, 'monster')}`)
    return statBlocks.map((statBlock) => bestiaryEntry(campaign.add(monsters, statBlock)))
  }
}
