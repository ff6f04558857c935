<script setup lang="ts">
import { ref, watch } from 'vue'
import TextField from './TextField.vue'

const props = defineProps<{
  label: string
  pattern: RegExp
  /** Shown under text that does not fit the pattern. */
  advice: string
  /** It may be left empty, which reports null. */
  optional?: boolean
  tidy?: (typed: string) => string
}>()
const model = defineModel<string | null>({ required: true })
const mistyped = ref<string | null>(null)

function report(typed: string): void {
  const text = props.tidy?.(typed) ?? typed.trim()
  const valid = props.pattern.test(text) || (props.optional && !text)
  mistyped.value = valid ? null : typed
  if (valid) model.value = text || null
}
watch(model, () => (mistyped.value = null))
</script>

<!-- Reports only text that fits. Anything else stays in the field, to be put right. -->
<template>
  <TextField
    :model-value="mistyped ?? model ?? ''"
    :label
    :error="mistyped === null ? null : advice"
    @update:model-value="report"
  />
</template>
