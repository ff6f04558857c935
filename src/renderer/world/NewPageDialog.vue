<script setup lang="ts">
import { computed } from 'vue'
import type { PageKind } from '@shared/world/pages'
import { call } from '../api/client'
import { useSubmit } from '../api/useSubmit'
import { useDraft } from '../edits/useDraft'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'
import TextField from '../ui/TextField.vue'
import { holdingKeys } from '../ui/typeAhead'
import { KIND_OPTIONS } from './pageWords'

/** What it starts from: the page beside which it is made, or a link that led nowhere. */
interface Start {
  title: string
  folder: string
  kind: PageKind
}
const props = defineProps<Start & { onMade: (id: number) => Promise<void> }>()
const emit = defineEmits<{ close: [] }>()
const typed = useDraft(`new page ${props.title}`, (): Partial<Start> => ({}))
const field = <Key extends keyof Start>(key: Key) =>
  computed({
    get: () => typed.value[key] ?? props[key],
    set: (value) => (typed.value = { ...typed.value, [key]: value })
  })
const [typedTitle, typedFolder, chosenKind] = [field('title'), field('folder'), field('kind')]

// What is typed next is the page's first words.
const { error, submit } = useSubmit(() =>
  holdingKeys(async () => {
    const id = await call('world.create', {
      title: typedTitle.value,
      folder: typedFolder.value,
      kind: chosenKind.value
    })
    typed.value = {}
    await props.onMade(id)
  })
)
</script>

<template>
  <AppDialog
    :open="true"
    :title="title ? `${title} is not written yet` : 'New page'"
    :error
    @update:open="emit('close')"
    @submit="submit"
  >
    <TextField v-model="typedTitle" label="Title" live />
    <ChoiceStrip v-model="chosenKind" label="Kind" :options="KIND_OPTIONS" />
    <TextField
      v-model="typedFolder"
      label="Folder"
      hint="Such as People/Nobles. A new folder is made for you."
      placeholder="None"
      live
    />
    <template #footer>
      <AppButton variant="primary" submit keys="Enter">Write it</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
