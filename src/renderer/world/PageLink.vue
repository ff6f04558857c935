<script setup lang="ts">
import { Eye } from '@lucide/vue'
import type { PageRow } from '@shared/world/commands'
import { KIND_ICONS } from './pageWords'

defineProps<{ page: PageRow }>()
</script>

<template>
  <RouterLink class="list-item" :to="`/world/${page.id}`" :title="page.title">
    <component :is="KIND_ICONS[page.kind]" class="muted" aria-hidden="true" />
    <span class="grow truncate">{{ page.title }}</span>
    <span v-if="page.kind === 'quest' && page.status !== 'open'" class="small muted">{{ page.status }}</span>
    <Eye v-if="page.known" class="muted" role="img" aria-label="Known to the players" />
  </RouterLink>
</template>

<style scoped>
.list-item {
  gap: 0.4rem;
  padding: 0.25rem 0.4rem;
  outline-offset: -2px;
}
svg {
  flex: none;
}
</style>
