<script setup lang="ts">
import { computed } from 'vue'
import { MOST_SESSIONS_RECAPPED, type Run } from '@shared/recap/recap'
import SelectField from '../ui/SelectField.vue'

/** The latest first. */
const { sessions } = defineProps<{ sessions: { id: number; name: string }[] }>()
const run = defineModel<Run>({ required: true })

const options = computed(() => sessions.map(({ id, name }) => ({ value: id, label: name })))
const earlier = computed(() => {
  const at = sessions.findIndex(({ id }) => id === run.value.lastId)
  const before = options.value.slice(at + 1, at + MOST_SESSIONS_RECAPPED)
  return [{ value: run.value.lastId, label: 'That one alone' }, ...before]
})
</script>

<!-- Chooses a game session, or a run of them. -->
<template>
  <SelectField
    label="Recap of"
    :options
    :model-value="run.lastId"
    @update:model-value="run = { firstId: $event, lastId: $event }"
  />
  <SelectField
    label="Going back to"
    :options="earlier"
    :disabled="earlier.length < 2"
    :model-value="run.firstId"
    @update:model-value="run = { ...run, firstId: $event }"
  />
</template>
