<script setup lang="ts">
import { computed, useId } from 'vue'
import KeyCap from './KeyCap.vue'

export interface FieldProps {
  label: string
  /** Keeps the label for screen readers only, as in a table cell. */
  hideLabel?: boolean
  /** The key that steps through it, shown beside the label. */
  keys?: string
  hint?: string
  error?: string | null
  disabled?: boolean
}

const props = defineProps<FieldProps>()
const id = useId()
const noteId = `${id}-note`
const control = computed(() => ({
  id,
  disabled: props.disabled,
  'aria-invalid': props.error ? true : undefined,
  'aria-describedby': props.error || props.hint ? noteId : undefined
}))
defineExpose({ noteId })
</script>

<template>
  <div class="field">
    <div :class="hideLabel ? 'visually-hidden' : 'row nowrap small muted'">
      <label :for="id">{{ label }}</label>
      <KeyCap v-if="keys" :keys aria-hidden="true" />
    </div>
    <slot :control />
    <p v-if="error" :id="noteId" class="small fault-text" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="noteId" class="small muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.15rem;
  min-width: 0;
}
.field > :slotted(:is(input, select, textarea)) {
  width: 100%;
}
</style>
