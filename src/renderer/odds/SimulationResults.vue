<script setup lang="ts">
import { computed } from 'vue'
import { percent, ROUND_LIMIT, type Trial } from '@shared/odds/odds'
import { grouped } from '@shared/words'
import AppBadge from '../ui/AppBadge.vue'
import BarFigure from '../ui/BarFigure.vue'
import { barsOf } from './bars'
import { inPoints, inRounds, withSign } from './comparison'
import ComparisonFindings from './ComparisonFindings.vue'
import { dangerOf } from './danger'
import EstimateCell from './EstimateCell.vue'
import type { Column } from './simulations'

const props = defineProps<{ title: string; trial: Trial; columns: Column[]; unfinished: boolean }>()
const FATES = { death: 'Dies', wounded: 'Lives, wounded', maimed: 'Lives, maimed' } as const

const first = computed(() => props.columns[0]?.result)
const difference = computed(() => props.columns[1]?.result.difference)
const moreRounds = (rounds: number) => withSign(rounds, 2)
const outcomes = computed(() => {
  const stalls = props.columns.some(({ result }) => result.undecided.value > 0)
  return [
    { key: 'victory', label: 'Victory' },
    { key: 'anyDeath', label: 'At least one death' },
    { key: 'loss', label: 'Total loss' },
    ...(stalls ? [{ key: 'undecided', label: `Undecided after ${ROUND_LIMIT} rounds` } as const] : []),
    { key: 'rounds', label: 'Average rounds' }
  ] as const
})
const rounds = computed(() => {
  const spreads = props.columns.map(({ result }) =>
    result.runsByRounds.map((count, index) => ({ amount: index + 1, chance: count / result.runs }))
  )
  const { labels, values } = barsOf(...spreads)
  return { labels, series: props.columns.map(({ label }, at) => ({ label, values: values[at] ?? [] })) }
})
</script>

<template>
  <section v-if="first" class="card stack" aria-label="Outcome" :aria-busy="unfinished">
    <div class="row baseline">
      <h2>{{ title }}</h2>
      <p class="small muted" role="status">
        <b v-if="unfinished">So far:</b>
        {{ grouped(first.runs) }} {{ first.runs === 1 ? 'run' : 'runs' }} from seed {{ trial.seed
        }}{{ trial.start === 'rested' ? ', everyone rested' : '' }}. Under each figure is the range in which
        the true one very likely lies.
      </p>
    </div>
    <div class="sideways">
      <table class="table outcome" aria-label="How the fight ends">
        <thead>
          <tr>
            <th scope="col">Played with</th>
            <th scope="col">Danger</th>
            <th v-for="{ key, label } in outcomes" :key scope="col" class="number">{{ label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ label, result }, at) in columns" :key="at">
            <th scope="row">{{ label }}</th>
            <td>
              <span v-if="unfinished" class="small muted">Not yet known</span>
              <AppBadge v-else :tone="dangerOf(result).tone">{{ dangerOf(result).word }}</AppBadge>
            </td>
            <EstimateCell
              v-for="{ key } in outcomes"
              :key
              :estimate="result[key]"
              :write="key === 'rounds' ? inRounds : percent"
            />
          </tr>
          <tr v-if="difference">
            <th scope="row" colspan="2">Difference</th>
            <template v-for="{ key } in outcomes" :key>
              <td v-if="key === 'undecided'" />
              <EstimateCell v-else-if="key === 'rounds'" :estimate="difference[key]" :write="moreRounds" />
              <EstimateCell v-else :estimate="difference[key]" :write="inPoints" unit="in 100" />
            </template>
          </tr>
        </tbody>
      </table>
    </div>
    <ComparisonFindings
      v-if="columns[0] && columns[1]"
      :before="columns[0]"
      :after="columns[1]"
      :unfinished
    />
  </section>

  <div class="pair">
    <section
      v-for="({ label, result }, at) in columns"
      :key="at"
      class="card stack"
      :aria-label="`The party’s fate${at ? ', compared' : ''}`"
    >
      <h2>The party’s fate{{ columns.length > 1 ? `: ${label}` : '' }}</h2>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th v-for="(name, key) in FATES" :key scope="col" class="number">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(member, index) in result.party" :key="index">
            <th scope="row">{{ member.name }}</th>
            <EstimateCell v-for="(_, key) in FATES" :key :estimate="member[key]" :write="percent" />
          </tr>
        </tbody>
      </table>
      <details v-if="result.wounds.length > 0">
        <summary class="small muted">The commonest lasting wounds</summary>
        <table class="table small">
          <thead>
            <tr>
              <th scope="col">Wound</th>
              <th scope="col" class="number">Runs in which a survivor has it</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(wound, index) in result.wounds" :key="index">
              <th scope="row">{{ wound.name }}{{ wound.permanent ? ' (never heals)' : '' }}</th>
              <td class="number">{{ percent(wound.chance) }}</td>
            </tr>
          </tbody>
        </table>
      </details>
      <p v-else class="small muted">No survivor carried away a lasting wound.</p>
    </section>
    <BarFigure
      v-if="columns.length === 1"
      title="Rounds taken"
      caption="In percent of runs."
      heading="Rounds"
      v-bind="rounds"
    />
  </div>
  <BarFigure
    v-if="columns.length > 1"
    title="Rounds taken"
    caption="In percent of runs."
    heading="Rounds"
    v-bind="rounds"
  />
  <slot />
</template>

<style scoped>
.card {
  --gap: 0.4rem;
}
.outcome :deep(b) {
  font: 700 var(--large)/1.2 var(--font-heading);
  font-variant-numeric: lining-nums;
}
th {
  overflow-wrap: anywhere;
}
</style>
