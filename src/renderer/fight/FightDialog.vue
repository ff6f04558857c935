<script setup lang="ts">
import { defineAsyncComponent, ref, watch } from 'vue'
import { useDraft } from '../edits/useDraft'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'
import { useFight } from './useFight'

// The fight screen opens without waiting for the editor.
const ProseField = defineAsyncComponent(() => import('../widgets/prose/ProseField.vue'))

const props = defineProps<{ editing: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { view, fightId, change } = useFight()

const edited = useEdit('fight', () => ({ id: fightId.value, fields: view.value?.fight }))
const name = useDraft('a new fight', () => '')
const withParty = ref(true)

async function submit(): Promise<void> {
  if (props.editing) return emit('close')
  const input = { name: name.value.trim() || 'A fight', withParty: withParty.value }
  if ((await change('fight.create', input)) === undefined) return
  name.value = ''
  emit('close')
}

// Typing must not carry on into a fight that another window has brought up.
watch(fightId, () => props.editing && emit('close'))
</script>

<template>
  <AppDialog
    open
    :title="editing ? 'Name and notes' : 'New fight'"
    width="26rem"
    @update:open="emit('close')"
    @submit="submit"
  >
    <template v-if="editing">
      <TextField v-bind="edited.field('name')" label="Name" />
      <ProseField v-bind="edited.field('notes')" label="Notes" :rows="5" />
    </template>
    <template v-else>
      <TextField v-model="name" label="Name" placeholder="Night raid on the mill" live />
      <CheckField v-model="withParty" label="The party takes part" />
    </template>
    <template #footer>
      <AppButton variant="primary" submit>{{ editing ? 'Done' : 'Prepare the fight' }}</AppButton>
    </template>
  </AppDialog>
</template>
