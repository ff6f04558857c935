<script setup lang="ts">
import EncounterPane from '../encounters/EncounterPane.vue'
import PowersPane from '../powers/PowersPane.vue'

import RoomPane from '../rooms/RoomPane.vue'

import RollsPane from '../rolls/RollsPane.vue'

import TravelPane from '../travel/TravelPane.vue'
import type { Wanted } from './usePassing'

/** The character who is chosen in the marching order. */
defineProps<{ selectedId: number | null; chart?: string; terrain?: string }>()
defineEmits<{ review: [turn: Wanted] }>()
</script>

<template>
  <div class="stack scroll-pane stage" role="region" aria-label="Here" tabindex="0">
    <slot />

    <EncounterPane :chart :terrain />

    <TravelPane />

    <RoomPane @review="$emit('review', $event)" />

    <RollsPane :selected-id />

    <PowersPane :selected-id />
  </div>
</template>

<style scoped>
.stage {
  contain: strict;
  padding: 0.9rem 1rem 0.9rem 0.25rem;
}
.stage > :deep(*) {
  flex-shrink: 0;
}
</style>
