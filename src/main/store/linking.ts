import { posix } from 'node:path'
import { findLinks, lastStep, retargeted, UNLINKABLE } from '@shared/prose/links'
import { LINKED_KINDS, type LinkedKind, placeOf } from '@shared/world/pages'
import { capitalised } from '@shared/words'
import type { Collection, Stored } from './collection'
import type { Keyed } from './recordIndex'
import { KEYS, linkName, proseOf } from './linkKeys'

/** A record that a link reaches. */
export interface Reached {
  id: number
  kind: LinkedKind
  path: string
  /** It was reached by another name than its own. */
  byAlias?: boolean
}

/** What linking needs of the campaign's records. */
export interface Linkable {
  keyed(prefix: string): Keyed[]
  itemAt(id: number): [Collection<Stored>, Stored]
  save(of: Collection<Stored>, item: Stored): void
}

function reachedBy({ id, rest }: Keyed): Reached {
  const [kind, ...path] = rest.split('\t')
  return { id, kind: kind as LinkedKind, path: path.join('\t') }
}

const depthOf = (path: string) => path.split('/').length

/** A page before anything else, the one nearest the top, and of fights that share a name the latest. */
function byPrecedence(one: Reached, other: Reached): number {
  return (
    LINKED_KINDS.indexOf(one.kind) - LINKED_KINDS.indexOf(other.kind) ||
    depthOf(one.path) - depthOf(other.path) ||
    (one.kind === 'fight' ? other.id - one.id : one.id - other.id)
  )
}

/** "Monster/Goblin" is the monster, even if a page is called Goblin. */
export const withKind = (kind: LinkedKind, path: string) => `${capitalised(kind)}/${path}`

/** Finds where links lead. It remembers its answers, so make a new one after any change. */
export class LinkFinder {
  private readonly known = new Map<string, Reached[]>()

  constructor(private readonly records: Pick<Linkable, 'keyed'>) {}

  /** `folder` is that of the page which the link is on. */
  find(target: string, folder = '', inHistory = false): Reached | undefined {
    if (!target) return undefined
    const fromHere = posix.join(folder, target)
    if (/^\.\.?\//.test(target)) return this.exactly(fromHere)
    const wanted = linkName(target.replace(/^\//, ''))
    const named = () => this.under(KEYS.named(lastStep(wanted)))
    const found = target.includes('/')
      ? (this.exactly(wanted) ??
        this.exactly(fromHere) ??
        named().find(({ kind, path }) => `/${linkName(withKind(kind, path))}`.endsWith(`/${wanted}`)))
      : named()[0]
    if (found?.kind === 'page') return found
    const [alias] = this.under(KEYS.alias(wanted))
    if (found && alias?.kind !== 'page') return found
    const other = alias ?? (inHistory ? this.under(KEYS.formerly(lastStep(wanted)))[0] : undefined)
    return other && { ...other, byAlias: true }
  }

  /** The shortest target that reaches it. */
  targetOf({ id, kind, path }: Reached): string | undefined {
    const targets = [lastStep(path), path, withKind(kind, path)]
    return UNLINKABLE.test(path) ? undefined : targets.find((target) => this.find(target)?.id === id)
  }

  private exactly(path: string): Reached | undefined {
    return this.under(KEYS.named(path)).find((one) => linkName(one.path) === linkName(path))
  }

  private under(key: string): Reached[] {
    const found = this.known.get(key) ?? this.records.keyed(key).map(reachedBy).sort(byPrecedence)
    this.known.set(key, found)
    return found
  }
}

export const folderOf = (of: Collection<Stored>, item: Stored) =>
  of.kind === 'page' ? placeOf(of.linkedAs?.(item) ?? '').folder : ''

/** Runs `move`, which gives a record another path, and rewrites each link that would no longer lead where it did. */
export function keepingLinks(
  records: Linkable,
  moved: { id: number; from: string; to: string },
  move: () => void
): void {
  const mentioning = [moved.from, moved.to].flatMap((path) => records.keyed(KEYS.mentions(path)))
  const sources = new Set([moved.id, ...mentioning.map(({ id }) => id)])
  const before = new LinkFinder(records)
  const led = [...sources].map((id) => {
    const [of, item] = records.itemAt(id)
    const targets = proseOf(of, item).flatMap(([, text]) => findLinks(text).map(({ target }) => target))
    return { id, to: new Map(targets.map((target) => [target, before.find(target, folderOf(of, item))])) }
  })
  move()
  const after = new LinkFinder(records)
  for (const { id, to } of led) {
    const [of, item] = records.itemAt(id)
    const rewritten = proseOf(of, item).map(([field, text]) => {
      const moves = findLinks(text).flatMap((link) => {
        const was = to.get(link.target)
        if (!was) return []
        const path = was.id === moved.id ? moved.to : was.path
        const respelt = !was.byAlias && lastStep(path) !== lastStep(was.path)
        if (!respelt && after.find(link.target, folderOf(of, item))?.id === was.id) return []
        const target = after.targetOf({ ...was, path })
        // A link that was written as a path stays one, as other programs may need it whole.
        const whole = link.target.includes('/') && (was.kind === 'page' || was.kind === 'picture')
        return target ? { link, target: whole && after.find(path)?.id === was.id ? path : target } : []
      })
      return [field, retargeted(text, moves)]
    })
    records.save(of, { ...item, ...Object.fromEntries(rewritten) })
  }
}
