<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { type ChartRow, type ChartView, isForFumbles } from '@shared/charts/charts'
import type { Effect } from '@shared/effects/effects'
import { describeEffects } from '@shared/effects/effectWords'
import type { Span } from '@shared/effects/suggestions'
import { rangeLabel } from '@shared/charts/ranges'
import type { Editable } from '../edits/editable'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import type { Command } from '../ui/commands'
import EffectList from '../widgets/effects/EffectList.vue'
import { orNone } from '../ui/options'
import { PLACE_OPTIONS } from '../widgets/placeOptions'
import SelectField from '../ui/SelectField.vue'
import MarkedText from './MarkedText.vue'

const props = defineProps<{
  row: Editable<ChartRow>
  view: ChartView
  suggestions: Effect[]
  unread: Span[]
  commands: Command[]
}>()

const chart = computed(() => props.view.chart)
const describeEffect = (effect: Effect) => describeEffects([effect], (key) => props.view.linked[key]).join()
const body = useTemplateRef('body')
const focus = () => body.value?.querySelector<HTMLElement>('.suggestion button, select, input')?.focus()

function accept(effect: Effect): void {
  void props.row.at('effects').add(effect)
  // Its button is about to go, and the keys must stay in the panel.
  body.value?.focus()
}
defineExpose({ focus })
</script>

<template>
  <section class="stack" aria-label="Effects of the chosen row">
    <div class="row nowrap">
      <h2 class="grow">Effects of {{ rangeLabel(row.shown) }}</h2>
      <AppMenu label="Row" small :items="commands" />
    </div>
    <div ref="body" class="stack" tabindex="-1">
      <div v-for="effect in suggestions" :key="describeEffect(effect)" class="row nowrap suggestion">
        <p class="grow"><span class="small">Suggested:</span> {{ describeEffect(effect) }}</p>
        <AppButton small :icon="Check" :label="`Accept: ${describeEffect(effect)}`" @click="accept(effect)"
          >Accept</AppButton
        >
      </div>
      <div v-if="unread.length" class="small">
        <p class="muted">Nothing is suggested, as the marked words were not understood:</p>
        <MarkedText :text="row.shown.text" :marked="unread" />
      </div>
      <p v-else-if="!row.shown.effects.length && !suggestions.length" class="small muted">
        This row is only read out. Add an effect and a fight will apply it for you.
      </p>
      <EffectList
        :effects="row.at('effects')"
        :chart-key="chart.key"
        :who="isForFumbles(chart) ? 'self' : 'foe'"
      />
      <SelectField
        v-if="chart.readBy !== 'severity'"
        v-bind="row.field('place')"
        class="place"
        label="Where the blow lands"
        :options="orNone(PLACE_OPTIONS, 'The row does not say')"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  --gap: 0.5rem;
  position: relative;
  padding: 0.6rem 0.9rem 0.9rem;
  overflow: auto;
  background: var(--surface);
}
h2 {
  font-size: var(--medium);
}
.suggestion {
  padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  border-radius: var(--radius);
  background: var(--info-wash);
}
.suggestion .small {
  color: var(--info);
}
.place {
  max-width: 18rem;
}
</style>
