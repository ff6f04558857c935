<script setup lang="ts">
import { timeWords } from '@shared/calendar/dayWords'
import { readTime } from '@shared/calendar/readDate'
import FormField from '../ui/FormField.vue'
import { type TypedProps, useTyping } from '../ui/useTyping'

const props = defineProps<TypedProps<number> & { label: string }>()
const { draft, fault, events } = useTyping(
  () => ({
    label: props.label,
    text: timeWords(props.modelValue),
    report: props['onUpdate:modelValue'],
    when: 'finished'
  }),
  readTime
)
</script>

<!-- The time of day, held as minutes since midnight. -->
<template>
  <FormField v-slot="{ control }" :label :error="fault">
    <input v-model="draft" v-bind="control" type="text" autocomplete="off" v-on="events" />
  </FormField>
</template>
