<script setup lang="ts">
import { MOST_MILES, NO_CHECKS, WAY_NAMES, WAYS } from '@shared/travel/road'
import NumberField from '../ui/NumberField.vue'
import { named, optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import CataloguePicker from '../widgets/CataloguePicker.vue'
import type { PlanDraft } from './usePlan'

defineProps<{
  terrains: string[]
  terrain: string
  suggestions: string[]
  fault: string | null
  takenFor?: string
}>()
const draft = defineModel<PlanDraft>({ required: true })
const set = (values: Partial<PlanDraft>) => (draft.value = { ...draft.value, ...values })
const GAITS = optionsOf(['foot', 'forced', 'mounted'] as const, { foot: 'On foot', forced: 'Forced march' })
const CHARTS = [
  { value: '', label: 'The usual chart' },
  { value: NO_CHECKS, label: 'No checks' }
]
</script>

<template>
  <div class="fields">
    <NumberField
      :model-value="draft.length"
      label="How far"
      :min="0.1"
      :max="MOST_MILES"
      decimals
      live
      autofocus
      @update:model-value="set({ length: $event })"
    />
    <SelectField
      :model-value="draft.unit"
      label="In"
      :options="optionsOf(['days', 'miles'] as const)"
      @update:model-value="set({ unit: $event })"
    />
    <TextField
      :model-value="draft.to"
      label="To"
      placeholder="A page, if any"
      :suggestions
      :error="fault"
      :hint="takenFor"
      live
      @update:model-value="set({ to: $event })"
    />
    <CataloguePicker
      kind="chart"
      label="Encounters"
      :value="draft.chart"
      :options="CHARTS"
      @pick="set({ chart: $event })"
    />
    <SelectField
      :model-value="terrain"
      label="Terrain"
      :options="named(terrains)"
      @update:model-value="set({ terrain: $event })"
    />
    <SelectField
      :model-value="draft.way"
      label="Way"
      :options="optionsOf(WAYS, WAY_NAMES)"
      @update:model-value="set({ way: $event })"
    />
    <SelectField
      :model-value="draft.gait"
      label="Pace"
      :options="GAITS"
      @update:model-value="set({ gait: $event })"
    />
    <NumberField
      v-if="draft.gait === 'mounted'"
      :model-value="draft.mounts"
      label="Slowest mount’s movement"
      :min="1"
      :max="999"
      live
      @update:model-value="set({ mounts: $event })"
    />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 4fr)) repeat(2, minmax(0, 5fr));
  gap: 0.5rem;
}
</style>
