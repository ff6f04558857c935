<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { ref } from 'vue'
import { MAX_SEARCH } from '@shared/catalogue/catalogue'
import type { PageFields } from '@shared/world/commands'
import { reporting } from '../api/attempt'
import { call } from '../api/client'
import { pickFile, toBase64 } from '../api/files'
import { useQuery } from '../api/useQuery'
import type { Editable } from '../edits/editable'
import AppButton from '../ui/AppButton.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { KIND_OPTIONS } from './pageWords'

const props = defineProps<{ edited: Editable<PageFields>; fault: string | null }>()
const typedSheet = ref('')
const { data: sheets } = useQuery('world.complete', () => ({
  text: typedSheet.value.slice(0, MAX_SEARCH),
  kinds: ['character' as const, 'monster' as const]
}))

function list(name: 'aliases' | 'tags', between: RegExp) {
  const items = props.edited.at(name)
  return items.as(items.shown.join(', '), (text) =>
    text
      .split(between)
      .map((one) => one.trim())
      .filter(Boolean)
  )
}

async function choosePicture(): Promise<void> {
  const image = props.edited.at('image')
  const file = await pickFile('image/*')
  if (!file) return
  const target = await reporting(
    toBase64(file).then((base64) => call('world.addPicture', { name: file.name, base64 }))
  )
  if (target) await image.set(target)
}
</script>

<template>
  <div class="fields">
    <TextField v-bind="edited.field('title')" class="wide" label="Title" />
    <SelectField v-bind="edited.field('kind')" label="Kind" :options="KIND_OPTIONS" />
    <TextField v-bind="edited.field('folder')" label="Folder" placeholder="None" />
    <TextField
      v-bind="list('aliases', /,/)"
      class="wide"
      label="Other names"
      placeholder="The Baron, Old Ironhand"
    />
    <TextField v-bind="list('tags', /[,\s#]/)" label="Tags" />
    <TextField
      v-if="edited.shown.kind !== 'quest'"
      v-bind="edited.field('status')"
      label="State"
      placeholder="Such as dead"
    />
    <TextField
      v-if="edited.shown.kind === 'person' || edited.shown.sheet"
      v-bind="edited.field('sheet')"
      class="wide"
      label="Character or stat block"
      placeholder="None"
      :suggestions="sheets?.map(({ text }) => text) ?? []"
      @input="typedSheet = ($event.target as HTMLInputElement).value"
    />
    <div class="row nowrap wide picture">
      <AppButton :icon="ImagePlus" @click="choosePicture">{{
        edited.shown.image ? 'Another picture…' : 'Picture…'
      }}</AppButton>
      <span class="small muted truncate">{{ edited.shown.image }}</span>
      <AppButton
        v-if="edited.shown.image"
        variant="quiet"
        :icon="X"
        label="Take the picture off"
        @click="edited.at('image').set('')"
      />
    </div>
    <details class="full" :open="!!fault">
      <summary class="small muted">Properties</summary>
      <TextField
        v-bind="edited.field('properties')"
        label="Properties"
        hide-label
        hint='A line for each, such as: location: "[[Old Mill]]". The players see none of them.'
        :rows="5"
        whole
      />
    </details>
  </div>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
.picture {
  align-self: end;
}
summary {
  width: fit-content;
  cursor: pointer;
}
</style>
