<script setup lang="ts">
import { ref, watch } from 'vue'
import { HIT_DICE_PATTERN } from '@shared/monsters'
import TextField from '../ui/TextField.vue'

defineProps<{ label: string; hideLabel?: boolean }>()
const model = defineModel<string | null>({ required: true })
const mistyped = ref<string | null>(null)

function report(typed: string): void {
  const text = typed
    .replace(/\s/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace('½', '1/2')
  mistyped.value = HIT_DICE_PATTERN.test(text) ? null : typed
  if (mistyped.value === null) model.value = text
}
watch(model, () => (mistyped.value = null))
</script>

<template>
  <TextField
    :model-value="mistyped ?? model ?? ''"
    :label
    :hide-label
    :error="mistyped === null ? null : 'Such as 3, 4+1, 1-1 or 1/2.'"
    @update:model-value="report"
  />
</template>
