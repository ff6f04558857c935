<script setup lang="ts">
import type { MonsterSuggestion } from '@shared/bestiary/suggestions'

defineProps<{ suggestion: MonsterSuggestion }>()
</script>

<template>
  <span class="words">
    {{ suggestion.does }}
    <span class="small muted from">From “{{ suggestion.from }}”. {{ suggestion.assumed }}</span>
  </span>
</template>

<style scoped>
.words {
  overflow-wrap: anywhere;
}
.from {
  display: block;
}
</style>
