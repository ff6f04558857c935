<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { type Moon, MOST } from '@shared/calendar/calendar'
import { modulo } from '@shared/calendar/leapYears'
import AppButton from '../ui/AppButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

/** `count` is today, in days from the start of year 1. A DM knows a moon's age today, and not its age then. */
const props = defineProps<{ count: number }>()
const moons = defineModel<Moon[]>({ required: true })
const ageOf = ({ cycle, shift }: Moon) => Number(modulo(props.count - shift, cycle).toFixed(2))

function change(at: number, moon: Moon, { cycle = moon.cycle, age = ageOf(moon) }): void {
  moons.value = moons.value.with(at, { ...moon, cycle, shift: modulo(props.count - age, cycle) })
}

function add(): void {
  moons.value = [
    ...moons.value,
    { name: `Moon ${moons.value.length + 1}`, cycle: 28, shift: modulo(props.count, 28) }
  ]
}
</script>

<template>
  <div class="stack rows">
    <div v-if="moons.length > 0" class="moon small muted" aria-hidden="true">
      <span>Name</span><span>Days in a cycle</span><span>Days old today</span>
    </div>
    <div v-for="(moon, at) in moons" :key="at" class="moon">
      <TextField
        :model-value="moon.name"
        :label="`Name of moon ${at + 1}`"
        hide-label
        live
        @update:model-value="moons = moons.with(at, { ...moon, name: $event })"
      />
      <NumberField
        :model-value="moon.cycle"
        :label="`Days in the cycle of ${moon.name}`"
        hide-label
        decimals
        :min="1"
        :max="1_000_000"
        @update:model-value="change(at, moon, { cycle: $event })"
      />
      <NumberField
        :model-value="ageOf(moon)"
        :label="`Age of ${moon.name} today`"
        hide-label
        decimals
        :min="0"
        :max="moon.cycle"
        @update:model-value="change(at, moon, { age: $event })"
      />
      <AppButton
        variant="quiet"
        small
        :icon="X"
        :label="`Remove ${moon.name}`"
        @click="moons = moons.toSpliced(at, 1)"
      />
    </div>
    <div v-if="moons.length < MOST.moons"><AppButton small :icon="Plus" @click="add">Moon</AppButton></div>
  </div>
</template>

<style scoped>
.rows {
  --gap: 0.25rem;
}
.moon {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 7rem 5.6rem 1.8rem;
  gap: 0.3rem;
  align-items: center;
}
</style>
