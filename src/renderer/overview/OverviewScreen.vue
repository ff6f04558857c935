<script setup lang="ts">
import { CalendarDays } from '@lucide/vue'
import { computed, ref } from 'vue'
import { attempt } from '../api/attempt'
import { useCalendar } from '../api/useCalendar'
import { useCampaign } from '../api/useCampaign'
import { useQuery } from '../api/useQuery'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import { useRemembered } from '../ui/useRemembered'
import CountFields from '../widgets/CountFields.vue'
import DayField from '../widgets/DayField.vue'
import ScreenLayout from '../widgets/ScreenLayout.vue'
import TextField from '../ui/TextField.vue'
import FirstSteps from './FirstSteps.vue'
import LastRecap from './LastRecap.vue'
import PartyStanding from './PartyStanding.vue'
import NewSessionDialog from '../calendar/NewSessionDialog.vue'
import PassDaysDialog from '../calendar/PassDaysDialog.vue'
import SessionDialog from '../calendar/SessionDialog.vue'
import StoredSessionFields from '../calendar/StoredSessionFields.vue'
import SessionList from '../calendar/SessionList.vue'
import TimeField from '../calendar/TimeField.vue'
import SessionPlan from '../recap/SessionPlan.vue'
import OpenQuests from '../world/OpenQuests.vue'
import TodayCard from './TodayCard.vue'
import WherePlayStopped from './WherePlayStopped.vue'
import { ANYWHERE } from '../widgets/anywhere'

const { data: overview, error } = useQuery('calendar.overview')
const { dayWords } = useCalendar()
const current = computed(() => overview.value?.gameSession)
const stepsHidden = useRemembered<boolean>(`first steps hidden: ${useCampaign().status?.path}`, false)
/** While they show, they stand in for the panels that would be empty. */
const firstSteps = computed(() => !stepsHidden.value && overview.value?.firstSteps)
const campaign = useEdit('campaign', () => ({ id: 0, fields: overview.value }))
const task = ref<'start' | 'journal' | null>(null)
const openedId = ref<number | null>(null)
const passing = ref(false)
const endSession = () => attempt('calendar.endSession')

useCommands(() => [
  { ...ANYWHERE.passDays, key: 'D', group: 'Campaign', run: () => (passing.value = true) },
  {
    ...ANYWHERE.startSession,
    key: 'S',
    group: 'Campaign',
    run: () => (task.value = 'start')
  },
  {
    id: 'calendar.end',
    label: 'End the game session',
    group: 'Campaign',
    disabled: !current.value,
    run: endSession
  },
  {
    ...ANYWHERE.pasteJournals,
    key: 'J',
    group: 'Campaign',
    run: () => (task.value = 'journal')
  }
])
</script>

<template>
  <ScreenLayout title="Overview">
    <template v-if="overview" #subtitle
      >{{ current ? `Game session ${current.number} · ` : '' }}{{ dayWords(overview.day) }}</template
    >
    <template #actions>
      <AppButton :icon="CalendarDays" keys="D" @click="passing = true">Pass days</AppButton>
      <AppButton
        :variant="(current && !overview?.leftOpen) || firstSteps ? undefined : 'primary'"
        keys="S"
        @click="task = 'start'"
        >Start game session {{ overview?.nextNumber }}</AppButton
      >
    </template>
    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <div v-if="overview" class="columns">
      <div class="stack">
        <FirstSteps
          v-if="firstSteps"
          :done="firstSteps"
          @hide="stepsHidden = true"
          @paste="task = 'journal'"
        />
        <LastRecap v-if="overview.lastSession" :session="overview.lastSession" />
        <WherePlayStopped v-if="overview.leftOpen" :overview />
        <section v-if="current" class="card stack" aria-label="This game session">
          <div class="row">
            <h2 class="grow">
              {{ overview.leftOpen ? `Game session ${current.number} is still open` : 'This game session' }}
            </h2>
            <AppButton small @click="endSession">End it</AppButton>
          </div>
          <StoredSessionFields :key="current.id" :session="current" :party="overview.party" :rows="5" />
        </section>
        <WherePlayStopped v-if="!overview.leftOpen" :overview />
        <SessionPlan :only-written="!!firstSteps" />
        <SessionList
          v-if="!firstSteps"
          :current-id="current?.id"
          @edit="openedId = $event.id"
          @paste="task = 'journal'"
        />
      </div>
      <div class="stack">
        <TodayCard :overview />
        <PartyStanding v-if="!firstSteps || firstSteps.party" :party="overview.party" />
        <OpenQuests />
        <CountFields class="card" title="The party’s counters" />
        <section class="card stack" aria-label="The campaign">
          <h2>The campaign</h2>
          <TextField v-bind="campaign.field('name')" label="Name" />
          <div class="clock">
            <DayField v-bind="campaign.field('day')" label="Day" :min="0" />
            <TimeField v-bind="campaign.field('minute')" label="Time" />
          </div>
          <p class="small muted">
            Setting the day or time moves the clock, and leaves wages owed. Pass days also pays, heals,
            repairs and trains.
          </p>
        </section>
      </div>
      <NewSessionDialog v-if="task" :overview :task @close="task = null" />
      <SessionDialog v-if="openedId" :id="openedId" :party="overview.party" @close="openedId = null" />
    </div>
    <PassDaysDialog v-if="passing" @close="passing = false" />
  </ScreenLayout>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 0.75rem;
  align-items: start;
}
.clock {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 5.5rem;
  gap: 0.5rem;
  align-items: start;
}
</style>
