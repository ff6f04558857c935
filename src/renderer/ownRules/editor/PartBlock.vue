<script setup lang="ts">
import { computed } from 'vue'
import { MOMENT_NAMES, MOMENTS } from '@shared/ownRules/moments'
import type { RuleBody, RulePart } from '@shared/ownRules/ownRules'
import type { Editable } from '../../edits/editable'
import AppMenu, { type MenuItem } from '../../ui/AppMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { momentLabel } from './momentLabel'
import { further, type Place, useSurroundings } from './place'
import RowList from './RowList.vue'
import { statusesGiven } from './statusNames'

const MOMENT_OPTIONS = MOMENT_NAMES.map((value) => ({
  value,
  label: momentLabel(value),
  group: MOMENTS[value].group
}))

const props = defineProps<{ rule: RuleBody; part: Editable<RulePart>; index: number; actions: MenuItem[] }>()
const { faultAt } = useSurroundings()
const place = computed((): Place => ({
  rule: props.rule,
  part: props.part.shown,
  path: ['parts', props.index],
  within: []
}))
const when = computed(() => props.part.shown.when)
const named = computed(() => {
  if (when.value === 'button') return { label: 'Name of the button', placeholder: props.rule.name }
  if (when.value !== 'statusEnds') return null
  return { label: 'Condition that ends', placeholder: 'Its name', suggestions: statusesGiven(props) }
})
</script>

<template>
  <section class="card part" :aria-label="`Part ${index + 1}`">
    <span class="step" aria-hidden="true">When</span>
    <div class="row nowrap top">
      <div class="row top grow moment">
        <SelectField
          v-bind="part.field('when')"
          label="When"
          hide-label
          :options="MOMENT_OPTIONS"
          :error="faultAt(further(place, 'when'))"
        />
        <TextField
          v-if="named"
          v-bind="{ ...part.field('named'), ...named }"
          class="grow named"
          hide-label
          :error="faultAt(further(place, 'named'))"
        />
        <p v-if="MOMENTS[when].leavesOut" class="small muted">{{ MOMENTS[when].leavesOut }}</p>
      </div>
      <AppMenu small icon-only :label="`Move or remove: part ${index + 1}`" :items="actions" />
    </div>
    <span class="step" aria-hidden="true">If</span>
    <RowList label="If" of="condition" :list="part.at('conditions')" :place="further(place, 'conditions')" />
    <span class="step" aria-hidden="true">Then</span>
    <RowList label="Then" of="effect" :list="part.at('effects')" :place="further(place, 'effects')" />
  </section>
</template>

<style scoped>
.part {
  --control: 1.9rem;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  padding: 0 0.4rem 0 0.75rem;
}
.part > * {
  padding-block: 0.4rem;
}
.part > :nth-child(n + 3) {
  border-top: 1px solid var(--line);
}
.step {
  padding-right: 0.6rem;
  color: var(--danger);
  font: 700 1rem/1.8rem var(--font-heading);
}
.moment :deep(:is(select, input)) {
  padding-block: 0.1rem;
}
.moment :deep(select) {
  field-sizing: content;
  font-weight: 600;
}
.named {
  min-width: 9rem;
}
</style>
