import { factsOf } from '@shared/world/frontMatter'
import type { PageFacts, PageKind, WorldPage } from '@shared/world/pages'
import { folded } from '@shared/words'

// The keys under which pages are listed, each followed by the page's place in that list. Part of the file format.

export const LISTS = {
  subfolders: (folder: string) => `/${folder}\t/`,
  folder: (folder: string) => `/${folder}\t:`,
  kind: (kind: PageKind) => `@${kind}\t`,
  tags: '#',
  tag: (tag: string) => `#${tag.toLowerCase()}\t`,
  openQuests: '@open\t'
}

const REMEMBERED = 200
const known = new Map<string, { folder: string; facts: PageFacts }>()

/** One save asks several times, of the record and of its row, and YAML is slow to read. */
export function pageFacts({ text, folder }: Pick<WorldPage, 'text' | 'folder'>): PageFacts {
  const last = known.get(text)
  if (last?.folder === folder) return last.facts
  const facts = factsOf({ text, folder })
  if (known.size >= REMEMBERED) known.clear()
  known.set(text, { folder, facts })
  return facts
}

/** "Room 2" comes before "Room 10". */
const placeInList = (name: string) => folded(name).replace(/\d+/g, (digits) => digits.padStart(8, '0'))

export function pageKeys(page: WorldPage): string[] {
  const { kind, status, tags } = pageFacts(page)
  const steps = page.folder ? page.folder.split('/') : []
  const lists = [
    LISTS.folder(page.folder),
    LISTS.kind(kind),
    ...tags.map(LISTS.tag),
    ...(kind === 'quest' && status === 'open' ? [LISTS.openQuests] : [])
  ]
  return [
    ...lists.map((list) => list + placeInList(page.title)),
    ...steps.map(
      (step, at) => `${LISTS.subfolders(steps.slice(0, at).join('/'))}${placeInList(step)}\t${step}\t`
    )
  ]
}
