<script setup lang="ts">
import type { HappeningView, Review } from '@shared/history/happenings'
import OutcomeList from '../OutcomeList.vue'
import { headingOf } from './heading'

defineProps<{ happenings: readonly HappeningView[]; adjusting?: boolean }>()
defineEmits<{ review: [key: string, change: Review[string]] }>()
</script>

<!-- What will happen, a line each. A house rule's lines come under its name. -->
<template>
  <div class="stack lines">
    <div v-for="happening in happenings" :key="happening.key">
      <p v-if="happening.ofRule || happening.key.includes('~own')" class="small muted">
        {{ [headingOf(happening), happening.footnote].filter(Boolean).join(' · ') }}
      </p>
      <OutcomeList
        :outcomes="happening.outcomes"
        :adjusting
        @review="(line, change) => $emit('review', line, change)"
      />
    </div>
  </div>
</template>

<style scoped>
.lines {
  --gap: 0.15rem;
}
</style>
