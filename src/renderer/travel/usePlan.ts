import { computed } from 'vue'
import { MAX_SEARCH } from '@shared/catalogue/catalogue'
import type { RoadView } from '@shared/travel/commands'
import type { Plan } from '@shared/travel/road'
import { folded } from '@shared/words'
import { useQuery } from '../api/useQuery'
import { useDraft } from '../edits/useDraft'
import { pagesMeant } from './pagesMeant'

const blank = () => ({
  length: 1,
  unit: 'days' as Plan['unit'],
  terrain: '',
  way: 'none' as Plan['way'],
  to: '',
  gait: 'foot' as 'foot' | 'forced' | 'mounted',
  mounts: 24,
  chart: ''
})
export type PlanDraft = ReturnType<typeof blank>

/** A journey as it is being typed, and the plan that it comes to. */
export function usePlan(view: () => RoadView) {
  const draft = useDraft('journey', blank)
  const to = computed(() => draft.value.to.trim().slice(0, MAX_SEARCH))
  const { data: found } = useQuery('world.search', () =>
    to.value ? { text: to.value, pagesOnly: true } : null
  )
  const { data: places } = useQuery('world.list', () => ({ kind: 'place' as const }))
  const meant = computed(() => pagesMeant(to.value, found.value ?? []))
  const page = computed(() => (meant.value.length === 1 ? meant.value[0] : undefined))

  const plan = computed((): Plan => {
    const { length, unit, terrain, way, gait, mounts, chart } = draft.value
    return {
      length,
      unit,
      way,
      terrain: view().terrains.includes(terrain) ? terrain : view().terrain,
      toId: page.value ? Number(page.value.key) : null,
      forced: gait === 'forced',
      mounted: gait === 'mounted' ? mounts : null,
      chart: chart || null
    }
  })
  const suggestions = computed(() =>
    found.value ? found.value.map(({ name }) => name) : (places.value?.pages ?? []).map(({ title }) => title)
  )
  const fault = computed(() => {
    if (!to.value || !found.value || page.value) return null
    return meant.value.length > 0 ? 'Type more of its name.' : 'No page has that name.'
  })
  /** The page that a part of a name was taken for. */
  const takenFor = computed(() =>
    page.value && folded(page.value.name) !== folded(to.value) ? page.value.name : undefined
  )

  /** How the party gets about is kept for the next journey. */
  function used(): void {
    draft.value = {
      ...blank(),
      gait: draft.value.gait === 'mounted' ? 'mounted' : 'foot',
      mounts: draft.value.mounts
    }
  }
  return { draft, plan, suggestions, fault, takenFor, used }
}
