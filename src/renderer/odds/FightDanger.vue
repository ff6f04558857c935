<script setup lang="ts">
import { computed } from 'vue'
import { call } from '../api/client'
import AppBadge from '../ui/AppBadge.vue'
import { dangerOf } from './danger'
import { useStandingReckoning } from '../api/useReckoning'

const RUNS = 400
const PAUSE_MS = 400

const props = defineProps<{ fightId: number }>()
const { value, running, waiting, error } = useStandingReckoning(
  () => props.fightId,
  // It starts by itself, mid-game, so it keeps to one core.
  async (job, fightId) => ({
    fightId,
    results: await call('odds.simulate', { job, fightId, runs: RUNS, cores: 1 })
  }),
  PAUSE_MS
)
const result = computed(() => (value.value?.fightId === props.fightId ? value.value.results[0] : undefined))
const danger = computed(() => result.value && dangerOf(result.value))

/** So few runs bear no decimals, and prove nothing impossible. */
function roughly(chance: number): string {
  return chance < 0.01 ? 'under 1%' : chance > 0.99 ? 'over 99%' : `${Math.round(chance * 100)}%`
}
</script>

<template>
  <p
    v-if="!error"
    class="row baseline small"
    role="group"
    aria-label="Danger"
    :aria-busy="waiting || !!running"
  >
    <template v-if="result && danger">
      <AppBadge :tone="danger.tone">{{ danger.word }}</AppBadge>
      <span>
        Victory {{ roughly(result.victory.value) }} · a death {{ roughly(result.anyDeath.value) }} · total
        loss
        {{ roughly(result.loss.value) }}
        <span class="muted">in {{ RUNS }} trial runs</span>
      </span>
    </template>
    <span v-else class="muted">Weighing the danger…</span>
    <RouterLink :to="{ path: '/odds', query: { fight: fightId } }">Simulate in full</RouterLink>
  </p>
</template>
