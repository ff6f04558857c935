<script setup lang="ts">
import { Download } from '@lucide/vue'
import { ref, watch } from 'vue'
import { call } from '../api/client'
import { receive } from '../api/files'
import { useJob } from '../api/useJob'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'
import JobProgress from '../ui/JobProgress.vue'

const READERS = [
  { value: false, label: 'For me' },
  { value: true, label: 'For the players' }
]

const open = defineModel<boolean>('open', { required: true })
const players = ref(false)
const { running, progress, run, cancel } = useJob()
watch(open, cancel)

async function save(): Promise<void> {
  const delivery = await run((job) => call('vault.export', { players: players.value, job }))
  receive(delivery)
  if (delivery && delivery.kind !== 'cancelled') open.value = false
}
</script>

<template>
  <AppDialog v-model:open="open" title="Export the world" @submit="save">
    <p class="muted">A zip of Markdown notes and pictures. Unpacked, it opens as a vault in Obsidian.</p>
    <ChoiceStrip v-model="players" label="Who it is for" :options="READERS" />
    <p v-if="players">
      Only the pages marked as known, without their secrets, comments or properties, in folders by kind.
    </p>
    <p v-else>
      Every page and picture, <strong>secrets included</strong>. Notes that you have not edited are exactly as
      they came.
    </p>
    <JobProgress v-if="running" label="Saving" :progress @cancel="cancel" />
    <template #footer>
      <AppButton variant="primary" submit :icon="Download" :disabled="running !== null"
        >Save the zip</AppButton
      >
      <AppButton v-if="!running" @click="open = false">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
