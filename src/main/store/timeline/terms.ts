import type { Entry, HistoryFilter, Who } from '@shared/history/history'
import { folded } from '@shared/words'
import { wordsOf } from '../searchWords'

// These terms are part of the file format: the index forgets an entry by being given them again.
const LONGEST_WORD = 24

export function foeOf(who: Who | undefined): string | undefined {
  if (who?.side === 'party') return undefined
  return who?.monster ?? (who?.side === 'foes' ? who.name : undefined)
}

const foeTerm = (name: string) => `§m${Buffer.from(folded(name)).toString('hex')}`

function textOf({ summary, actor, target, note, detail = {} }: Entry): string {
  const readings = detail.readings?.filter(({ unused }) => !unused).map(({ text }) => text) ?? []
  const lines = [...readings, ...(detail.effects ?? []), ...(detail.overruled ?? [])]
  return [
    summary,
    actor?.name,
    target?.name,
    note,
    detail.badge,
    detail.footnote,
    detail.text,
    ...lines
  ].join(' ')
}

/** As corrected. Being undone makes no difference, since undo leaves the index alone. */
function isHighlight(entry: Entry): boolean {
  const { kind, starred, correction } = entry
  if (correction?.facts === null) return starred === true
  const { result, killed } = correction?.facts ?? entry
  if (starred || killed || result === 'critical' || result === 'fumble') return true
  return ['session', 'note', 'fight', 'advancement', 'time', 'world'].includes(kind)
}

/** Every beginning of every word, and a term for each filter that the entry passes. */
export function termsOf(entry: Entry): Set<string> {
  const terms = filterTermsOf(entry)
  for (const word of new Set(wordsOf(textOf(entry)))) {
    let beginning = ''
    for (const letter of [...word].slice(0, LONGEST_WORD)) terms.add((beginning += letter))
  }
  return terms
}

export const isFilterTerm = (term: string) => term.startsWith('§')

/** These need none of its detail. */
export function filterTermsOf(entry: Entry): Set<string> {
  const terms = new Set([`§k${entry.kind}`])
  for (const id of [entry.actor?.characterId, entry.target?.characterId, ...(entry.characterIds ?? [])])
    if (id) terms.add(`§c${id}`)
  for (const foe of [foeOf(entry.actor), foeOf(entry.target)]) if (foe) terms.add(foeTerm(foe))
  if (entry.gameSessionId) terms.add(`§g${entry.gameSessionId}`)
  if (entry.fightId) terms.add(`§f${entry.fightId}`)
  for (const id of entry.pageIds ?? []) terms.add(`§p${id}`)
  if (entry.starred) terms.add('§s')
  if (isHighlight(entry)) terms.add('§h')
  return terms
}

/** An entry matches when it has one term of every group. */
export type Wanted = string[][]

export function wantedBy(filter: HistoryFilter): Wanted {
  const words = wordsOf(filter.text ?? '').map((word) => [...word].slice(0, LONGEST_WORD).join(''))
  const filters = [
    filter.fightId && `§f${filter.fightId}`,
    filter.gameSessionId && `§g${filter.gameSessionId}`,
    filter.characterId && `§c${filter.characterId}`,
    filter.pageId && `§p${filter.pageId}`,
    filter.foe && foeTerm(filter.foe),
    filter.starred && '§s',
    filter.highlights && '§h'
  ]
  const groups = [...new Set([...filters, ...words])].flatMap((term) => (term ? [[term]] : []))
  return filter.kinds?.length ? [...groups, filter.kinds.map((kind) => `§k${kind}`)] : groups
}
