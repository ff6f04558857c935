<script setup lang="ts">
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import StoredEventFields from './StoredEventFields.vue'

const props = defineProps<{ id: number }>()
const emit = defineEmits<{ close: [] }>()
const { data: event } = useQuery('calendar.event', () => ({ id: props.id }))

function remove(): void {
  void attempt('calendar.removeEvent', { id: props.id })
  emit('close')
}
</script>

<!-- Each field saves itself, so closing has nothing to do. -->
<template>
  <AppDialog
    v-if="event !== undefined"
    open
    title="Event"
    @update:open="emit('close')"
    @submit="emit('close')"
  >
    <StoredEventFields v-if="event" :event />
    <p v-else class="muted">This event is no longer in the campaign.</p>
    <template #footer>
      <AppButton variant="primary" submit>Done</AppButton>
      <AppButton v-if="event" class="push" @click="remove">Delete</AppButton>
    </template>
  </AppDialog>
</template>
