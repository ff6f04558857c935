import type { EntryDraft } from '@shared/history/history'
import type { Holder } from '@shared/treasure/holders'
import { countedName, nameForPlayers, type Thing, weightWords } from '@shared/treasure/things'
import { isOverfull, type Moved } from '@shared/treasure/views'
import { counted } from '@shared/words'
import type { Campaign } from '../../store/campaign'
import { hoards } from '../../store/kinds'
import { holderOf } from '../holders/holders'
import { thingWords } from '../holders/moving'
import { concerning } from '../holders/paying'
import { loadOf, thingRows } from './views'

const MOST_LISTED = 50

/** "a backpack (with 3 things inside)". */
export function withContents(things: readonly Thing[]): string {
  const ids = new Set(things.map(({ id }) => id))
  const inner = things.filter(({ inside }) => inside !== null && ids.has(inside)).length
  return thingWords(things) + (inner > 0 ? ` (with ${counted(inner, 'thing')} inside)` : '')
}

/** What a place or a mount has, the party has put there. */
export const agentOf = ({ kind, name }: Holder): string => (kind === 'character' ? name : 'The party')

/** " at The Boar", " on Mule", or nothing for one who holds things in person. */
export function whereAt({ kind, name }: Holder): string {
  return kind === 'store' ? ` at ${name}` : kind === 'mount' ? ` on ${name}` : ''
}

/**
 * The players may read the sentence and the list under it, but never the footnote, which therefore has the true
 * names and the hoard's. What happens within an unfound hoard is only set-up.
 */
export function entryAbout(
  summary: string,
  things: readonly Thing[],
  [holder, other = null]: [Holder, (Holder | null)?],
  pageIds: readonly number[] = []
): EntryDraft {
  const holders = other ? [holder, other] : [holder]
  const unfound = holders.filter(({ kind }) => kind === 'hoard')
  const listed = things.slice(0, MOST_LISTED)
  const secrets = [...unfound, ...listed.filter(({ identified }) => !identified)].map(({ name }) => name)
  const detail = {
    ...(secrets.length > 0 && { footnote: secrets.join(' · ') }),
    ...(things.length > 1 && {
      effects: listed.map((thing) => countedName(thing.count, nameForPlayers(thing)))
    })
  }
  return {
    kind: unfound.length === holders.length ? 'setup' : 'treasure',
    summary,
    ...concerning(holder, other, pageIds),
    ...(Object.keys(detail).length > 0 && { detail })
  }
}

/** Of the holder, and of the containers round one of its things. */
function overload(campaign: Campaign, holderId: number, id: string | null): string | undefined {
  const holder = holderOf(campaign, holderId)
  const carries = campaign.find(hoards, holderId)?.carries ?? Infinity
  const load = carries < Infinity ? loadOf(campaign, holder) : 0
  if (load > carries) return `${holder.name} has ${weightWords(load)}, and can carry ${weightWords(carries)}.`
  if (id === null) return undefined
  const rows = new Map(thingRows(campaign, holderId).map((row) => [row.thing.id, row]))
  for (let row = rows.get(id); row?.depth;) {
    row = rows.get(row.thing.inside ?? '')
    if (row && isOverfull(row))
      return `${row.thing.name} has ${weightWords(row.contents.weight)} in it, and holds ${weightWords(row.thing.container?.holds ?? 0)}.`
  }
  return undefined
}

/** `loaded` is whoever has more to carry now. */
export function moved(
  campaign: Campaign,
  said: string,
  id: string | null,
  loaded?: [number, string | null]
): Moved {
  const warning = loaded && overload(campaign, ...loaded)
  return { id, said, ...(warning && { warning }) }
}
