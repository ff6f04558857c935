<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'
import { useFight } from './useFight'

const props = defineProps<{ editing: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { view, fightId, change } = useFight()

const name = ref((props.editing && view.value?.fight.name) || '')
const notes = ref(view.value?.fight.notes ?? '')
const withParty = ref(true)

async function submit(): Promise<void> {
  const named = name.value.trim() || 'A fight'
  const done = props.editing
    ? await change('fight.edit', { fightId: fightId.value, name: named, notes: notes.value })
    : await change('fight.create', { name: named, withParty: withParty.value })
  if (done !== undefined) emit('close')
}
</script>

<template>
  <AppDialog
    open
    :title="editing ? 'Name and notes' : 'New fight'"
    width="26rem"
    @update:open="emit('close')"
    @submit="submit"
  >
    <TextField v-model="name" label="Name" placeholder="Night raid on the mill" live />
    <TextField v-if="editing" v-model="notes" label="Notes" :rows="5" live />
    <CheckField v-else v-model="withParty" label="The party takes part" />
    <template #footer>
      <AppButton variant="primary" submit>{{ editing ? 'Done' : 'Prepare the fight' }}</AppButton>
    </template>
  </AppDialog>
</template>
