<script setup lang="ts">
defineProps<{ label?: string; hint?: string; disabled?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="check">
    <input v-model="model" type="checkbox" :disabled />
    <span class="words">
      <slot>{{ label }}</slot>
      <span v-if="hint" class="small muted hint">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  display: flex;
  gap: 0.45rem;
  min-width: 0;
  min-height: 1.5rem;
  cursor: pointer;
}
input {
  flex: none;
  width: 1rem;
  height: 1rem;
  margin: 0.17rem 0 0;
}
.words {
  overflow-wrap: anywhere;
  min-width: 0;
}
.hint {
  display: block;
}
</style>
