import type { PageList } from '@shared/world/commands'
import { pathOf } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { pages } from '../../store/kinds'
import { LISTS } from '../../store/pageKeys'

const MOST_TAGS = 500

/** The different first parts of the keys that begin so. It leaps over each, however many pages share it. */
function distinct(
  campaign: Campaign,
  prefix: string,
  limit: number,
  partOf: (rest: string) => string
): string[] {
  const found: string[] = []
  while (found.length < limit) {
    const [next] = campaign.keyed(prefix, 1, found.at(-1))
    if (!next) break
    found.push(partOf(next.rest))
  }
  return found
}

export function tagsInUse(campaign: Campaign): string[] {
  return distinct(campaign, LISTS.tags, MOST_TAGS, (rest) => rest.replace(/\t.*/s, '\t')).map((tag) =>
    tag.trimEnd()
  )
}

export function pageList(campaign: Campaign, list: string, limit: number): PageList {
  const keyed = campaign.keyed(list, limit + 1)
  const rows = keyed.slice(0, limit).flatMap(({ id }) => campaign.listedAs(pages, id) ?? [])
  return {
    folders: [],
    pages: rows.map(({ id, name, summary }) => ({ id, title: name, ...summary })),
    more: keyed.length > limit
  }
}

export function folderList(campaign: Campaign, folder: string, limit: number): PageList {
  const folders = distinct(campaign, LISTS.subfolders(folder), limit + 1, (rest) => rest)
  const list = pageList(campaign, LISTS.folder(folder), limit)
  return {
    ...list,
    folders: folders.slice(0, limit).map((rest) => rest.split('\t')[1] ?? ''),
    more: list.more || folders.length > limit
  }
}

/** The first page of a folder, or else of its first folder. */
export function firstPageIn(campaign: Campaign, folder: string): number | null {
  const {
    pages: [page],
    folders: [title]
  } = folderList(campaign, folder, 1)
  return page?.id ?? (title ? firstPageIn(campaign, pathOf({ folder, title })) : null)
}
