import { type BestiaryEntry, type Monster, ownMonsterKey } from '@shared/monsters'
import { builtInBestiary } from '../../builtins/bestiary'
import type { Campaign } from '../../store/campaign'
import { monsters } from '../../store/collections'

export function entryOf({ id, ...statBlock }: Monster): BestiaryEntry {
  return { key: ownMonsterKey(id), id, statBlock }
}

export function bestiaryOf(campaign: Campaign): BestiaryEntry[] {
  return [...campaign.all(monsters).map(entryOf), ...builtInBestiary].sort((a, b) =>
    a.statBlock.name.localeCompare(b.statBlock.name)
  )
}
