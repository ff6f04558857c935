<script setup lang="ts">
import { ref } from 'vue'
import { capitalised, counted } from '@shared/words'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import PassDaysDialog from '../calendar/PassDaysDialog.vue'
import AppBadge from '../ui/AppBadge.vue'
import AppButton from '../ui/AppButton.vue'
import { useCommands } from '../ui/commands'
import RoadDialog from './RoadDialog.vue'
import { ANYWHERE } from '../widgets/anywhere'

const { data: view } = useQuery('travel.view')
const open = ref<'journey' | 'night' | 'downtime' | null>(null)
const giveUp = (what: 'journey' | 'night') => attempt('travel.giveUp', { what })

useCommands(() => {
  const { journey, night } = view.value ?? {}
  return [
    {
      ...ANYWHERE.journey,
      label: journey ? 'Go on with the journey' : ANYWHERE.journey.label,
      key: 'J',
      run: () => (open.value = 'journey')
    },
    {
      ...ANYWHERE.night,
      label: night ? 'Go on with the night' : ANYWHERE.night.label,
      key: 'Shift+Z',
      run: () => (open.value = 'night')
    },
    {
      id: 'calendar.pass',
      label: 'Pass days',
      key: 'Shift+D',
      run: () => (open.value = 'downtime')
    },
    { id: 'travel.giveUp', label: 'Give up the journey', disabled: !journey, run: () => giveUp('journey') },
    { id: 'travel.breakCamp', label: 'Break camp', disabled: !night, run: () => giveUp('night') }
  ].map((command) => ({ ...command, group: 'Travel and rest' }))
})
</script>

<template>
  <section
    v-if="view"
    class="stack travel"
    :class="{ 'card waiting': view.journey || view.night }"
    aria-label="Travel and rest"
  >
    <div v-if="view.journey" class="row nowrap">
      <b class="grow">{{ view.journey }}</b>
      <AppButton small variant="primary" keys="J" @click="open = 'journey'">Go on</AppButton>
      <AppButton small @click="giveUp('journey')">Give up</AppButton>
    </div>
    <div v-if="view.night" class="row nowrap">
      <b class="grow">{{ view.night }}</b>
      <AppButton small keys="Shift+Z" @click="open = 'night'">Sleep on</AppButton>
      <AppButton small @click="giveUp('night')">Break camp</AppButton>
    </div>
    <div class="row">
      <AppButton v-if="!view.journey" small keys="J" @click="open = 'journey'">Journey</AppButton>
      <AppButton v-if="!view.night" small keys="Shift+Z" @click="open = 'night'">Night’s rest</AppButton>
      <AppButton small keys="Shift+D" @click="open = 'downtime'">Pass days</AppButton>
      <AppBadge
        v-for="{ need, daysLeft } in view.supplies"
        :key="need"
        :tone="daysLeft > 0 ? undefined : 'warning'"
      >
        {{ daysLeft > 0 ? `${capitalised(need)} for ${counted(daysLeft, 'day')}` : `Short of ${need}` }}
      </AppBadge>
    </div>
    <PassDaysDialog v-if="open === 'downtime'" @close="open = null" />
    <RoadDialog v-else-if="open" :view :until-morning="open === 'night'" @close="open = null" />
  </section>
</template>

<style scoped>
.travel {
  --gap: 0.4rem;
}
/* What the party is in the middle of comes first. */
.waiting {
  order: -1;
  padding: 0.6rem 0.75rem;
}
</style>
