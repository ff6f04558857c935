<script setup lang="ts">
import { Check } from '@lucide/vue'

defineProps<{ steps: readonly string[]; current: string }>()
</script>

<template>
  <ol class="plain-list stages" aria-label="Steps">
    <li v-for="(name, index) in steps" :key="name" :aria-current="name === current ? 'step' : undefined">
      <span class="mark">
        <Check v-if="index < steps.indexOf(current)" aria-label="Done" />
        <template v-else>{{ index + 1 }}</template>
      </span>
      {{ name }}
    </li>
  </ol>
</template>

<style scoped>
.stages {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1.1rem;
  padding-bottom: 0.75rem;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
}
.stages li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
.mark {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  font-size: var(--small);
}
[aria-current] {
  color: var(--text);
  font-weight: 600;
}
[aria-current] .mark {
  border-color: transparent;
  background: var(--accent-fill);
  color: var(--on-accent);
}
</style>
