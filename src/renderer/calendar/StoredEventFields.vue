<script setup lang="ts">
import type { CalendarEvent, NewEvent } from '@shared/calendar/events'
import { firstFall } from '@shared/calendar/repeats'
import { useCalendar } from '../api/useCalendar'
import { useEdit } from '../edits/useEdit'
import EventFields from './EventFields.vue'

const props = defineProps<{ event: CalendarEvent }>()
const edited = useEdit<NewEvent>('event', () => ({ id: props.event.id, fields: props.event }), {
  about: ({ title }) => title
})
const { calendar } = useCalendar()

function field<Key extends keyof NewEvent>(key: Key) {
  const bound = edited.value.field(key)
  if (key !== 'day' || bound.modelValue !== props.event.day) return bound
  return { ...bound, modelValue: firstFall(calendar.value, props.event) as NewEvent[Key] }
}
</script>

<template>
  <EventFields :field />
</template>
