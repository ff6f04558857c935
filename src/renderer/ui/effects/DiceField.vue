<script setup lang="ts">
import { ref, watch } from 'vue'
import { DICE_PATTERN } from '@shared/basics'
import TextField from '../TextField.vue'

const props = defineProps<{ label: string; optional?: boolean; suggestions?: string[] }>()
const model = defineModel<string | null>({ required: true })
const mistyped = ref<string | null>(null)

function report(typed: string): void {
  const text = typed.trim()
  const valid = DICE_PATTERN.test(text) || (props.optional && !text)
  mistyped.value = valid ? null : typed
  if (valid) model.value = text || null
}
watch(model, () => (mistyped.value = null))
</script>

<template>
  <TextField
    :model-value="mistyped ?? model ?? ''"
    :label
    :suggestions
    :error="mistyped === null ? null : 'Such as 1d4+1 or 3.'"
    @update:model-value="report"
  />
</template>
