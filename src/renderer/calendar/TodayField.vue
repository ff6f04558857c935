<script setup lang="ts">
import type { Calendar, CalendarDate } from '@shared/calendar/calendar'
import { dateOf } from '@shared/calendar/dates'
import { dayWords } from '@shared/calendar/dayWords'
import { readDate } from '@shared/calendar/readDate'
import FormField from '../ui/FormField.vue'
import { useTyping } from '../ui/useTyping'

const props = defineProps<{ calendar: Calendar; today: number }>()
const emit = defineEmits<{ date: [date: CalendarDate] }>()
const { draft, fault, events } = useTyping<CalendarDate>(
  () => ({
    label: 'Today is',
    text: dayWords(props.calendar, props.today),
    report: (date) => emit('date', date),
    when: 'finished'
  }),
  (text) => readDate(props.calendar, text, dateOf(props.calendar, props.today).year)
)
</script>

<!-- Says which date the campaign's present day bears in a calendar that is not yet saved. -->
<template>
  <FormField
    v-slot="{ control }"
    label="Today is"
    :hint="`The date of the campaign’s day ${today}. No time passes.`"
    :error="fault"
  >
    <input v-model="draft" v-bind="control" type="text" autocomplete="off" v-on="events" />
  </FormField>
</template>
