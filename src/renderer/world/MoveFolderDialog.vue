<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../api/client'
import { useSubmit } from '../api/useSubmit'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ folder: string }>()
const emit = defineEmits<{ close: [] }>()
const [from, to] = [props.folder, ref(props.folder)]
const { error, submit } = useSubmit(async () => {
  await call('world.moveFolder', { from, to: to.value })
  emit('close')
})
</script>

<template>
  <AppDialog
    :open="true"
    :title="`Rename the folder ${from}`"
    :error
    @update:open="emit('close')"
    @submit="submit"
  >
    <TextField
      v-model="to"
      label="Folder"
      hint="Every page and folder in it moves, and their links follow."
      live
    />
    <template #footer>
      <AppButton variant="primary" submit keys="Enter">Rename</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
