<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CalendarDate } from '@shared/calendar/calendar'
import { dateToKeep } from '@shared/calendar/changes'
import { dateOf, withDayOn } from '@shared/calendar/dates'
import { dayWords } from '@shared/calendar/dayWords'
import type { ImportedCalendar } from '@shared/calendar/imported'
import { same } from '@shared/alike'
import { counted, listed } from '@shared/words'
import { call } from '../api/client'
import { useCalendar } from '../api/useCalendar'
import { useSubmit } from '../api/useSubmit'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import { finishTyping } from '../ui/useTyping'
import TodayField from './TodayField.vue'
import YearView from './YearView.vue'

const props = defineProps<{ found: [ImportedCalendar, ...ImportedCalendar[]]; today: number }>()
const emit = defineEmits<{ close: []; imported: [] }>()
const { calendar: inUse } = useCalendar()
const place = ref(0)
const chosen = computed(() => props.found[place.value] ?? props.found[0])
const typedDate = ref<CalendarDate | null>(null)
const withEvents = ref(true)
watch(place, () => (typedDate.value = null))

/** Play has moved on since the file was written, so the campaign's own date comes first. */
const keptDate = computed(() => dateToKeep(inUse.value, chosen.value.calendar, props.today))
const calendar = computed(() =>
  withDayOn(
    chosen.value.calendar,
    props.today,
    typedDate.value ?? keptDate.value ?? chosen.value.today ?? { year: 1, month: 0, day: 1 }
  )
)
const redates = computed(() => !same(keptDate.value, dateOf(calendar.value, props.today)))
const contents = computed(() => {
  const { months, weekdays, moons } = calendar.value
  const proper = months.filter(({ kind }) => kind === 'month').length
  return listed([
    counted(proper, 'month'),
    counted(months.length - proper, 'festival'),
    counted(weekdays.length, 'weekday'),
    counted(moons.length, 'moon')
  ])
})

const { error, submit } = useSubmit(async () => {
  finishTyping()
  await call('calendar.save', {
    calendar: calendar.value,
    events: withEvents.value ? chosen.value.events : []
  })
  emit('imported')
  emit('close')
})
</script>

<template>
  <AppDialog
    open
    title="Import a calendar"
    width="52rem"
    :error
    @update:open="emit('close')"
    @submit="submit"
  >
    <SelectField
      v-if="found.length > 1"
      v-model="place"
      label="The file has several"
      :options="found.map((each, value) => ({ value, label: each.calendar.name }))"
    />
    <p>
      <b>{{ calendar.name }}</b>, from {{ chosen.tool }}: {{ contents }}.
      <template v-if="inUse">It takes the place of {{ inUse.name }}.</template>
    </p>
    <div class="row">
      <TodayField :calendar :today @date="typedDate = $event" />
      <CheckField
        v-if="chosen.events.length > 0"
        v-model="withEvents"
        :label="`Bring its ${counted(chosen.events.length, 'event')}`"
      />
    </div>
    <AppNotice v-if="inUse && redates" tone="warning">
      Today will no longer be {{ dayWords(inUse, today) }}, and the whole history will be dated anew.
    </AppNotice>
    <AppNotice v-if="chosen.leftOut.length > 0" tone="warning">
      <b>Left out</b>
      <ul aria-label="Left out">
        <li v-for="(line, at) in chosen.leftOut" :key="at">{{ line }}</li>
      </ul>
    </AppNotice>
    <YearView :key="place" :calendar :today />
    <template #footer>
      <AppButton variant="primary" submit>Use this calendar</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  padding-left: 1.1rem;
}
</style>
