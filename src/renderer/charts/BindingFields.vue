<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_SEARCH } from '@shared/catalogue/catalogue'
import { DAMAGE_TYPES, SIDES } from '@shared/game/basics'
import type { Binding } from '@shared/charts/charts'
import { useQuery } from '../api/useQuery'
import type { Editable } from '../edits/editable'
import AppButton from '../ui/AppButton.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { describeBinding } from './chartWords'

const props = defineProps<{ binding: Editable<Binding>; number: number; beatenBy?: string }>()
const anyOrOne = (name: Editable<string | null>) => name.as(name.shown ?? '', (typed) => typed.trim() || null)
const { data: names } = useQuery('party.choices')
// A foe made from a few numbers is in no list, so this is typed text, with the bestiary's nearest as suggestions.
const typedMonster = ref('')
const { data: monsters } = useQuery('catalogue.page', () => ({
  kind: 'monster' as const,
  text: typedMonster.value.slice(0, MAX_SEARCH),
  namesOnly: true,
  nearestFirst: true
}))
const counts = computed(() => props.binding.shown.when === 'threat' || props.binding.shown.when === 'margin')
const WHEN = optionsOf(['natural20', 'natural1', 'threat', 'margin'], {
  natural20: 'Natural 20',
  natural1: 'Natural 1',
  threat: 'A threat range',
  margin: 'A margin'
})
const USUAL_FROM = { natural20: 0, natural1: 0, threat: 19, margin: 5 }
const MODES = optionsOf(['replace', 'add'], { replace: 'Replace it', add: 'Add to it' })
</script>

<template>
  <fieldset class="stack binding" :aria-label="`Trigger ${number}`">
    <div class="row nowrap">
      <b class="grow">{{ describeBinding(binding.shown, beatenBy) }}</b>
      <AppButton variant="quiet" small :icon="X" label="Remove trigger" @click="binding.remove()" />
    </div>
    <div class="fields">
      <SelectField
        :model-value="binding.shown.when"
        label="On"
        :options="WHEN"
        @update:model-value="binding.change({ when: $event, from: USUAL_FROM[$event] })"
      />
      <NumberField
        v-if="counts"
        v-bind="binding.field('from')"
        :label="binding.shown.when === 'threat' ? 'Lowest natural roll' : 'Least margin'"
        :min="0"
        :max="binding.shown.when === 'threat' ? 20 : 999"
      />
      <SelectField
        v-bind="binding.field('damageType')"
        label="Damage type"
        :options="orNone(optionsOf(DAMAGE_TYPES), 'Any')"
      />
      <SelectField
        v-bind="binding.field('reach')"
        label="Melee or missile"
        :options="orNone(optionsOf(['melee', 'missile'] as const), 'Either')"
      />
      <SelectField
        v-bind="binding.field('side')"
        label="Attacks by"
        :options="orNone(optionsOf(SIDES, { party: 'The party', foes: 'Its foes' }), 'Anyone')"
      />
      <TextField
        v-bind="anyOrOne(binding.at('weapon'))"
        label="One weapon"
        placeholder="Any"
        :suggestions="names?.weapons"
      />
      <TextField
        v-bind="anyOrOne(binding.at('monster'))"
        label="One monster"
        placeholder="Any"
        :suggestions="[...new Set(monsters?.rows.map(({ name }) => name))]"
        @input="typedMonster = ($event.target as HTMLInputElement).value"
      />
      <SelectField v-bind="binding.field('mode')" label="The built-in result" :options="MODES" />
    </div>
    <slot />
  </fieldset>
</template>

<style scoped>
.binding {
  --gap: 0.4rem;
  --field-width: 9rem;
  padding: 0.5rem 0.75rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--page);
}
</style>
