<script setup lang="ts">
import { Check, MapPin, Pencil } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { PartysPlace } from '@shared/rooms/commands'
import type { PageView } from '@shared/world/commands'
import { attempt } from '../api/attempt'
import { useEdit } from '../edits/useEdit'
import PageHoard from '../loot/PageHoard.vue'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import { type Command, useCommands } from '../ui/commands'
import LinkedText from '../widgets/prose/LinkedText.vue'
import ProseField from '../widgets/prose/ProseField.vue'
import PlaceFields from './PlaceFields.vue'
import RoomContents from './RoomContents.vue'

const props = defineProps<{ page: PageView; here: PartysPlace }>()
const writing = defineModel<boolean>('writing', { required: true })
const emit = defineEmits<{ choose: []; go: [pageId: number] }>()
const [router, editor] = [useRouter(), useTemplateRef('editor')]
const edited = useEdit('page', () => ({ id: props.page.fields.id, fields: props.page.fields }), {
  about: ({ title }) => title
})
const shown = computed(() => edited.value.shown)
watch(editor, (field) => field?.focus(), { flush: 'post' })

const write = computed(() => ({
  id: 'rooms.write',
  label: writing.value ? 'Finish' : 'Edit',
  key: writing.value ? 'Escape' : 'W',
  run: () => (writing.value = !writing.value)
}))
const tellName = () => attempt('world.meet', { id: shown.value.id })
const menu = computed((): Command[] => [
  { id: 'rooms.open', label: 'Open its page', run: () => router.push(`/world/${shown.value.id}`) },
  {
    id: 'rooms.name',
    label: 'Let the players know its name',
    disabled: props.here.named,
    run: tellName
  }
])
useCommands(() => [write.value, ...menu.value].map((command) => ({ ...command, group: 'This place' })))

/** Here a link to a way on is walked, where elsewhere it is read. A note may be only lore, and is read here too. */
function walk(event: MouseEvent): void {
  const address = (event.target as Element).closest('a')?.getAttribute('href')?.split('?')[0]
  const pageId = props.here.ways.find((way) => !way.note && address === `#/world/${way.pageId}`)?.pageId
  if (!pageId || event.ctrlKey || event.metaKey || event.shiftKey) return
  event.preventDefault()
  event.stopPropagation()
  emit('go', pageId)
}
</script>

<template>
  <div class="row nowrap top">
    <h2 class="grow">{{ shown.title }}</h2>
    <AppButton small :icon="MapPin" keys="G" @click="emit('choose')">Go to…</AppButton>
    <AppButton small :icon="writing ? Check : Pencil" :keys="write.key" @click="write.run">{{
      write.label
    }}</AppButton>
    <AppMenu label="More for this place" icon-only small :items="menu" />
  </div>
  <p class="small muted whereabouts">
    {{
      [here.within.join(' › '), here.named ? '' : 'The players do not know its name.']
        .filter(Boolean)
        .join(' · ')
    }}
    <button v-if="!here.named" type="button" class="link" @click="tellName">Tell them</button>
  </p>
  <ProseField
    v-if="writing"
    v-bind="edited.field('body')"
    ref="editor"
    label="Text"
    hide-label
    :folder="shown.folder"
    placeholder="Write here. [[ links a way on, 1d6 [[Ghoul]] can be met, and > [!secret] is yours alone."
  />
  <div v-else-if="shown.body.trim()" @click.capture="walk">
    <LinkedText :text="shown.body" :folder="shown.folder" @change="edited.at('body').set($event)" />
  </div>
  <p v-else class="muted">Nothing is written here yet. Press W to write.</p>
  <RoomContents :page-id="shown.id" is-place :marching="here.marching">
    <PageHoard :id="shown.id" keys="Shift+L" />
  </RoomContents>
  <PlaceFields :edited />
</template>

<style scoped>
h2 {
  font-size: var(--large);
  overflow-wrap: anywhere;
}
.whereabouts {
  margin-top: -0.6rem;
}
</style>
