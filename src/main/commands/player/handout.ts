import { createHash } from 'node:crypto'
import { z } from 'zod'
import { Refusal } from '@shared/errors'
import { type Handout, type Shown, shownSchema } from '@shared/player/playerView'
import { RECAP_TITLE } from '@shared/recap/recap'
import type { Picture } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { single } from '../../store/collection'
import { corrections, pages, pictures, recaps } from '../../store/kinds'
import { HISTORY } from '../../store/watch'
import { forPlayers, pageForPlayers, type PlayersProse, portraitOf } from '../world/forPlayers'
import { pictureAddress } from '../world/pictures'

/** Outside undo, so that undoing a blow never brings a picture back. */
const playerScreen = single('player screen', z.object({ shown: shownSchema.nullable().default(null) }))

type Content = PlayersProse & { title: string; portrait?: Picture }

function contentOf(campaign: Campaign, { kind, id }: Shown): Content | undefined {
  if (kind === 'picture') {
    const portrait = campaign.find(pictures, id)
    return portrait && { title: '', text: '', pictures: new Map(), portrait }
  }
  if (kind === 'recap') {
    const recap = campaign.find(recaps, id)
    return recap && { title: RECAP_TITLE, ...forPlayers(campaign, recap.text) }
  }
  const page = campaign.find(pages, id)
  const prose = page && pageForPlayers(campaign, page)
  return prose ? { title: page.title, ...prose, portrait: portraitOf(campaign, page) } : undefined
}

function judged(campaign: Campaign): { shown: Shown; content: Content; key: string } | undefined {
  const { shown } = campaign.preference(playerScreen)
  const content = shown && contentOf(campaign, shown)
  if (!content) return undefined
  const seen = JSON.stringify([content.title, content.text, content.portrait?.hash])
  return { shown, content, key: createHash('sha256').update(seen).digest('hex').slice(0, 16) }
}

/** Of the history, only whom the party has met bears on a handout, so a blow does not have it judged again. */
function stampOf(campaign: Campaign, parts: readonly string[]): string {
  for (const part of parts) campaign.watch.read(part)
  const meetings = () => campaign.history.page({ kinds: ['world'] }, { limit: 1 }, { brief: true }).entries[0]?.id
  return parts.map((part) => (part === HISTORY ? meetings() : campaign.watch.versionOf(part))).join()
}

const last = new WeakMap<Campaign, { value: ReturnType<typeof judged>; parts: string[]; stamp: string }>()

/** Nothing once it is deleted, or is a page that is no longer known. */
export function onShow(campaign: Campaign): ReturnType<typeof judged> {
  const known = last.get(campaign)
  if (known && known.stamp === stampOf(campaign, known.parts)) return known.value
  const { value, parts } = campaign.watch.readBy(() => judged(campaign))
  if (parts.includes(HISTORY)) parts.push(corrections.kind)
  last.set(campaign, { value, parts, stamp: stampOf(campaign, parts) })
  return value
}

export function handoutOf(campaign: Campaign): Handout | null {
  const content = onShow(campaign)?.content
  if (!content) return null
  return {
    title: content.title,
    text: content.text,
    portrait: content.portrait ? pictureAddress(campaign, content.portrait) : null,
    pictures: [...content.pictures].map(([name, picture]) => [name, pictureAddress(campaign, picture) ?? ''])
  }
}

export function show(campaign: Campaign, shown: Shown | null): void {
  if (shown && !contentOf(campaign, shown)) {
    const page = shown.kind === 'page' && campaign.find(pages, shown.id)
    throw page
      ? new Refusal('refused', `${page.title} is not known to the players. Mark it as known to show it.`)
      : new Refusal('not-found', `That ${shown.kind} is no longer in the campaign.`)
  }
  campaign.prefer(playerScreen, { shown })
}
