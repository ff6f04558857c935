<script setup lang="ts">
import { computed, ref } from 'vue'
import type { NewEvent } from '@shared/calendar/events'
import { call } from '../api/client'
import { useSubmit } from '../api/useSubmit'
import { useDraft } from '../edits/useDraft'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { finishTyping } from '../ui/useTyping'
import EventFields from './EventFields.vue'

const props = defineProps<{ day: number }>()
const emit = defineEmits<{ close: []; added: [day: number] }>()
const BLANK = { title: '', notes: '', known: false, repeats: 'never', every: 1, until: null } as const
const typed = useDraft('an event', (): Partial<NewEvent> => ({}))
/** Not kept with the rest: the day that was clicked this time is the one that is meant. */
const fallsOn = ref<Partial<NewEvent>>({ day: props.day })
const draft = computed(() => ({ ...BLANK, ...typed.value, ...fallsOn.value }) as NewEvent)
const field = <Key extends keyof NewEvent>(key: Key) => ({
  modelValue: draft.value[key],
  'onUpdate:modelValue': (value: NewEvent[Key]) => ((key === 'day' ? fallsOn : typed).value[key] = value)
})

const { error, submit } = useSubmit(async () => {
  finishTyping()
  await call('calendar.addEvent', draft.value)
  emit('added', draft.value.day)
  discard()
})

/** Closing the dialog keeps what was typed for next time. This does not. */
function discard(): void {
  typed.value = {}
  emit('close')
}
</script>

<template>
  <AppDialog open title="New event" :error @update:open="emit('close')" @submit="submit">
    <EventFields :field live />
    <template #footer>
      <AppButton variant="primary" submit>Add</AppButton>
      <AppButton @click="discard">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
