<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { type OfferPolicy, type Simulation, type Start, USUAL_RUNS } from '@shared/odds/odds'
import type { OwnRule } from '@shared/ownRules/ownRules'
import { grouped } from '@shared/words'
import { call, revision } from '../../api/client'
import { useQuery } from '../../api/useQuery'
import { useReckoning } from '../../api/useReckoning'
import { useDraft } from '../../edits/useDraft'
import StartField from '../../odds/StartField.vue'
import StartsDown from '../../odds/StartsDown.vue'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { useCommands } from '../../ui/commands'
import EmptyState from '../../ui/EmptyState.vue'
import JobProgress from '../../ui/JobProgress.vue'
import SelectField from '../../ui/SelectField.vue'
import { firingWords, makesOffers, rowsOf } from './findings'

const POLICIES: { value: OfferPolicy; label: string; words: string }[] = [
  {
    value: 'party',
    label: 'The party, every time',
    words: 'The party takes every offer made to it, and the foes none.'
  },
  { value: 'everyone', label: 'Both sides, every time', words: 'Both sides take every offer.' },
  { value: 'nobody', label: 'Nobody', words: 'Nobody takes an offer.' }
]

const props = defineProps<{ rule: OwnRule }>()
const router = useRouter()
const { data: choices } = useQuery('odds.choices')
const form = useDraft('what a rule does', () => ({
  fightId: 0,
  start: 'rested' as Start,
  offers: 'party' as OfferPolicy
}))
const fight = computed(() => {
  const { fights = [], shownFightId } = choices.value ?? {}
  const withId = (id?: number | null) => fights.find(({ value }) => value === id)
  return withId(form.value.fightId) ?? withId(shownFightId) ?? fights[0]
})
const asking = computed(() => ({ ...form.value, fight: fight.value, revision: revision.value }))

const { value: done, soFar, error, running, progress, start, cancel } = useReckoning<Simulation[]>()
const asked = shallowRef({ ...asking.value, rule: props.rule })
const shown = computed(() => {
  const [without, within] = soFar.value ?? done.value ?? []
  return without && within && { without, within, rows: rowsOf(without, within) }
})
const isStale = computed(
  () => JSON.stringify({ ...asked.value, rule: undefined }) !== JSON.stringify(asking.value)
)
const policy = computed(() => POLICIES.find(({ value }) => value === asked.value.offers)?.words)

function simulate(): void {
  const { id, key } = props.rule
  const trial = {
    fightId: fight.value?.value ?? 0,
    start: form.value.start,
    watched: { rule: key, offers: form.value.offers }
  }
  const variants = [false, true].map((played) => ({ ownRule: { id, played } }))
  ;[asked.value, done.value] = [{ ...asking.value, rule: props.rule }, undefined]
  void start((job) => call('odds.simulate', { ...trial, job, runs: USUAL_RUNS, variants }))
}

function simulateRested(): void {
  form.value.start = 'rested'
  simulate()
}

useCommands(() => [
  {
    id: 'rule-simulate',
    label: 'Simulate a fight with and without this rule',
    group: 'Workshop',
    disabled: !fight.value,
    run: simulate
  }
])
</script>

<template>
  <div class="stack">
    <EmptyState
      v-if="choices && !fight"
      :icon="Dices"
      title="No fight to try it in"
      text="Prepare a fight with its party and foes. It is then played here ten thousand times, with the rule and without."
    >
      <AppButton variant="primary" @click="router.push('/fight')">Prepare a fight</AppButton>
    </EmptyState>
    <form
      v-else-if="choices && fight"
      class="stack"
      aria-label="The fight to simulate"
      @submit.prevent="simulate"
    >
      <SelectField
        :model-value="fight.value"
        label="Fight"
        :options="choices.fights"
        @update:model-value="form.fightId = $event"
      />
      <SelectField
        v-if="makesOffers(rule)"
        v-model="form.offers"
        label="Its offers are taken by"
        :options="POLICIES"
      />
      <div class="row nowrap bottom">
        <StartField v-model="form.start" class="grow" />
        <AppButton variant="primary" :icon="Dices" submit>Simulate</AppButton>
      </div>
      <JobProgress v-if="running" label="Fighting it out" :progress @cancel="cancel" />
    </form>

    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <section v-if="shown" class="stack" aria-label="What the rule does" :aria-busy="!!running">
      <AppNotice v-if="isStale"
        >Something has changed since. Simulate again to bring the figures up to date.</AppNotice
      >
      <StartsDown
        :ways="[
          { label: 'the other rules alone', startsDown: shown.without.startsDown },
          { label: 'this rule', startsDown: shown.within.startsDown }
        ]"
        :rested="asked.start === 'rested'"
        @rest="simulateRested"
      />
      <table class="table" aria-label="With and without the rule">
        <thead>
          <tr>
            <th scope="col">In a fight</th>
            <th scope="col" class="number">Without</th>
            <th scope="col" class="number">With</th>
          </tr>
        </thead>
        <tbody v-for="row in shown.rows" :key="row.label">
          <tr class="figures">
            <th scope="rowgroup">{{ row.label }}</th>
            <td class="number figure">{{ row.without }}</td>
            <td class="number figure">{{ row.with }}</td>
          </tr>
          <tr>
            <!-- An interval that is watched as it narrows will leave out 0 now and then by chance. -->
            <td colspan="3" class="small difference" :class="{ muted: running || !row.difference }">
              {{ running ? 'So far' : (row.difference ?? 'No clear difference') }}
            </td>
          </tr>
        </tbody>
      </table>
      <template v-if="!running">
        <p v-for="line in firingWords(asked.rule, shown.within)" :key="line" role="status">{{ line }}</p>
        <p class="small muted">
          {{ asked.fight?.label }}, played {{ grouped(shown.within.runs) }} times without the rule and as
          often with it, and with your other rules as they are. “Give or take” allows for the luck of the
          dice.
          <template v-if="makesOffers(asked.rule)">
            {{ policy }} An offer is taken at the first chance, and of several ways the first.
          </template>
          Other rules’ offers are declined, and questions for the DM take their presets.
          <RouterLink to="/odds">The Odds screen</RouterLink> says what a simulation leaves out.
        </p>
      </template>
    </section>
    <p v-else-if="fight && !running && !error" class="muted">
      See what the rule does to the death rate, whether it is on or off. The campaign is not changed.
    </p>
  </div>
</template>

<style scoped>
.table .figures > * {
  padding-bottom: 0;
  border-bottom: 0;
  vertical-align: baseline;
}
.table .difference {
  padding-top: 0;
}
tbody th {
  font-weight: 400;
}
.difference:not(.muted) {
  font-weight: 700;
}
.figure {
  font: 700 var(--medium)/1.2 var(--font-heading);
  font-variant-numeric: lining-nums;
}
</style>
