import { findLinks, lastStep, PICTURE_NAME } from '@shared/prose/links'
import { partsOf } from '@shared/prose/parts'
import { withoutSecrets } from '@shared/prose/secrets'
import type { Way } from '@shared/rooms/commands'
import type { WorldPage } from '@shared/world/pages'
import { numberBefore } from '../../rules/rooms/namedCreatures'
import type { Campaign } from '../../store/campaign'
import { pages } from '../../store/kinds'
import { linkName } from '../../store/linkKeys'
import { pageFacts } from '../../store/pageKeys'
import { destinationFinder, lastMeeting } from '../world/inCampaign'

const MOST_WAYS = 60
const MOST_LINKS_READ = 1000

/** A vault's rooms often have no kind, so any plain note may be one. */
const mayBePlace = (page: WorldPage) => ['place', 'note'].includes(pageFacts(page).kind)

/** A plain note is taken for a place if it lies beside one, or is linked from another plain note. */
const seemsPlace = (page: WorldPage, from: WorldPage) =>
  pageFacts(page).kind === 'place' ||
  pageFacts(from).kind === 'note' ||
  (page.folder !== '' && page.folder === from.folder)

/** The places that its text links to, and the pages that are not yet written, in the order of the text. Mere notes come last. */
export function waysFrom(campaign: Campaign, from: WorldPage): Way[] {
  const find = destinationFinder(campaign)
  const { body } = partsOf(from.text)
  const open = new Set(findLinks(withoutSecrets(body)).map(({ target }) => target))
  const ways = new Map<number | string, Way>()
  for (const { target, label, embed, start } of findLinks(body).slice(0, MOST_LINKS_READ)) {
    if (!target || embed || PICTURE_NAME.test(target)) continue
    const reached = find(target, from.folder)
    const page = reached?.kind === 'page' ? campaign.get(pages, Number(reached.key)) : undefined
    if (reached && (!page || page.id === from.id || !mayBePlace(page))) continue
    // "2d4 [[Grue]]" is a creature that the bestiary lacks.
    if (!page && numberBefore(body.slice(0, start))?.includes('d')) continue
    const key = page?.id ?? linkName(target)
    const title = page?.title ?? lastStep(target)
    const visited = page !== undefined && lastMeeting(campaign, page.id) !== undefined
    const way = ways.get(key) ?? {
      pageId: page?.id ?? null,
      title,
      target,
      label: linkName(label) === linkName(title) ? '' : label,
      visited,
      note: page !== undefined && !visited && !seemsPlace(page, from),
      secret: true
    }
    ways.set(key, { ...way, secret: way.secret && !open.has(target) })
    if (ways.size === MOST_WAYS) break
  }
  return [...ways.values()].sort((a, b) => Number(a.note) - Number(b.note))
}
