<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Calendar } from '@shared/calendar/calendar'
import { dateOf, daysInYear, yearsAfter } from '@shared/calendar/dates'
import { yearWords } from '@shared/calendar/dayWords'
import { moonsTurningOn } from '@shared/calendar/moons'
import { blocksOfYear, columnsOf, type MonthBlock } from '@shared/calendar/pages'
import { counted } from '@shared/words'
import AppButton from '../ui/AppButton.vue'

/** A longer year is shown by its months' names alone. */
const MOST_DAYS_DRAWN = 2000
const props = defineProps<{ calendar: Calendar; today: number }>()
const yearsOn = ref(0)
const year = computed(() =>
  yearsAfter(props.calendar, dateOf(props.calendar, props.today).year, yearsOn.value)
)
const length = computed(() => daysInYear(props.calendar, year.value))
const columns = computed(() => columnsOf(props.calendar))
const isDrawn = (block: MonthBlock) => !block.outsideWeek && length.value <= MOST_DAYS_DRAWN
const isFull = (day: number) => moonsTurningOn(props.calendar, day).some(({ phase }) => phase === 'full')

/** Festivals outside the week are written under the month that they follow. */
const groups = computed(() => {
  const found: MonthBlock[][] = []
  for (const block of blocksOfYear(props.calendar, year.value)) {
    const last = found.at(-1)
    if (last && block.outsideWeek) last.push(block)
    else found.push([block])
  }
  return found
})
</script>

<template>
  <section class="stack" aria-label="The year" :style="{ '--columns': columns.length }">
    <div class="row nowrap">
      <h2 class="truncate">Year {{ yearWords(calendar, year) }}</h2>
      <p class="small muted grow">
        {{ counted(length, 'day') }}{{ calendar.moons.length > 0 ? ' · full moons are ringed' : '' }}
      </p>
      <AppButton small :icon="ChevronLeft" label="The year before" repeats @click="yearsOn--" />
      <AppButton small :icon="ChevronRight" label="The year after" repeats @click="yearsOn++" />
    </div>
    <div class="months">
      <div v-for="(group, at) in groups" :key="at">
        <template v-for="block in group" :key="block.from">
          <template v-if="isDrawn(block)">
            <h3 class="truncate">{{ block.name }}</h3>
            <div
              class="days"
              role="img"
              :aria-label="`${counted(block.length, 'day')}${columns[block.indent] && `, from ${columns[block.indent]}`}`"
            >
              <span
                v-for="(name, column) in columns"
                :key="`weekday ${column}`"
                class="muted"
                :title="name"
                >{{ [...name][0] }}</span
              >
              <span v-if="block.indent > 0" :style="{ gridColumn: `span ${block.indent}` }" />
              <span
                v-for="day in block.length"
                :key="day"
                :class="{ today: block.from + day - 1 === today, full: isFull(block.from + day - 1) }"
                >{{ day }}</span
              >
            </div>
          </template>
          <p
            v-else
            class="small festival"
            :class="{ today: today >= block.from && today < block.from + block.length }"
          >
            {{ block.name }}{{ block.length > 1 ? `, ${block.length} days` : '' }}
          </p>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.months {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, calc(var(--columns) * 1.1rem)), 1fr));
  gap: 0.6rem 1rem;
}
h3 {
  font-size: 0.9375rem;
}
.days {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  font-size: 0.7rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.1rem;
  text-align: center;
}
.full {
  border-radius: 1rem;
  box-shadow: inset 0 0 0 1px var(--line-strong);
}
.festival {
  margin-top: 2px;
  padding-inline: 0.3rem;
  border-radius: 3px;
  background: var(--warning-wash);
}
.today {
  border-radius: 3px;
  background: var(--accent-fill);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
