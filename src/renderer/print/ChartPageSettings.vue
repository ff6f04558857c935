<script setup lang="ts">
import { computed } from 'vue'
import type { PrintSettings } from '@shared/print/print'
import { grouped, listed } from '@shared/words'
import { useQuery } from '../api/useQuery'
import type { Editable } from '../edits/editable'
import CheckField from '../ui/CheckField.vue'

const MOST_NAMED = 3

const props = defineProps<{ settings: Editable<PrintSettings | undefined>; ticked: string[] }>()
const { data: linked } = useQuery('print.linked', () => ({ charts: props.ticked }))

const cameAlong = computed(() => {
  const names = linked.value ?? []
  if (names.length === 0) return undefined
  const more = names.length > MOST_NAMED ? [`${grouped(names.length - MOST_NAMED)} more`] : []
  const some = listed([...names.slice(0, MOST_NAMED).map((name) => `“${name}”`), ...more])
  return `${props.settings.shown?.linked ? 'Added' : 'Left out'}: ${some}`
})
</script>

<template>
  <div class="chart-settings" role="group" aria-label="Chart settings">
    <CheckField label="Each chart on its own page" v-bind="settings.field('ownPages')" />
    <CheckField label="Rows’ effects" v-bind="settings.field('effects')" />
    <CheckField label="Rows’ chances" v-bind="settings.field('chances')" />
    <CheckField
      label="Add the charts that they roll on"
      :hint="cameAlong"
      v-bind="settings.field('linked')"
    />
  </div>
</template>

<style scoped>
.chart-settings {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1.25rem;
  align-items: start;
}
</style>
