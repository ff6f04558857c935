<script setup lang="ts">
import { computed, nextTick, ref, watch } from 'vue'
import { dayInSentence, timeWords } from '@shared/calendar/dayWords'
import type { RoadView } from '@shared/travel/commands'
import { isOfOwnRule } from '@shared/ownRules/asking'
import { counted } from '@shared/words'
import { call } from '../api/client'
import { useCalendar } from '../api/useCalendar'
import { useCampaign } from '../api/useCampaign'
import { queriesSettled } from '../api/useQuery'
import ChargeList from '../calendar/ChargeList.vue'
import DueList from '../calendar/DueList.vue'
import SupplyList from '../calendar/SupplyList.vue'
import { useDaysAhead } from '../calendar/useDaysAhead'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import CheckField from '../ui/CheckField.vue'
import { named, orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import DiceEntry from '../widgets/DiceEntry.vue'
import OutcomeList from '../widgets/OutcomeList.vue'
import PartsTable from '../widgets/PartsTable.vue'
import RollChips from '../widgets/RollChips.vue'
import RuleQuestions from '../widgets/play/RuleQuestions.vue'
import PlanFields from './PlanFields.vue'
import { usePlan } from './usePlan'

const props = defineProps<{ view: RoadView; untilMorning: boolean }>()
const emit = defineEmits<{ close: [] }>()
const WATCHES = ['Sleeps', 'First', 'Second', 'Third', 'Fourth'].map((label, value) => ({ label, value }))
const [MOST_DUE, MOST_DICE] = [10, 60]
const { calendar } = useCalendar()
const campaign = useCampaign()
const isNew = !props.untilMorning && !props.view.journey
const title = props.untilMorning ? 'A night’s rest' : (props.view.journey ?? 'Journey')
const { draft, plan, suggestions, fault, takenFor, used } = usePlan(() => props.view)
const watches = ref<Record<number, number>>({})
const waterAtHand = ref<boolean>()
const terrain = ref<string | null>()

const order = () => ({
  begin: isNew ? plan.value : undefined,
  untilMorning: props.untilMorning,
  watches: watches.value,
  waterAtHand: waterAtHand.value,
  terrain: terrain.value
})
const { proposal, error, open, retyping, answer, choose, settle, adjust, confirm } = useDaysAhead(
  order,
  [plan],
  (decided) => call('travel.propose', decided)
)
// Once another tab has begun, finished or given up what this previews, Enter would do something else.
const stage = computed(() => {
  const { journey, night, restedDay } = props.view
  return props.untilMorning ? `${night !== null} ${restedDay}` : journey !== null
})
// The view may still be catching up with what was done just before this opened.
let isCaughtUp = false
void queriesSettled()
  .then(() => nextTick())
  .then(() => (isCaughtUp = true))
watch(stage, () => isCaughtUp && emit('close'))
const checks = computed(() => proposal.value?.asked.filter(({ question }) => !isOfOwnRule(question)) ?? [])
const recoveries = computed(
  () =>
    proposal.value?.recoveries.filter(({ outcomes, remarks }) => outcomes.length + remarks.length > 0) ?? []
)

async function go(): Promise<void> {
  await queriesSettled()
  await confirm(async (decided) => {
    if (isNew && fault.value) return
    await call('travel.go', decided)
    emit('close')
    if (isNew) used()
  })
}
</script>

<template>
  <AppDialog
    :open="true"
    :title
    width="46rem"
    :error="open ? null : error"
    @update:open="emit('close')"
    @submit="go"
  >
    <PlanFields
      v-if="isNew"
      v-model="draft"
      :terrains="view.terrains"
      :terrain="plan.terrain"
      :suggestions
      :fault
      :taken-for
    />
    <template v-if="proposal">
      <AppNotice :tone="proposal.ending === 'encounter' ? 'warning' : undefined">
        {{ proposal.summary }} It will be
        <b>{{ timeWords(proposal.minute) }} on {{ dayInSentence(calendar, proposal.day) }}</b
        >.
      </AppNotice>
      <div class="row nowrap top">
        <PartsTable
          v-if="proposal.milesADay"
          class="march"
          :value="proposal.milesADay"
          :total-label="proposal.milesADay.totalLabel"
        />
        <div class="grow stack close">
          <SelectField
            v-if="proposal.campsIn !== null"
            :model-value="proposal.campsIn || null"
            label="The camp is in"
            :options="orNone(named(view.terrains), 'A safe place')"
            @update:model-value="terrain = $event"
          />
          <p v-for="note in proposal.notes" :key="note" class="small muted">{{ note }}</p>
          <SupplyList :supplies="proposal.supplies" />
          <CheckField
            v-if="proposal.counted.includes('water')"
            :model-value="proposal.waterAtHand"
            label="There is water at hand"
            @update:model-value="waterAtHand = $event"
          />
        </div>
      </div>
      <details v-if="checks.length > 0" class="part">
        <summary>{{ counted(checks.length, 'check') }} rolled: change any die</summary>
        <DiceEntry v-if="open && !isOfOwnRule(open)" :question="open" :error @answer="answer" />
        <div v-else class="row">
          <RollChips :asked="checks.slice(-MOST_DICE)" @retype="retyping = $event" />
        </div>
      </details>
      <details class="part" :open="untilMorning">
        <summary>Watches</summary>
        <div class="watches">
          <SelectField
            v-for="{ characterId: id, name, watch: kept } in proposal.watches"
            :key="id"
            :model-value="kept"
            :label="name"
            :options="WATCHES"
            @update:model-value="watches = { ...watches, [id]: $event }"
          />
        </div>
      </details>
      <section v-if="proposal.due.length > 0" class="stack close part" aria-label="What falls due">
        <h3>What falls due</h3>
        <DueList :due="proposal.due.slice(0, MOST_DUE)" :today="campaign.status?.day ?? 0" />
        <p v-if="proposal.due.length > MOST_DUE" class="small muted">
          And {{ proposal.due.length - MOST_DUE }} more after those.
        </p>
      </section>
      <section
        v-if="proposal.charges.length > 0"
        class="stack close part"
        aria-label="Wages, upkeep and debts"
      >
        <h3>Wages, upkeep and debts</h3>
        <ChargeList :charges="proposal.charges" :last-day="0" @settle="settle" />
      </section>
      <RuleQuestions
        :asked="proposal.asked"
        :open
        :error
        @choose="choose"
        @retype="retyping = $event"
        @answer="answer"
      />
      <section
        v-for="{ characterId: id, name, outcomes, remarks } in recoveries"
        :key="id"
        class="row nowrap top part"
        :aria-label="name"
      >
        <h3 class="truncate name" :title="name">{{ name }}</h3>
        <div class="grow">
          <OutcomeList :outcomes adjusting @review="adjust" />
          <p v-for="remark in remarks" :key="remark" class="small muted">{{ remark }}</p>
        </div>
      </section>
    </template>
    <template #footer>
      <AppButton variant="primary" submit keys="Enter" :autofocus="!isNew">{{
        untilMorning ? 'Rest' : isNew ? 'Set out' : 'Go on'
      }}</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.top {
  align-items: start;
}
.march {
  flex: none;
  width: 17rem;
  margin-right: 1rem;
}
.close {
  --gap: 0.25rem;
}
.part {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}
summary {
  cursor: pointer;
  font-weight: 600;
}
.name {
  flex: none;
  width: 9rem;
}
.watches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: 0.5rem;
  margin-top: 0.25rem;
}
</style>
