<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ keys: string }>()
const NAMES: Record<string, string> = {
  Ctrl: navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→'
}
const text = computed(() =>
  props.keys
    .split(/\+(?=.)/)
    .map((key) => NAMES[key] ?? key)
    .join(' ')
)
</script>

<template>
  <kbd>{{ text }}</kbd>
</template>

<style scoped>
kbd {
  flex: none;
  min-width: 1.15rem;
  padding: 0 0.25rem;
  border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
  border-radius: 4px;
  font: 400 0.75rem/1.35 var(--font);
  text-align: center;
  white-space: nowrap;
}
</style>
