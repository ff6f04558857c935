<script setup lang="ts">
import { computed } from 'vue'
import type { Month } from '@shared/calendar/calendar'
import { dateOf, weekdayOf } from '@shared/calendar/dates'
import { modulo } from '@shared/calendar/leapYears'
import { useQuery } from '../api/useQuery'
import AppNotice from '../ui/AppNotice.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import MonthRows from './MonthRows.vue'
import MoonRows from './MoonRows.vue'
import TodayField from './TodayField.vue'
import type { CalendarDraft } from './useCalendarDraft'
import YearView from './YearView.vue'

const props = defineProps<{ draft: CalendarDraft; today: number }>()
const { shape, calendar, fault, change, arrange, dateDay } = props.draft
const { data: moves } = useQuery('calendar.whatMoves', () => ({ calendar: calendar.value }))

const weekdays = computed(() => shape.value?.weekdays ?? [])
const weekday = computed(
  () => calendar.value && weekdayOf(calendar.value, dateOf(calendar.value, props.today))
)
const namesIn = (text: string) => text.split(/[,\n]/).flatMap((name) => name.trim() || [])

/** A DM knows today's weekday, and not that of year 1. */
function setWeekday(wanted: number): void {
  const first = (shape.value?.firstWeekday ?? 0) + wanted - (weekday.value ?? 0)
  change({ firstWeekday: modulo(first, weekdays.value.length) })
}

function changeMonth(at: number, values: Partial<Month>): void {
  change({
    months: shape.value?.months.map((month, each) => (each === at ? { ...month, ...values } : month))
  })
}
</script>

<template>
  <div v-if="shape" class="editor">
    <div class="stack scroll-pane form">
      <div class="pair">
        <TextField
          :model-value="shape.name"
          label="Calendar’s name"
          live
          @update:model-value="change({ name: $event })"
        />
        <TextField
          :model-value="shape.era"
          label="Era"
          placeholder="Written after the year"
          live
          @update:model-value="change({ era: $event })"
        />
      </div>
      <TodayField v-if="calendar" :calendar :today @date="dateDay(today, $event)" />
      <h2>Months and festivals</h2>
      <MonthRows :months="shape.months" :weekdays @change="changeMonth" @arrange="arrange" />
      <p class="small muted">
        A festival has no weekday, unless it is in the week. Leap years are written “4”, “4 from 2” or “4, not
        100, 400”. What has 0 days comes only in its leap years.
      </p>
      <CheckField
        :model-value="shape.hasYearZero"
        label="There is a year 0"
        @update:model-value="change({ hasYearZero: $event })"
      />
      <h2>The week</h2>
      <TextField
        :model-value="weekdays.join(', ')"
        label="Weekdays, with commas between"
        :rows="2"
        whole
        @update:model-value="change({ weekdays: namesIn($event) })"
      />
      <CheckField
        :model-value="shape.weekRestarts"
        label="Every month begins a new week"
        @update:model-value="change({ weekRestarts: $event })"
      />
      <SelectField
        v-if="!shape.weekRestarts && weekday !== null"
        :model-value="weekday"
        label="Today’s weekday"
        :options="weekdays.map((label, value) => ({ label, value }))"
        @update:model-value="setWeekday"
      />
      <h2>Moons</h2>
      <MoonRows
        :model-value="shape.moons"
        :count="today + (calendar?.dayZero ?? 0)"
        @update:model-value="change({ moons: $event })"
      />
    </div>
    <div class="stack scroll-pane">
      <AppNotice v-if="fault" tone="danger">{{ fault }}</AppNotice>
      <slot />
      <AppNotice v-if="moves?.length" tone="warning">{{ moves.join(' ') }}</AppNotice>
      <YearView v-if="calendar" :calendar :today />
    </div>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 29rem) minmax(14rem, 1fr);
  min-width: 0;
}
.form {
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.scroll-pane > * {
  flex-shrink: 0;
}
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}
</style>
