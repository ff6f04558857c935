<script setup lang="ts">
import { computed } from 'vue'
import { isShown } from '@shared/fight/fightActions'
import type { Choices } from '@shared/fight/fights'
import type { Declarer } from '@shared/fight/fightViews'
import { useQuery } from '../api/useQuery'
import FightDanger from '../odds/FightDanger.vue'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import CheckField from '../ui/CheckField.vue'
import ChoiceField from '../widgets/ChoiceField.vue'
import SelectField from '../ui/SelectField.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import { useFight } from './useFight'

const surprise = defineModel<string>('surprise', { required: true })
const typed = defineModel<boolean>('typed', { required: true })
defineEmits<{ roll: [] }>()
const { view, fightId, change } = useFight()

const SURPRISES = [
  { value: 'none', label: 'Nobody is surprised' },
  { value: 'party', label: 'The party is surprised' },
  { value: 'foes', label: 'The foes are surprised' },
  { value: 'both', label: 'Both sides are surprised' },
  { value: 'roll', label: 'Roll for surprise' }
]
const round = computed(() => (view.value?.fight.round ?? 0) + 1)
/** A fight that is prepared at a place has only its foes, until it is started from there. */
const isOneSided = computed(
  () => view.value?.fight.status === 'prepared' && !view.value.cards.some(({ side }) => side === 'party')
)
const { data: party } = useQuery('party.list', () => (isOneSided.value ? {} : null))
const lacksParty = computed(() => isOneSided.value && party.value?.some(({ status }) => status === 'active'))
const offerOf = ({ offers, kind }: Declarer) => offers.find((offer) => offer.kind === kind)

function declare({ ids }: Declarer, kind: string, choices: Choices): void {
  void change('fight.declare', { fightId: fightId.value, ids, kind, choices })
}
</script>

<template>
  <section class="card stack" aria-label="Declarations">
    <div class="row">
      <h2 class="grow">{{ round === 1 ? 'Ready to begin' : `Round ${round}` }}</h2>
      <AppButton variant="primary" keys="N" @click="$emit('roll')">{{
        round === 1 ? 'Start the fight' : 'Roll initiative'
      }}</AppButton>
    </div>
    <LinkedText v-if="round === 1 && view?.fight.notes" :text="view.fight.notes" />
    <AppNotice v-if="lacksParty" tone="warning">
      The party is not in this fight.
      <template #action>
        <AppButton small @click="change('rooms.startFight', { fightId })">Bring them in</AppButton>
      </template>
    </AppNotice>
    <FightDanger v-if="round === 1" :fight-id />
    <div class="row options">
      <SelectField v-if="round === 1" v-model="surprise" label="Surprise" hide-label :options="SURPRISES" />
      <CheckField v-model="typed" label="The table rolls initiative" />
    </div>
    <div>
      <h3 class="eyebrow">Declarations</h3>
      <p class="small muted">Optional. Each stands from round to round until you change it.</p>
      <div v-for="declarer in view?.declarers" :key="declarer.ids[0]" class="declarer">
        <b class="truncate name" :title="declarer.name">{{ declarer.name }}</b>
        <div class="row choices">
          <SelectField
            class="kind"
            :model-value="declarer.kind"
            :label="`${declarer.name} declares`"
            hide-label
            :options="declarer.offers.map(({ kind, label }) => ({ value: kind, label }))"
            @update:model-value="declare(declarer, $event, {})"
          />
          <ChoiceField
            v-for="field in offerOf(declarer)?.fields.filter((one) => isShown(one, declarer.choices))"
            :key="field.name"
            :field
            :owner="declarer.name"
            :value="declarer.choices[field.name]"
            @set="declare(declarer, declarer.kind, { ...declarer.choices, [field.name]: $event })"
          />
          <p v-if="declarer.kind !== 'attack'" class="small muted hint">{{ offerOf(declarer)?.hint }}</p>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: var(--large);
}
.options {
  gap: 0.5rem 1rem;
}
.declarer {
  --control: 1.9rem;
  display: grid;
  grid-template-columns: minmax(5rem, 24%) minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0.35rem 0;
  border-bottom: 1px solid var(--line);
}
.declarer:last-child {
  border: 0;
}
.name {
  padding-top: 0.3rem;
}
.choices {
  gap: 0.3rem 0.5rem;
}
.kind {
  width: 8rem;
}
.hint {
  flex-basis: 100%;
}
</style>
