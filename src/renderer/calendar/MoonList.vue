<script setup lang="ts">
import { computed } from 'vue'
import type { Calendar } from '@shared/calendar/calendar'
import { moonsOn } from '@shared/calendar/moons'
import MoonFace from './MoonFace.vue'

const props = defineProps<{ calendar: Calendar | null; day: number }>()
const moons = computed(() => (props.calendar ? moonsOn(props.calendar, props.day) : []))
</script>

<template>
  <ul v-if="moons.length > 0" class="plain-list" aria-label="Moons">
    <li v-for="({ name, phase }, at) in moons" :key="at" class="row nowrap">
      <MoonFace :phase />
      <span class="grow"
        >{{ name }}
        <span class="muted"
          >is
          {{
            phase.endsWith('quarter') ? `at its ${phase}` : phase.endsWith('crescent') ? `a ${phase}` : phase
          }}</span
        ></span
      >
    </li>
  </ul>
</template>
