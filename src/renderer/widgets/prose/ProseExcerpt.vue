<script setup lang="ts">
import { inject } from 'vue'
import type { Destination, LinkedKind } from '@shared/world/pages'
import { useQuery } from '../../api/useQuery'
import { addressOf } from './destinations'
import { NESTED_TEXT } from './nestedText'

const props = defineProps<{ destination: Destination; part: string; depth: number; longest?: number }>()
const NestedText = inject(NESTED_TEXT)
const { data: excerpt } = useQuery('world.excerpt', () => ({
  kind: props.destination.kind as LinkedKind,
  key: props.destination.key,
  part: props.part
}))
</script>

<template>
  <div class="stack excerpt">
    <p class="row baseline">
      <RouterLink class="link" :to="addressOf(destination, part)"
        ><b>{{ destination.name }}</b></RouterLink
      >
      <span class="small muted">{{ excerpt?.caption }}</span>
    </p>
    <component
      :is="NestedText"
      v-if="excerpt?.text.trim()"
      :text="excerpt.text.slice(0, longest)"
      :folder="excerpt.folder"
      :depth
    />
    <p v-else-if="excerpt && part" class="small muted">It has no “{{ part }}”.</p>
  </div>
</template>

<style scoped>
.excerpt {
  --gap: 0.25rem;
}
</style>
