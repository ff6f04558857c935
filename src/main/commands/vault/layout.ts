import { posix } from 'node:path'
import { NOTE_NAME } from '@shared/vault/files'
import { pathOf, type Picture, placeOf, type WorldPage } from '@shared/world/pages'
import { canKeepSpelling, pathGiver, portableName, portablePath } from '../../formats/vault/paths'
import type { Campaign } from '../../store/campaign'
import { pages, pictures } from '../../store/kinds'

export interface Placed<Item> {
  item: Item
  path: string
}

/** The path that it came with, while it still lies there. */
function oldPath(item: WorldPage | Picture): string | undefined {
  if ('hash' in item) return pathOf(item)
  return item.source?.path.replace(NOTE_NAME, '') === pathOf(item) ? item.source.path : undefined
}

/** Where each page and picture lies in the DM's export. An import goes by it too, to know an export again. */
export function layoutOf(campaign: Campaign): { pages: Placed<WorldPage>[]; pictures: Placed<Picture>[] } {
  const [allPages, allPictures] = [campaign.all(pages), campaign.all(pictures)]
  const keepers = new Map<string, number>()
  for (const item of [...allPages, ...allPictures]) {
    const path = oldPath(item)
    if (path && canKeepSpelling(path) && !keepers.has(path)) keepers.set(path, item.id)
  }
  const oldFolders = new Set(['', ...[...keepers.keys()].map((path) => placeOf(path).folder)])
  const give = pathGiver(keepers.keys())

  function placed<Item extends WorldPage | Picture>(item: Item): Placed<Item> {
    const old = oldPath(item)
    if (old && keepers.get(old) === item.id) return { item, path: old }
    const ending = 'hash' in item ? posix.extname(item.title) : ''
    const stem = portableName(item.title.slice(0, item.title.length - ending.length))
    const folder = oldFolders.has(item.folder) ? item.folder : portablePath(item.folder)
    const title = `${stem}.${'hash' in item ? portableName(ending) : 'md'}`
    return { item, path: give(pathOf({ folder, title })) }
  }
  // A title that needs no change has the first claim to its name, since links use it.
  const isPlain = ({ title }: WorldPage) => Number(portableName(title) === title)
  const inOrder = allPages.toSorted((one, other) => isPlain(other) - isPlain(one))
  return { pages: inOrder.map(placed), pictures: allPictures.map(placed) }
}
