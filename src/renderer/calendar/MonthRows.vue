<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { type Month, MONTH_KINDS, MOST, nameAndAlias } from '@shared/calendar/calendar'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import LeapRuleField from './LeapRuleField.vue'

const props = defineProps<{ months: readonly Month[]; weekdays: readonly string[] }>()
const emit = defineEmits<{ change: [at: number, values: Partial<Month>]; arrange: [months: Month[]] }>()
const KINDS = optionsOf(MONTH_KINDS, { festivalInWeek: 'Festival in the week' })
const written = ({ name, alias }: Month) => (alias ? `${name} (${alias})` : name)

function insert(at: number, kind: Month['kind']): void {
  const stem = kind === 'month' ? 'Month' : 'Festival'
  let number = props.months.filter((month) => month.kind === kind).length + 1
  while (props.months.some(({ name }) => name === `${stem} ${number}`)) number++
  const days = kind === 'month' ? 30 : 1
  emit(
    'arrange',
    props.months.toSpliced(at, 0, {
      name: `${stem} ${number}`,
      alias: '',
      kind,
      days,
      leaps: [],
      startsOn: null
    })
  )
}

function actionsFor(month: Month, at: number) {
  const others = props.months.toSpliced(at, 1)
  const full = props.months.length >= MOST.months
  const leap = { days: 1, years: [{ every: 4, from: 0, except: false }] }
  return [
    {
      label: 'Add a leap rule',
      disabled: month.leaps.length >= MOST.leaps,
      run: () => emit('change', at, { leaps: [...month.leaps, leap] })
    },
    { label: 'Add a month after it', disabled: full, run: () => insert(at + 1, 'month') },
    { label: 'Add a festival after it', disabled: full, run: () => insert(at + 1, 'festival') },
    { label: 'Move up', disabled: at === 0, run: () => emit('arrange', others.toSpliced(at - 1, 0, month)) },
    {
      label: 'Move down',
      disabled: at === others.length,
      run: () => emit('arrange', others.toSpliced(at + 1, 0, month))
    },
    { label: 'Remove', disabled: others.length === 0, run: () => emit('arrange', others) }
  ]
}

function changeLeap(at: number, which: number, values: Partial<Month['leaps'][number]> | null): void {
  const leaps = props.months[at]?.leaps.flatMap((leap, each) =>
    each === which ? (values ? { ...leap, ...values } : []) : leap
  )
  emit('change', at, { leaps })
}
</script>

<template>
  <div class="stack rows">
    <div class="month small muted" aria-hidden="true">
      <span>Name</span><span>Kind</span><span>Days</span>
    </div>
    <template v-for="(month, at) in months" :key="at">
      <div class="month">
        <TextField
          :model-value="written(month)"
          :label="`Name of month ${at + 1}`"
          hide-label
          @update:model-value="emit('change', at, nameAndAlias($event))"
        />
        <SelectField
          :model-value="month.kind"
          :label="`Kind of ${month.name}`"
          hide-label
          :options="KINDS"
          @update:model-value="emit('change', at, { kind: $event })"
        />
        <NumberField
          :model-value="month.days"
          :label="`Days in ${month.name}`"
          hide-label
          live
          :min="0"
          :max="MOST.daysInMonth"
          @update:model-value="emit('change', at, { days: $event })"
        />
        <AppMenu :label="`More for ${month.name}`" :items="actionsFor(month, at)" icon-only small />
      </div>
      <div v-for="(leap, which) in month.leaps" :key="which" class="row nowrap small under">
        Gains
        <NumberField
          class="gain"
          :model-value="leap.days"
          :label="`Leap days of ${month.name}`"
          hide-label
          live
          :min="-MOST.daysInMonth"
          :max="MOST.daysInMonth"
          @update:model-value="changeLeap(at, which, { days: $event })"
        />
        every
        <LeapRuleField
          class="grow"
          :model-value="leap.years"
          :label="`Leap years of ${month.name}`"
          @update:model-value="changeLeap(at, which, { years: $event })"
        />
        years
        <AppButton
          variant="quiet"
          small
          :icon="X"
          :label="`Remove the leap rule of ${month.name}`"
          @click="changeLeap(at, which, null)"
        />
      </div>
      <div v-if="month.startsOn !== null" class="row nowrap small under">
        <span class="grow">Always begins on {{ weekdays[month.startsOn % weekdays.length] }}</span>
        <AppButton
          variant="quiet"
          small
          :icon="X"
          :label="`Let the week run on into ${month.name}`"
          @click="emit('change', at, { startsOn: null })"
        />
      </div>
    </template>
    <div v-if="months.length < MOST.months" class="row">
      <AppButton small :icon="Plus" repeats @click="insert(months.length, 'month')">Month</AppButton>
      <AppButton small :icon="Plus" repeats @click="insert(months.length, 'festival')">Festival</AppButton>
    </div>
  </div>
</template>

<style scoped>
.rows {
  --gap: 0.25rem;
}
.month {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 10rem) 3.4rem 1.8rem;
  gap: 0.3rem;
  align-items: center;
}
.under {
  margin-left: 0.6rem;
  padding-left: 0.6rem;
  border-left: 2px solid var(--line-strong);
}
.gain {
  width: 3rem;
}
</style>
