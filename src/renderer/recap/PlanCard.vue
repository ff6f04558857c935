<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { computed } from 'vue'
import type { Plans } from '@shared/recap/commands'
import { PLANS_FOLDER } from '@shared/recap/plans'
import { attempt } from '../api/attempt'
import AppButton from '../ui/AppButton.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import PlanEditor from './PlanEditor.vue'

const { plans, which } = defineProps<{ plans: Plans; which: 'latest' | 'next' }>()
const latest = computed(() => (which === 'latest' ? plans.latest : null))
const page = computed(() => (latest.value ? latest.value.page : plans.next))
const title = computed(() => {
  if (!latest.value) return 'Plan for the next game session'
  return latest.value.inPlay ? 'Plan for this game session' : `Plan for game session ${latest.value.number}`
})
</script>

<template>
  <section class="card stack" :aria-label="title">
    <PlanEditor v-if="page" :key="page.id" :page>
      <h2>{{ title }}</h2>
    </PlanEditor>
    <template v-else>
      <div class="row">
        <h2>{{ title }}</h2>
        <AppButton
          class="push"
          :icon="ListChecks"
          @click="attempt('recap.addPlan', { number: latest?.number })"
        >
          Write a plan
        </AppButton>
      </div>
      <p class="muted">Notes that link pages and fights, with tasks to tick off as you play.</p>
    </template>
    <div v-if="!latest && plans.carried" class="stack carried">
      <h3 class="eyebrow">Carries over from game session {{ plans.latest?.number }}</h3>
      <LinkedText :text="plans.carried" :folder="PLANS_FOLDER" />
    </div>
  </section>
</template>

<style scoped>
.carried {
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
}
</style>
