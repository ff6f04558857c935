<script setup lang="ts">
import { computed } from 'vue'
import { MOST_EVERY, type NewEvent, REPEATS } from '@shared/calendar/events'
import { PLAIN_DAYS } from '@shared/calendar/repeats'
import { useCalendar } from '../api/useCalendar'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import type { Report } from '../ui/useTyping'
import DayField from '../widgets/DayField.vue'
import ProseField from '../widgets/prose/ProseField.vue'

const props = defineProps<{
  /** Binds a field of a stored event, or of one still to be made. */
  field: <Key extends keyof NewEvent>(
    key: Key
  ) => { modelValue: NewEvent[Key]; 'onUpdate:modelValue': Report<NewEvent[Key]> }
  live?: boolean
}>()
const { calendar } = useCalendar()
const NAMES = { days: 'By days', weeks: 'By weeks', months: 'By months', years: 'By years' }
const repeats = computed(() => props.field('repeats').modelValue)
const plainLength = computed(() =>
  !calendar.value && (repeats.value === 'months' || repeats.value === 'years')
    ? `With no calendar, each is ${PLAIN_DAYS[repeats.value]} days.`
    : undefined
)
const choices = computed(() =>
  REPEATS.filter(
    (each) => calendar.value || each === repeats.value || (each !== 'months' && each !== 'years')
  )
)
</script>

<template>
  <div class="stack">
    <TextField v-bind="field('title')" label="Title" :live autofocus />
    <div class="when">
      <DayField v-bind="field('day')" :label="repeats === 'never' ? 'Falls on' : 'First falls on'" />
      <SelectField v-bind="field('repeats')" label="Repeats" :options="optionsOf(choices, NAMES)" />
      <template v-if="repeats !== 'never'">
        <NumberField
          v-bind="field('every')"
          :label="`Every so many ${repeats}`"
          :hint="plainLength"
          :min="1"
          :max="MOST_EVERY"
          :live
        />
        <DayField v-bind="field('until')" label="Until" placeholder="For ever" optional />
      </template>
    </div>
    <ProseField v-bind="field('notes')" label="Notes" :rows="5" :live />
    <CheckField v-bind="field('known')" label="The players know of it" />
  </div>
</template>

<style scoped>
.when {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem 0.75rem;
  align-items: start;
}
</style>
