<script setup lang="ts">
import { useQuery } from '../api/useQuery'
import PlanCard from './PlanCard.vue'

const { data: plans } = useQuery('recap.plans')
</script>

<template>
  <div v-if="plans" class="plans">
    <PlanCard v-if="plans.latest?.inPlay || plans.latest?.page" :plans which="latest" />
    <PlanCard :plans which="next" />
  </div>
</template>

<style scoped>
.plans {
  display: grid;
  grid-auto-columns: minmax(0, 44rem);
  grid-auto-flow: column;
  gap: 1rem;
  align-items: start;
}
@media (max-width: 900px) {
  .plans {
    grid-auto-flow: row;
  }
}
</style>
