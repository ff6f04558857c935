<script setup lang="ts">
import type { Component } from 'vue'
import KeyCap from './KeyCap.vue'

const props = defineProps<{
  variant?: 'primary' | 'quiet'
  small?: boolean
  submit?: boolean
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** Shows the key; `useCommands` binds it. */
  keys?: string
  /** Quick clicks each count, as on Undo. Otherwise a double click is one. */
  repeats?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

function press(event: MouseEvent): void {
  if (event.detail > 1 && !props.repeats) event.preventDefault()
  else emit('click', event)
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    class="button"
    :class="[variant, { compact: small, square: !$slots.default }]"
    :aria-label="label"
    :title="label"
    :aria-keyshortcuts="keys?.replace('Ctrl', 'Control')"
    @click="press"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
    <KeyCap v-if="keys" :keys aria-hidden="true" />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
  max-width: 100%;
  min-height: var(--control);
  padding: 0 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--text);
  font-size: 0.875rem;
  font-weight: 600;
  white-space: nowrap;
  user-select: none;
}
.button:hover {
  border-color: var(--line-strong);
  background: var(--surface-sunken);
}
.button.quiet:not(:hover) {
  border-color: transparent;
  background: none;
}
.button.primary {
  border-color: transparent;
  background: var(--accent-fill);
  color: var(--on-accent);
}
.button.primary:hover {
  filter: brightness(1.1);
}
.button[aria-pressed='true'] {
  border-color: var(--danger);
  background: var(--danger-wash);
}
.button:disabled {
  opacity: 0.5;
  pointer-events: none;
}
.compact {
  --control: 1.7rem;
  padding: 0 0.5rem;
  font-size: var(--small);
}
.square {
  min-width: var(--control);
  padding: 0;
}
</style>
