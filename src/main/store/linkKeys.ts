import { findLinks, lastStep } from '@shared/prose/links'
import type { Collection, Stored } from './collection'
import { wordsOf } from './searchWords'

// The keys under which the index finds what links can reach, and what links to it. Part of the file format.

const MOST_WORDS = 6
const REMEMBERED_TEXTS = 50

/** As Obsidian does, links ignore letter case and heed accents. */
export const linkName = (name: string) => name.normalize('NFC').toLowerCase()

export const KEYS = {
  /** Reached by this name or path. Its kind and its path follow. */
  named: (name: string) => `=${linkName(name)}\t`,
  alias: (name: string) => `≈${linkName(name)}\t`,
  formerly: (name: string) => `~${linkName(name)}\t`,
  /** One of its names has these words, from the start of some word. */
  beginning: (words: readonly string[]) => `>${words.join(' ')}`,
  /** Its prose links to this name. The kind of the record follows. */
  mentions: (target: string) => `[${linkName(lastStep(target))}\t`
}

const mentioned = new Map<string, string[]>()

/** Every blow saves a fight and its characters, whose notes are as they were the time before. */
function mentionsIn(text: string): string[] {
  if (!text.includes('[')) return []
  const keys =
    mentioned.get(text) ?? findLinks(text).flatMap(({ target }) => (target ? KEYS.mentions(target) : []))
  if (mentioned.size >= REMEMBERED_TEXTS) mentioned.clear()
  mentioned.set(text, keys)
  return keys
}

export function proseOf<Item extends Stored>(
  of: Collection<Item>,
  item: Item
): [field: string, text: string][] {
  return (of.prose ?? []).map((field) => [field, String((item as Record<string, unknown>)[field] ?? '')])
}

export function linkKeysOf(of: Collection<Stored>, item: Stored): string[] {
  const mentions = proseOf(of, item).flatMap(([, text]) => mentionsIn(text).map((key) => key + of.kind))
  const path = of.linkedAs?.(item)
  if (path === undefined) return mentions
  const { aliases = [], former = [] } = of.alsoLinkedAs?.(item) ?? {}
  const beginnings = [lastStep(path), ...aliases].flatMap((name) => {
    const words = wordsOf(name).slice(0, MOST_WORDS)
    return words.map((_, at) => KEYS.beginning(words.slice(at)))
  })
  return [
    ...mentions,
    ...beginnings,
    ...[
      KEYS.named(path),
      KEYS.named(lastStep(path)),
      ...aliases.map(KEYS.alias),
      ...former.map(KEYS.formerly)
    ].map((key) => `${key}${of.kind}\t${path}`)
  ]
}
