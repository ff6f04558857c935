import type { bestiaryCommands } from '@shared/commands/bestiary'
import { type BestiaryEntry, type Monster, ownMonsterKey } from '@shared/monsters'
import { builtInBestiary } from '../builtins/bestiary'
import type { Campaign } from '../store/campaign'
import { monsters } from '../store/collections'
import type { Handlers } from './context'

function entryOf({ id, ...statBlock }: Monster): BestiaryEntry {
  return { key: ownMonsterKey(id), id, statBlock }
}

export function bestiaryOf(campaign: Campaign): BestiaryEntry[] {
  return [...campaign.all(monsters).map(entryOf), ...builtInBestiary].sort((a, b) =>
    a.statBlock.name.localeCompare(b.statBlock.name)
  )
}

export const bestiaryHandlers: Handlers<typeof bestiaryCommands> = {
  'bestiary.list': ({ campaign }) => bestiaryOf(campaign),

  'bestiary.save'({ campaign }, { id, statBlock }) {
    campaign.nameAction(id ? `Edit ${statBlock.name}` : `Add ${statBlock.name} to the bestiary`)
    if (!id) return entryOf(campaign.add(monsters, statBlock))
    campaign.save(monsters, { ...statBlock, id })
    return entryOf(campaign.get(monsters, id))
  },

  'bestiary.remove'({ campaign }, { id }) {
    campaign.nameAction(`Remove ${campaign.get(monsters, id).name} from the bestiary`)
    campaign.remove(monsters, id)
  }
}
