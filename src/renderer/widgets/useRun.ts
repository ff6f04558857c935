import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Run } from '@shared/recap/recap'
import { useQuery } from '../api/useQuery'

/** The game sessions to recap. They are kept in the address, so that Back and a reload return to them. */
export function useRun(wanted: () => boolean = () => true) {
  const [route, router] = [useRoute(), useRouter()]
  const { data } = useQuery('recap.sessions', () => (wanted() ? {} : null))
  const sessions = computed(() => data.value?.sessions)
  const inAddress = (name: string) => sessions.value?.find(({ id }) => String(id) === route.query[name])?.id

  const run = computed({
    get(): Run | null {
      const lastId = inAddress('last') ?? data.value?.usualId
      return lastId ? { firstId: inAddress('first') ?? lastId, lastId } : null
    },
    set: (run) => void router.replace({ query: { ...route.query, first: run?.firstId, last: run?.lastId } })
  })
  return { sessions, run }
}
