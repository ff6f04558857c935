<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { ATTACK_RESULTS, countedFacts, type Entry, recordedFacts } from '@shared/history/history'
import { numeral } from '@shared/words'
import { call } from '../api/client'
import { useQuery } from '../api/useQuery'
import { useSubmit } from '../api/useSubmit'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, orNone } from '../ui/options'
import { PLACE_OPTIONS } from '../widgets/placeOptions'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { withLinksAsWords } from '@shared/prose/written'

const props = defineProps<{ entry: Entry; voiding: boolean }>()
const emit = defineEmits<{ close: [] }>()

const facts = ref({ ...(countedFacts(props.entry) ?? recordedFacts(props.entry)) })
const reason = ref('')
const takeOffer = ref(true)
const order = computed(() => ({ id: props.entry.id, facts: props.voiding ? null : facts.value }))
const { data: proposal, settled } = useQuery('history.proposeCorrection', () => order.value)
const offer = computed(() => proposal.value?.offer)
const verb = props.voiding ? 'Void' : props.entry.correction?.facts === null ? 'Reinstate' : 'Correct'

/** Until the DM says otherwise, a blow has not killed if its victim would still be standing. */
let killedFollows = facts.value.killed && !props.voiding
watch(proposal, () => {
  const { hp = 1, hpAfter = 0 } = offer.value ?? {}
  if (killedFollows) facts.value.killed = !(hp <= 0 && hpAfter > 0)
})

function setKilled(killed: boolean): void {
  killedFollows = false
  facts.value.killed = killed
}

function setResult(result: typeof facts.value.result): void {
  const harmless = { damage: 0, place: null, wounded: false, killed: false }
  if (result === 'miss') killedFollows = false
  facts.value = { ...facts.value, result, ...(result === 'miss' && harmless) }
}

const { error, submit } = useSubmit(async () => {
  await settled()
  await call('history.correct', { ...order.value, reason: reason.value, takeOffer: takeOffer.value })
  emit('close')
})
</script>

<template>
  <AppDialog :open="true" :title="`${verb} an entry`" :error @update:open="emit('close')" @submit="submit">
    <p>
      <b>{{ withLinksAsWords(entry.summary) }}</b>
    </p>
    <p class="muted">
      A linked entry mends the statistics. Whatever followed stays as it is, and so do wounds and conditions.
    </p>
    <div v-if="!voiding" class="fields">
      <NumberField v-model="facts.damage" label="Damage" :min="0" :max="99999" live />
      <NumberField v-model="facts.healing" label="Healing" :min="0" :max="99999" live />
      <NumberField v-model="facts.naturalD20" label="Natural d20" :min="1" :max="20" optional live />
      <SelectField
        :model-value="facts.result"
        label="Result"
        :options="orNone(optionsOf(ATTACK_RESULTS), 'Not an attack')"
        @update:model-value="setResult"
      />
      <SelectField v-model="facts.place" label="Location" :options="orNone(PLACE_OPTIONS)" />
      <div class="row full flags">
        <CheckField v-model="facts.wounded" label="Left a lasting wound" />
        <CheckField :model-value="facts.killed" label="Killed" @update:model-value="setKilled" />
      </div>
    </div>
    <TextField v-model="reason" label="Why" placeholder="Optional" live />
    <CheckField
      v-if="offer"
      v-model="takeOffer"
      :hint="
        !voiding && facts.killed && !offer.fate
          ? 'It still counts as a kill, unless you untick Killed.'
          : undefined
      "
    >
      Mend hit points now. <b>{{ offer.name }}</b>: {{ numeral(offer.hp) }} →
      <b>{{ numeral(offer.hpAfter) }} hp</b>{{ offer.fate ? `, and ${offer.fate}` : '' }}
    </CheckField>
    <p v-else class="muted">Nobody’s present hit points change.</p>
    <template #footer>
      <AppButton variant="primary" submit>{{ verb }}</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.flags {
  column-gap: 1.25rem;
}
</style>
