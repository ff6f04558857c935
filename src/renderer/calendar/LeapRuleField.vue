<script setup lang="ts">
import { type LeapRule, leapRuleWords, readLeapRule } from '@shared/calendar/leapYears'
import FormField from '../ui/FormField.vue'
import { useTyping } from '../ui/useTyping'

const props = defineProps<{ label: string }>()
const rule = defineModel<LeapRule>({ required: true })
const { draft, fault, events } = useTyping(
  () => ({
    label: props.label,
    text: leapRuleWords(rule.value),
    report: (typed) => (rule.value = typed),
    when: 'finished'
  }),
  readLeapRule
)
</script>

<template>
  <FormField v-slot="{ control }" :label hide-label :error="fault">
    <input v-model="draft" v-bind="control" type="text" autocomplete="off" v-on="events" />
  </FormField>
</template>
