<script setup lang="ts">
import { useCalendar } from '../api/useCalendar'
import { useCampaign } from '../api/useCampaign'
import ScreenLayout from '../widgets/ScreenLayout.vue'

const campaign = useCampaign()
const { dayWords } = useCalendar()
</script>

<template>
  <ScreenLayout title="Calendar">
    <template v-if="campaign.status" #subtitle>{{ dayWords(campaign.status.day) }}</template>
  </ScreenLayout>
</template>
