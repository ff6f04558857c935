import { findLinks, lastStep, UNLINKABLE } from '@shared/prose/links'
import { headingsIn, partsOf } from '@shared/prose/parts'
import type { Completion, Finding } from '@shared/world/commands'
import { type LinkedKind, PAGE_KIND_NAMES } from '@shared/world/pages'
import { capitalised, searchable } from '@shared/words'
import type { Campaign } from '../../store/campaign'
import { pages } from '../../store/kinds'
import { KEYS } from '../../store/linkKeys'
import { LinkFinder, withKind } from '../../store/linking'
import { rankIfFound } from '../../store/listFilter'
import { pageFacts } from '../../store/pageKeys'
import { wordsOf } from '../../store/searchWords'
import { BUILT_IN, destinationOf } from './inCampaign'
import { sentenceAt } from './mentions'

const MOST = { named: 12, mentioning: 12, builtIn: 6, entries: 6 }

const beginsWith = (name: string, words: string[]) =>
  ` ${wordsOf(name).join(' ')}`.includes(` ${words.join(' ')}`)

function namedBy(campaign: Campaign, text: string, limit: number): number[] {
  return [...new Set(campaign.keyed(KEYS.beginning(wordsOf(text)), limit).map(({ id }) => id))]
}

/** The sentence in which the longest of the words is first found. */
function sentenceWith(texts: readonly string[], typed: string): string {
  const [longest = ''] = wordsOf(typed).sort((a, b) => b.length - a.length)
  for (const text of texts)
    for (const { 0: word, index: start } of text.matchAll(/[\p{L}\p{M}\p{N}]+/gu))
      if (searchable(word).startsWith(longest)) {
        const link = findLinks(text).find((one) => one.start <= start && start < one.end)
        return sentenceAt(text, link ?? { start, end: start + word.length })
      }
  return ''
}

/** What is named by the text, and then what holds its words: records, built-in ones, and the history. */
export function search(campaign: Campaign, text: string, pagesOnly: boolean): Finding[] {
  if (wordsOf(text).length === 0) return []
  const wider = pagesOnly ? 4 : 1
  const named = namedBy(campaign, text, MOST.named * wider)
  const records = [...new Set([...named, ...campaign.search(text, MOST.mentioning * wider)])].flatMap(
    (id) => {
      const [of, item] = campaign.itemAt(id)
      const isShown = pagesOnly ? of.kind === pages.kind : (of.linkedAs || of.prose) && of.listing
      if (!isShown) return []
      const words = named.includes(id)
        ? (campaign.find(pages, id)?.folder ?? '')
        : sentenceWith(of.listing?.(item).text ?? [], text)
      return { ...destinationOf(campaign, id), words }
    }
  )
  if (pagesOnly) return records
  const builtIn = BUILT_IN.filter((listing) => rankIfFound(listing, { text, within: 'mention' }))
    .slice(0, MOST.builtIn)
    .map(({ kind, key, name, text: texts = [] }) => ({ kind, key, name, words: sentenceWith(texts, text) }))
  const entries = campaign.history
    .page({ text }, { limit: MOST.entries })
    // A journal is found as its game session.
    .entries.filter(({ kind }) => kind !== 'session')
    .map(({ id, summary, note = '', detail = {} }): Finding => {
      const texts = [note, detail.text ?? '', ...(detail.readings ?? []).map((reading) => reading.text)]
      return {
        kind: 'entry',
        key: String(id),
        name: sentenceAt(summary, { start: 0, end: summary.length }),
        words: sentenceWith(texts, text)
      }
    })
  return [...records, ...builtIn, ...entries]
}

/** What might follow "[[". After a page's name and "#", its headings. */
export function completions(campaign: Campaign, typed: string, kinds?: readonly LinkedKind[]): Completion[] {
  const finder = new LinkFinder(campaign)
  const [name = '', heading] = typed.split('#')
  if (heading !== undefined) {
    const { text = '' } = campaign.find(pages, finder.find(name)?.id ?? 0) ?? {}
    return headingsIn(partsOf(text).body)
      .filter((one) => !UNLINKABLE.test(one) && beginsWith(one, wordsOf(heading)))
      .slice(0, MOST.named)
      .map((one) => ({ text: `${name}#${one}`, name: one, aside: 'Heading' }))
  }
  const words = wordsOf(lastStep(name))
  const wanted = (kind: LinkedKind) => kinds?.includes(kind) ?? true
  const own = namedBy(campaign, lastStep(name), MOST.named * (kinds ? 10 : 2)).flatMap((id) => {
    const [of, item] = campaign.itemAt(id)
    const [kind, path] = [of.kind as LinkedKind, of.linkedAs?.(item) ?? '']
    const target = wanted(kind) && finder.targetOf({ id, kind, path })
    if (!target) return []
    const page = campaign.find(pages, id)
    const title = destinationOf(campaign, id).name
    const alias = beginsWith(title, words)
      ? undefined
      : page && pageFacts(page).aliases.find((one) => beginsWith(one, words) && !UNLINKABLE.test(one))
    const aside = page
      ? [PAGE_KIND_NAMES[pageFacts(page).kind][0], page.folder].filter(Boolean).join(' · ')
      : capitalised(kind)
    return alias
      ? { text: `${target}|${alias}`, name: alias, aside: title }
      : { text: target, name: title, aside }
  })
  const builtIn = BUILT_IN.filter(
    (one) => words.length > 0 && wanted(one.kind) && !UNLINKABLE.test(one.name) && beginsWith(one.name, words)
  )
    .filter(({ kind, name }) => !finder.find(withKind(kind, name)))
    .map(({ kind, name }) => ({
      text: finder.find(name) ? withKind(kind, name) : name,
      name,
      aside: capitalised(kind)
    }))
  return [...own, ...builtIn.slice(0, MOST.builtIn)]
}
