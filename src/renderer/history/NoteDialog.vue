<script setup lang="ts">
import { call } from '../api/client'
import { useSubmit } from '../api/useSubmit'
import { useDraft } from '../edits/useDraft'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ProseField from '../widgets/prose/ProseField.vue'

const open = defineModel<boolean>('open', { required: true })
const text = useDraft('a note for the history', () => '')

const { error, submit: add } = useSubmit(async () => {
  await call('history.addNote', { text: text.value })
  ;[open.value, text.value] = [false, '']
})
</script>

<template>
  <AppDialog v-model:open="open" title="Add a note" :error @submit="add">
    <ProseField
      v-model="text"
      label="Note"
      hint="The first line shows in the timeline. The rest may be Markdown. Type [[ to make a link."
      :rows="6"
      live
      @keydown.ctrl.enter="add"
      @keydown.meta.enter="add"
    />
    <template #footer>
      <AppButton variant="primary" submit keys="Ctrl+Enter">Add</AppButton>
      <AppButton @click="open = false">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
