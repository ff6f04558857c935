<script setup lang="ts">
import { ChevronUp, Pencil, X } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'

defineProps<{ name: string; summary: string }>()
const emit = defineEmits<{ remove: [] }>()
const open = ref(false)
</script>

<!-- One line of a list, which unfolds to its fields. -->
<template>
  <li class="stack fold">
    <div class="row nowrap">
      <slot name="before" />
      <p class="grow">
        <b>{{ name }}</b> <span class="small muted">{{ summary }}</span>
      </p>
      <AppButton
        variant="quiet"
        small
        :icon="open ? ChevronUp : Pencil"
        :label="`Edit ${name}`"
        :aria-expanded="open"
        @click="open = !open"
      />
      <AppButton variant="quiet" small :icon="X" :label="`Remove ${name}`" @click="emit('remove')" />
    </div>
    <slot v-if="open" />
  </li>
</template>

<style scoped>
.fold {
  gap: 0.5rem;
  padding: 0.3rem 0;
  border-bottom: 1px solid var(--line);
}
</style>
