import { type Lists, listsSchema, mergedLists } from '@shared/lists'
import { builtInLists } from '../../builtins/lists'
import type { Campaign } from '../../store/campaign'
import { single } from '../../store/collection'

/** The campaign's own entries. One with a built-in entry's name takes its place. */
export const ownLists = single('lists', listsSchema)

const known = new WeakMap<Lists, Lists>()

/** The same object until a list changes, so that what is derived from it can be remembered. */
export function listsOf(campaign: Campaign): Lists {
  const own = campaign.read(ownLists)
  const lists = known.get(own) ?? mergedLists(builtInLists, own)
  known.set(own, lists)
  return lists
}
