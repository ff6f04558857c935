<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import type { ChartView } from '@shared/charts/charts'
import { attempt } from '../api/attempt'
import { editsSaved } from '../edits/outbox'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'

const props = defineProps<{ chartKey: string; trigger: number; rivals: ChartView['rivals'][number] }>()

async function moveUp(moved: string): Promise<void> {
  await editsSaved()
  await attempt('chart.moveUp', { key: props.chartKey, trigger: props.trigger, moved })
}
</script>

<template>
  <AppNotice :tone="rivals[0]?.key === chartKey ? 'info' : 'warning'">
    <p>{{ rivals.length }} charts have this trigger, and only the first fires.</p>
    <ol class="plain-list" aria-label="Charts on this trigger">
      <li v-for="({ key, name }, at) in rivals" :key class="row nowrap">
        <span>{{ at + 1 }}.</span>
        <b v-if="key === chartKey" class="truncate">{{ name }} (this chart)</b>
        <RouterLink v-else class="truncate" :to="`/charts/${key}`">{{ name }}</RouterLink>
        <span v-if="at === 0" class="push">Fires</span>
        <AppButton v-else class="push" small :icon="ArrowUp" :label="`Move up: ${name}`" @click="moveUp(key)"
          >Move up</AppButton
        >
      </li>
    </ol>
  </AppNotice>
</template>

<style scoped>
li {
  min-height: 2rem;
}
</style>
