<script setup lang="ts">
import { TREASURE_CHARTS } from '@shared/loot/treasureCharts'
import { attempt } from '../api/attempt'
import CataloguePicker from '../widgets/CataloguePicker.vue'

defineProps<{ letter: string; chart?: string }>()
const OFFERED = [{ value: '', label: 'No chart' }, ...TREASURE_CHARTS]
</script>

<template>
  <CataloguePicker
    kind="chart"
    :label="`Chart for letter ${letter}`"
    hide-label
    :value="chart ?? ''"
    :options="OFFERED"
    @pick="attempt('loot.bindLetter', { letter, chart: $event || null })"
  />
</template>
