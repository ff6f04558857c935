<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '@shared/game/basics'
import { bindingSchema, type ChartBody, type ChartView } from '@shared/charts/charts'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import CheckSet from '../ui/CheckSet.vue'
import DiceField from '../widgets/DiceField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import BindingFields from './BindingFields.vue'
import { beatenBy, READ_BY_NAMES } from './chartWords'
import TriggerOrder from './TriggerOrder.vue'

const props = defineProps<{ view: ChartView }>()
const chart = computed(() => props.view.chart)
const edited = useEdit('chart', () => ({ id: chart.value.key, fields: chart.value }))

const ADDS = optionsOf(['level', 'margin', 'weaponPlus'], {
  level: 'The attacker’s level',
  margin: 'The margin of the hit',
  weaponPlus: 'The weapon’s plus'
})
const GATES: { gate: ChartBody['gate']; label: string }[] = [
  { gate: null, label: 'Nothing: it is read at once' },
  { gate: { kind: 'confirm' }, label: 'A second attack roll must confirm it' },
  ...SAVES.map((against) => ({
    gate: { kind: 'save' as const, against },
    label: `The victim may save: ${SAVE_NAMES[against].toLowerCase()}`
  })),
  ...ABILITIES.map((ability) => ({
    gate: { kind: 'check' as const, ability },
    label: `The victim may check ${ABILITY_NAMES[ability]}`
  }))
]
const gateAt = computed(() =>
  GATES.findIndex(({ gate }) => JSON.stringify(gate) === JSON.stringify(edited.value.shown.gate))
)

function addBinding(): void {
  const { readBy } = edited.value.shown
  const start =
    readBy === 'severity'
      ? { when: 'margin', from: 4 }
      : { when: readBy === 'fumble' ? 'natural1' : 'natural20' }
  void edited.value.at('bindings').add(bindingSchema.parse(start))
}
</script>

<template>
  <div class="stack scroll-pane settings">
    <section class="card stack">
      <h2>The chart</h2>
      <div class="fields">
        <TextField v-bind="edited.field('name')" label="Name" />
        <SelectField
          v-bind="edited.field('readBy')"
          label="Read by"
          :options="optionsOf(['dice', 'margin', 'fumble', 'severity'] as const, READ_BY_NAMES)"
        />
        <DiceField
          v-bind="edited.field('dice')"
          :label="chart.readBy === 'dice' ? 'Dice' : 'Dice, when rolled by hand'"
          :suggestions="['1d100', '1d20', '2d6', 'd66']"
        />
        <SelectField
          :model-value="gateAt"
          class="wide"
          label="Before it is read"
          :options="GATES.map(({ label }, value) => ({ value, label }))"
          @update:model-value="edited.change({ gate: GATES[$event]?.gate })"
        />
        <CheckSet v-bind="edited.field('adds')" class="full" label="Add to the roll" :options="ADDS" />
      </div>
    </section>

    <section class="card stack">
      <h2>When it fires</h2>
      <p class="muted">
        <template v-if="!chart.bindings.length"
          >So far it is rolled only by hand, or from a row of another chart.
        </template>
        Where several charts fit a blow, the most specific wins: monster, then weapon, damage type, reach and
        side, and then the narrower trigger.
      </p>
      <BindingFields
        v-for="(binding, at) in edited.at('bindings').items()"
        :key="binding.key"
        :binding
        :number="at + 1"
        :beaten-by="beatenBy(view, at)"
      >
        <TriggerOrder
          v-if="(view.rivals[at]?.length ?? 0) > 1"
          :chart-key="chart.key"
          :trigger="at"
          :rivals="view.rivals[at] ?? []"
        />
      </BindingFields>
      <div><AppButton :icon="Plus" @click="addBinding">Add a trigger</AppButton></div>
    </section>

    <section class="card stack">
      <h2>In print</h2>
      <TextField v-bind="edited.field('legend')" label="Legend" :rows="3" />
      <TextField v-bind="edited.field('credit')" label="Credit" />
    </section>
  </div>
</template>

<style scoped>
.settings {
  --field-width: 11rem;
}
.card {
  flex: none;
  max-width: 58rem;
}
</style>
