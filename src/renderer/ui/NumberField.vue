<script setup lang="ts" generic="Value extends number | null">
import { ref, useTemplateRef, watch } from 'vue'
import { numeral } from '@shared/words'
import FormField, { type FieldProps } from './FormField.vue'
import { useDraft, useTakingBack } from './useDraft'

const props = defineProps<
  FieldProps & {
    min?: number
    max?: number
    /** It may be left empty, which reports null. */
    optional?: boolean
    decimals?: boolean
    placeholder?: string
    /** Reports each valid keystroke. Otherwise the value is reported on Enter or on leaving. */
    live?: boolean
    autofocus?: boolean
  }
>()
const model = defineModel<Value>({ required: true })
const stored = () => String(model.value ?? '')
const draft = useDraft(stored)
const reported = useTakingBack(draft, stored)
const fault = ref<string | null>(null)
const input = useTemplateRef('input')

function read(): number | null | string {
  const text = draft.value
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{3})/g, '')
  if (text === '') return props.optional ? null : 'Type a number.'
  if (!/^[+-]?\d*\.?\d+$/.test(text)) return 'Type a number.'
  const value = Number(text)
  if (!props.decimals && !Number.isInteger(value)) return 'Type a whole number.'
  if (props.min !== undefined && value < props.min) return `At least ${numeral(props.min)}.`
  if (props.max !== undefined && value > props.max) return `At most ${numeral(props.max)}.`
  return value
}

function report(finished: boolean): void {
  const value = read()
  fault.value = finished && typeof value === 'string' ? value : null
  if (typeof value === 'string' || !(finished || props.live)) return
  if (finished) reported()
  model.value = value as Value
}

watch(model, () => (fault.value = null))
// Keeps a form from being sent with the last good value.
watch(fault, (message) => input.value?.setCustomValidity(message ?? ''), { flush: 'sync' })
</script>

<template>
  <FormField v-slot="{ control }" :label :hide-label :keys :hint :error="fault ?? error" :disabled>
    <input
      ref="input"
      v-model="draft"
      v-bind="control"
      type="text"
      inputmode="numeric"
      size="4"
      autocomplete="off"
      :placeholder
      :autofocus
      @input="report(false)"
      @change="report(true)"
      @focus="input?.select()"
    />
  </FormField>
</template>
