<script setup lang="ts" generic="Value">
import type { Option } from './options'

defineProps<{ label: string; options: readonly Option<Value>[]; tabs?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<!-- One of a few, side by side. With `tabs` it chooses what a screen shows. -->
<template>
  <div class="strip" :class="tabs ? 'tabs' : 'segments'" role="group" :aria-label="label">
    <button
      v-for="(option, index) in options"
      :key="index"
      type="button"
      :aria-pressed="option.value === model"
      @click="model = option.value"
    >
      {{ option.label }}
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-wrap: wrap;
}
button {
  color: var(--muted);
  font-weight: 600;
}
button:hover,
button[aria-pressed='true'] {
  color: var(--text);
}
.segments {
  width: fit-content;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.segments button {
  min-height: calc(var(--control) - 4px);
  padding: 0 0.65rem;
  border-radius: 5px;
  font-size: 0.875rem;
}
.segments button[aria-pressed='true'] {
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--line-strong);
}
.tabs {
  gap: 0 1.25rem;
  border-bottom: 1px solid var(--line);
}
.tabs button {
  padding: 0.4rem 0.1rem;
}
.tabs button[aria-pressed='true'] {
  box-shadow: 0 2px var(--danger);
}
</style>
