import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import {
  type DocumentKind,
  type LedgerOrder,
  type PrintChoice,
  type PrintOrder,
  printOrderSchema
} from '@shared/print/print'
import type { Edition } from '@shared/prose/editions'
import { useQuery } from '../api/useQuery'
import { useDraft } from '../edits/useDraft'
import { useRun } from '../widgets/useRun'
import { DOCUMENT_KINDS, DOCUMENTS, type TickedList } from './documents'

export type Key = string | number

/** What the DM has chosen to print. Another screen can choose it in the address. */
export function usePrintOrder() {
  const [route, router] = [useRoute(), useRouter()]
  const kind = useDraft('the document to print', (): DocumentKind => 'charts')
  /** By document and list. Where the DM has not chosen, the document holds what is usual. */
  const ticks = useDraft('the ticks to print', (): Record<string, Key[]> => ({}))
  const { data: choices } = useQuery('print.choices', () => ({
    charts: ticks.value[`${kind.value} charts`]?.map(String)
  }))
  const chosenFight = ref<number | null>(null)
  const page = useDraft('the page to print', (): number | null => null)
  const edition = useDraft('the edition to print', (): Edition => 'dm')
  const ledger = useDraft('the ledger to print', (): LedgerOrder => ({
    purse: null,
    since: null,
    until: null
  }))
  const { sessions, run } = useRun(() => kind.value === 'recap')

  const offered = (list: Exclude<TickedList, 'charts'>): PrintChoice<Key>[] => choices.value?.[list] ?? []
  const tick = (list: TickedList, keys: Key[]) => void (ticks.value[`${kind.value} ${list}`] = keys)
  function ticked(list: TickedList): Key[] {
    const own = ticks.value[`${kind.value} ${list}`]
    const known: Pick<PrintChoice<Key>, 'key' | 'usualIn'>[] = choices.value?.[list] ?? []
    const inOrder = known
      .filter(({ key, usualIn }) => (own ? own.includes(key) : usualIn.includes(kind.value)))
      .map(({ key }) => key)
    if (list !== 'charts' || !own) return inOrder
    // A chart that was ticked a moment ago is not among the choices yet.
    return [...new Set([...inOrder, ...own])].filter(
      (key) => !choices.value?.goneCharts.includes(String(key))
    )
  }

  /** A worksheet is for a fight that is still to be played. */
  const suits = ({ group }: { group: string }) => kind.value !== 'worksheet' || group !== 'Ended'
  const fights = computed(() => choices.value?.fights.filter(suits) ?? [])
  const fight = computed({
    get() {
      const usual = fights.value.find(({ usualIn }) => usualIn.includes(kind.value)) ?? fights.value[0]
      const unsuited = choices.value?.fights.some((each) => each.key === chosenFight.value && !suits(each))
      return (unsuited ? null : chosenFight.value) ?? usual?.key ?? null
    },
    set: (id) => (chosenFight.value = id)
  })

  watch(
    () => route.query,
    ({ document, chart, character, fight, page: pageId, first, last, purse }) => {
      if (pageId) [kind.value, page.value] = ['page', Number(pageId) || null]
      kind.value = DOCUMENT_KINDS.find((known) => known === document) ?? kind.value
      if (chart) tick('charts', [chart].flat().map(String))
      if (character) tick('characters', [character].flat().map(Number))
      if (purse)
        ledger.value = { purse: /^\d+$/.test(String(purse)) ? Number(purse) : null, since: null, until: null }
      if (fight) chosenFight.value = Number(fight) || null
      // Coming back to this address must not undo the ticks made since.
      if (route.path === '/print' && (document || chart || character || pageId))
        void router.replace({ query: { fight, first, last } })
    },
    { immediate: true }
  )

  /** Null until there is something to print. */
  const order = computed((): PrintOrder | null => {
    const { lists } = DOCUMENTS[kind.value]
    const chosen = lists.map((list) => [list, ticked(list)] as const)
    const bare = lists.length > 0 && kind.value !== 'booklet' && chosen.every(([, keys]) => keys.length === 0)
    if (!choices.value || bare) return null
    const one = {
      fight: fight.value,
      page: page.value,
      edition: edition.value,
      ...run.value,
      ...ledger.value
    }
    const draft = { document: kind.value, ...one, ...Object.fromEntries(chosen) }
    return printOrderSchema.safeParse(draft).data ?? null
  })

  return { choices, kind, fight, fights, page, edition, ledger, sessions, run, order, offered, ticked, tick }
}
