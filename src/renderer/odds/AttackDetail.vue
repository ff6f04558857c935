<script setup lang="ts">
import { computed } from 'vue'
import { percent, type RuleSetOdds, TOO_SMALL_TO_SHOW } from '@shared/odds/odds'
import AppNotice from '../ui/AppNotice.vue'
import BarFigure from '../ui/BarFigure.vue'
import { barsOf } from './bars'

const props = defineProps<{ set: RuleSetOdds; unfinished: boolean }>()
const odds = computed(() => props.set.odds)
const bars = computed(() => barsOf(odds.value.damage.filter(({ amount }) => amount > 0)))
const caption = computed(() => {
  const { damage, slain } = odds.value
  const harmless = `${percent(damage.find(({ amount }) => amount === 0)?.chance ?? 0)} of attacks do no damage; the bars give the rest, in percent.`
  return slain > 0
    ? `${harmless} In ${percent(slain)} the target is slain, however many hit points it has.`
    : harmless
})
</script>

<template>
  <AppNotice v-if="!unfinished && odds.uncounted > TOO_SMALL_TO_SHOW" tone="warning">
    Under {{ set.label }}, the charts can fall so many ways that up to {{ percent(odds.uncounted) }} of
    attacks were not followed to their end. Any chance may be out by that much, and the average damage by
    more.
  </AppNotice>
  <div class="pair">
    <BarFigure
      :title="`Damage after armour: ${set.label}`"
      :caption
      heading="Damage"
      :labels="bars.labels"
      :series="[{ label: 'Chance, %', values: bars.values[0] ?? [] }]"
    />
    <section class="card stack charts" aria-label="Chart rows">
      <h2>Chart rows: {{ set.label }}</h2>
      <details v-for="chart in odds.charts" :key="chart.key" :open="odds.charts.length === 1">
        <summary>
          {{ chart.name }}: <span class="muted">read on {{ percent(chart.chance) }} of attacks</span>
        </summary>
        <table class="table small" :aria-label="chart.name">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Result</th>
              <th scope="col" class="number">Chance</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, at) in chart.rows" :key="at">
              <th scope="row">{{ row.label }}</th>
              <td>{{ row.text }}</td>
              <td class="number">{{ percent(row.chance) }}</td>
            </tr>
          </tbody>
        </table>
      </details>
      <p class="muted small">
        {{
          odds.charts.length > 0
            ? 'Open a chart for the chance of each row that this attack can reach.'
            : 'This attack reads no chart under these rules.'
        }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.charts {
  --gap: 0.4rem;
}
tbody th {
  white-space: nowrap;
  vertical-align: top;
}
td {
  overflow-wrap: anywhere;
}
</style>
