<script setup lang="ts">
import { computed } from 'vue'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import HoardContents from './HoardContents.vue'
import StockHoard from './StockHoard.vue'

/** With `binding`, it opens on the choice of a chart for a letter that has none. */
const props = defineProps<{ id: number; binding?: boolean }>()
defineEmits<{ close: [] }>()
const { data: view } = useQuery('loot.site', () => ({ id: props.id }))
const { data: loose } = useQuery('loot.hoards', () => ({ nowhere: true, limit: 200 }))
const options = computed(() => loose.value?.hoards.map(({ id, name }) => ({ value: id, label: name })) ?? [])
</script>

<template>
  <AppDialog
    v-if="view"
    open
    :title="`Treasure: ${view.site.name}`"
    width="38rem"
    @update:open="$emit('close')"
  >
    <HoardContents v-for="hoard in view.hoards" :key="hoard.id" :hoard />
    <p v-if="!view.hoards.length" class="muted">
      Nothing lies here yet. The players see none of it until it is divided.
    </p>
    <StockHoard :id :key="id" :foes="view" :binding autofocus />
    <SelectField
      v-if="options.length && view.site.kind !== 'hoard'"
      :key="options.length"
      :model-value="null"
      label="Or put a hoard here that lies nowhere"
      :options="orNone(options, 'Choose…')"
      @update:model-value="$event && attempt('loot.changeHoard', { id: $event, atId: id })"
    />
    <template #footer><AppButton @click="$emit('close')">Done</AppButton></template>
  </AppDialog>
</template>
