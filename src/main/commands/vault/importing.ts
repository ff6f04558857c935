import type { VaultImported } from '@shared/vault/commands'
import { NOTE_NAME } from '@shared/vault/files'
import { placeOf } from '@shared/world/pages'
import { stagedPicture, type Vault } from '../../formats/vault/staging'
import type { Campaign } from '../../store/campaign'
import { pages, pictures } from '../../store/kinds'
import { LinkFinder } from '../../store/linking'
import { planOf, reportOf } from './plan'

function resolvedIn(campaign: Campaign, { notes }: Vault): number {
  const finder = new LinkFinder(campaign)
  return notes.reduce((sum, { path, targets }) => {
    const { folder } = placeOf(path)
    return sum + targets.filter((target) => finder.find(target, folder)?.kind === 'page').length
  }, 0)
}

/** One action, and so one step of undo. A vault that brings nothing new leaves none. */
export function importVault(
  campaign: Campaign,
  { stage, vault }: { stage: string; vault: Vault },
  takesTheirs: (id: number) => boolean
): VaultImported {
  return campaign.act(() => {
    campaign.nameAction('Import a vault')
    const plan = planOf(campaign, vault, takesTheirs)
    for (const { note, page, fate } of plan.notes) {
      const { path, text, fingerprint, base64 } = note
      const source = { path, fingerprint, ...(base64 && { base64 }) }
      if (fate === 'added') campaign.add(pages, { ...placeOf(path.replace(NOTE_NAME, '')), text, source })
      if (fate === 'updated') campaign.save(pages, { ...page, text, source })
    }
    for (const { path, hash, replaces } of plan.pictures) {
      campaign.pictureBytes.put(stagedPicture(stage, hash))
      if (replaces) campaign.save(pictures, { ...replaces, hash })
      else campaign.add(pictures, { ...placeOf(path), hash })
    }
    return { ...reportOf(vault, plan), resolved: resolvedIn(campaign, vault) }
  })
}
