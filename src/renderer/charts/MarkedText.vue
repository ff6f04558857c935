<script setup lang="ts">
import { computed } from 'vue'
import type { Span } from '@shared/effects/suggestions'

const props = defineProps<{ text: string; marked: readonly Span[] }>()
const pieces = computed(() =>
  props.marked.map(({ start, end }, at) => ({
    before: props.text.slice(props.marked[at - 1]?.end ?? 0, start),
    words: props.text.slice(start, end)
  }))
)
</script>

<template>
  <span class="text">
    <template v-for="({ before, words }, at) in pieces" :key="at"
      >{{ before }}<mark>{{ words }}</mark></template
    >{{ text.slice(marked.at(-1)?.end ?? 0) }}
  </span>
</template>

<style scoped>
.text {
  overflow-wrap: anywhere;
}
mark {
  border-radius: 2px;
  background: var(--warning-wash);
  color: var(--warning);
  text-decoration: underline wavy;
  text-decoration-thickness: 1px;
}
</style>
