<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import JobProgress from '../ui/JobProgress.vue'
import type { Saving } from './useSaving'

const props = defineProps<{ saving: Saving }>()
const { job, nextVolume, warnings, chronicle } = props.saving
const { running, progress, cancel } = job

function dismiss(): void {
  ;[nextVolume.value, warnings.value] = [null, []]
}
</script>

<template>
  <JobProgress v-if="running" label="Saving" :progress @cancel="cancel" />
  <AppNotice v-else-if="nextVolume || warnings.length > 0" :tone="nextVolume ? 'info' : 'warning'">
    <p v-if="nextVolume">Volume {{ nextVolume.volume - 1 }} is saved, and the chronicle goes on.</p>
    <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
    <template #action>
      <AppButton
        v-if="nextVolume"
        small
        variant="primary"
        @click="chronicle(nextVolume.filter, nextVolume.edition, nextVolume.volume, nextVolume.after)"
      >
        Save volume {{ nextVolume.volume }}
      </AppButton>
      <AppButton small @click="dismiss">Dismiss</AppButton>
    </template>
  </AppNotice>
</template>
