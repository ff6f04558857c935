<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; text: string; icon?: Component }>()
</script>

<!-- The slot holds the buttons for what to do next. -->
<template>
  <div class="stack empty">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  --gap: 0.5rem;
  align-items: center;
  max-width: 30rem;
  margin: auto;
  padding: 2.5rem 1rem;
  text-align: center;
}
.icon {
  width: 2.25rem;
  height: 2.25rem;
  color: var(--line-strong);
}
.row {
  justify-content: center;
  margin-top: 0.5rem;
}
</style>
