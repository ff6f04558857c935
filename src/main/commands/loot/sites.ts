import { Refusal } from '@shared/errors'
import type { EntryDetail } from '@shared/history/history'
import type { HoardView, Site } from '@shared/loot/loot'
import type { Hoard } from '@shared/treasure/holders'
import { nameForPlayers, type Thing } from '@shared/treasure/things'
import type { Campaign } from '../../store/campaign'
import { fights, hoardedThings, hoards, pages } from '../../store/kinds'
import { thingsOf } from '../holders/holders'
import { unfoundAt } from '../holders/unfound'

export function findSite(campaign: Campaign, id: number): Site | null {
  const [fight, hoard] = [campaign.find(fights, id), campaign.find(hoards, id)]
  if (fight) return { id, kind: 'fight', name: fight.name }
  if (hoard?.kind === 'hoard') return { id, kind: 'hoard', name: hoard.name }
  const page = campaign.listedAs(pages, id)
  return page ? { id, kind: 'page', name: page.name } : null
}

export function siteOf(campaign: Campaign, id: number): Site {
  const site = findSite(campaign, id)
  if (!site) throw new Refusal('not-found', 'That treasure is no longer there to be found.')
  return site
}

export function unfoundHoard(campaign: Campaign, id: number): Hoard {
  if (siteOf(campaign, id).kind !== 'hoard') throw new Refusal('invalid', 'That is not a hoard.')
  return campaign.get(hoards, id)
}

export const hoardsOf = (campaign: Campaign, { id, kind }: Site): Hoard[] =>
  kind === 'hoard' ? [campaign.get(hoards, id)] : unfoundAt(campaign, id)

export function removeHoard(campaign: Campaign, id: number): void {
  for (const held of campaign.within(hoardedThings, id)) campaign.remove(hoardedThings, held.id)
  campaign.remove(hoards, id)
}

export const disguiseOf = (thing: Thing): string | null => (thing.identified ? null : nameForPlayers(thing))

export function hoardView(campaign: Campaign, { id, name, atId, coins }: Hoard): HoardView {
  const things = thingsOf(campaign, id)
    .filter(({ inside }) => inside === null)
    .map((thing) => ({
      id: thing.id,
      name: thing.name,
      count: thing.count,
      value: thing.value,
      looksLike: disguiseOf(thing)
    }))
  return { id, name, liesAt: atId === null ? null : findSite(campaign, atId), coins, things }
}

/** What is done to a hoard is set-up, which the players' history never tells. */
export function logUnseen(campaign: Campaign, summary: string, detail?: EntryDetail): void {
  campaign.log({ kind: 'setup', summary, detail })
}

/** "The treasure of the fight with the goblins" */
export const treasureOf = (name: string): string => `The treasure of ${name.replace(/^The /, 'the ')}`
