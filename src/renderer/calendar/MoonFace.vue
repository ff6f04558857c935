<script setup lang="ts">
import { computed } from 'vue'
import { type MoonState, PHASES } from '@shared/calendar/moons'

const props = defineProps<{ phase: MoonState['phase'] }>()

/** The lit part: one limb of the disc, closed by the half ellipse between day and night. */
const lit = computed(() => {
  const eighth = PHASES.indexOf(props.phase)
  const bulge = Math.cos((eighth * Math.PI) / 4)
  const waxing = eighth <= 4
  const back = waxing === bulge < 0
  return `M0 -7A7 7 0 0 ${Number(waxing)} 0 7A${Math.abs(7 * bulge).toFixed(2)} 7 0 0 ${Number(back)} 0 -7`
})
</script>

<template>
  <svg viewBox="-8 -8 16 16" aria-hidden="true">
    <circle r="7" class="dark" />
    <path :d="lit" />
    <circle r="7" class="rim" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1em;
}
.dark {
  fill: var(--rail-active);
}
path {
  fill: var(--on-accent);
}
.rim {
  fill: none;
  stroke: var(--line-strong);
}
</style>
