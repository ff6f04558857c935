<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, shallowRef, toRefs, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import {
  MAX_RUNS,
  MAX_SEED,
  type OddsChoices,
  type Simulation,
  type Start,
  type Tactic,
  type Trial,
  USUAL_RUNS
} from '@shared/odds/odds'
import { call, revision } from '../api/client'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import JobProgress from '../ui/JobProgress.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import RunBrowser from './RunBrowser.vue'
import SimulationLimits from './SimulationLimits.vue'
import SimulationResults from './SimulationResults.vue'
import { type Column, lastSimulationOf, type Setting, type Simulated, type Way } from './simulations'
import StartField from './StartField.vue'
import StartsDown from './StartsDown.vue'
import { useReckoning } from '../api/useReckoning'
import VariantFields from './VariantFields.vue'
import { useDraft } from '../edits/useDraft'
import { useCampaign } from '../api/useCampaign'

const TACTICS: { value: Tactic; label: string }[] = [
  { value: 'nearest', label: 'The nearest in order' },
  { value: 'weakest', label: 'The weakest' },
  { value: 'random', label: 'Anyone, at random' }
]

const props = defineProps<{ choices: OddsChoices; active: boolean; askedFor: number | null }>()
const router = useRouter()
const fightId = ref(0)
const { seed, runs, tactics, starting } = toRefs(
  useDraft('a simulation', () => ({
    seed: 1,
    runs: USUAL_RUNS,
    tactics: { party: 'nearest', foes: 'nearest' } as Trial['tactics'],
    starting: 'asTheyAre' as Start
  })).value
)
const ways = ref<Way[]>([])

watchEffect(() => {
  const { fights, shownFightId } = props.choices
  const open = [fightId.value, shownFightId].find((id) => fights.some(({ value }) => value === id))
  fightId.value = open ?? fights[0]?.value ?? 0
})

const trial = computed(() => ({
  fightId: fightId.value,
  start: starting.value,
  seed: seed.value,
  tactics: { ...tactics.value }
}))
const asking = computed(() => JSON.stringify([trial.value, runs.value, ways.value]))

const {
  value: done,
  soFar,
  error,
  running,
  progress,
  start,
  cancel
} = useReckoning<Simulated, Simulation[]>(lastSimulationOf(useCampaign().status?.path ?? ''))
const underWay = shallowRef<Setting>()
const shown = computed(() =>
  soFar.value && underWay.value ? { ...underWay.value, results: soFar.value } : done.value
)
const columns = computed(() => {
  const { ways = [], results = [] } = shown.value ?? {}
  return ways.flatMap((way, at): Column[] => (results[at] ? [{ ...way, result: results[at] }] : []))
})

function simulate(): void {
  const title = props.choices.fights.find(({ value }) => value === fightId.value)?.label ?? ''
  const setting = {
    title,
    trial: trial.value,
    ways: ways.value,
    asked: asking.value,
    revision: revision.value
  }
  underWay.value = setting
  const variants = setting.ways.map(({ variant }) => variant)
  void start(async (job) => ({
    ...setting,
    results: await call('odds.simulate', { ...setting.trial, job, runs: runs.value, variants })
  }))
}

function simulateRested(): void {
  starting.value = 'rested'
  simulate()
}

// A link from the fight screen asks for the answer, not for the form.
watch(
  () => props.askedFor,
  (asked) => {
    if (!props.choices.fights.some(({ value }) => value === asked)) return
    fightId.value = asked ?? 0
    setTimeout(simulate)
  },
  { immediate: true }
)

useCommands(() =>
  [
    {
      id: 'odds-simulate',
      label: 'Simulate the fight',
      key: 'S',
      disabled: !props.active || !fightId.value,
      run: simulate
    },
    {
      id: 'odds-cancel',
      label: 'Cancel the simulation',
      key: 'Escape',
      disabled: !props.active || !running.value,
      run: cancel
    }
  ].map((command) => ({ ...command, group: 'Odds' }))
)
</script>

<template>
  <div class="stack">
    <EmptyState
      v-if="choices.fights.length === 0"
      :icon="Dices"
      title="No fight to simulate"
      text="Prepare a fight with its party and foes, and try it here ten thousand times before anyone gets hurt."
    >
      <AppButton variant="primary" @click="router.push('/fight')">Prepare a fight</AppButton>
    </EmptyState>
    <template v-else>
      <form class="card stack" aria-label="The simulation" @submit.prevent="simulate">
        <div class="row bottom">
          <SelectField v-model="fightId" class="long" label="Fight" :options="choices.fights" />
          <SelectField v-model="tactics.party" class="long" label="The party attacks" :options="TACTICS" />
          <SelectField v-model="tactics.foes" class="long" label="The foes attack" :options="TACTICS" />
          <StartField v-model="starting" />
          <NumberField v-model="runs" class="short" label="Runs" :min="1" :max="MAX_RUNS" live />
          <NumberField v-model="seed" class="short" label="Seed" :min="0" :max="MAX_SEED" live />
        </div>
        <div class="row bottom">
          <VariantFields :choices @change="ways = $event" />
          <AppButton class="push" variant="primary" :icon="Dices" keys="S" submit>Simulate</AppButton>
        </div>
        <JobProgress v-if="running" label="Fighting it out" :progress @cancel="cancel" />
      </form>

      <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
      <template v-if="shown">
        <AppNotice v-if="shown.asked !== asking || shown.revision !== revision">
          {{ shown.revision === revision ? 'The settings have' : 'The campaign has' }} changed since this
          simulation began. Simulate again to bring them up to date.
        </AppNotice>
        <StartsDown
          :ways="columns.map(({ label, result }) => ({ label, startsDown: result.startsDown }))"
          :rested="shown.trial.start === 'rested'"
          @rest="simulateRested"
        />
        <SimulationResults :title="shown.title" :columns :trial="shown.trial" :unfinished="!!soFar">
          <RunBrowser v-if="!soFar && shown.revision === revision" :trial="shown.trial" :columns />
        </SimulationResults>
      </template>
      <SimulationLimits />
    </template>
  </div>
</template>

<style scoped>
form :deep(.long) {
  flex: 1 1 9rem;
  max-width: 16rem;
}
.short {
  flex: 0 1 6rem;
}
</style>
