<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { counted } from '@shared/words'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import AppBadge from '../ui/AppBadge.vue'
import AppButton from '../ui/AppButton.vue'
import AppNotice from '../ui/AppNotice.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'
import ExplainedNumber from '../widgets/ExplainedNumber.vue'
import { named, type Option, orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import GiveUpButtons from './GiveUpButtons.vue'
import WeaponLadder from './WeaponLadder.vue'

const props = defineProps<{ characterId: number }>()

const { data: view, error } = useQuery('advancement.training', () => ({ characterId: props.characterId }))
const picked = ref<string | null>(null)
watch(
  () => props.characterId,
  () => (picked.value = null)
)
const weapon = computed(
  () => picked.value ?? view.value?.underWay?.weapon ?? view.value?.known[0]?.weapon ?? null
)
const known = computed(() =>
  (view.value?.known ?? []).map((each): Option<string | null> => ({
    value: each.weapon,
    label: `${each.weapon} · ${each.title}`
  }))
)
const unknown = computed(() => orNone(named(view.value?.unknown), 'Learn a weapon…'))
const learning = computed(() =>
  picked.value && view.value?.unknown.includes(picked.value) ? picked.value : null
)

const end = (how: 'finish' | 'abandon', refund = false) =>
  attempt('advancement.endTraining', { characterId: props.characterId, how, refund })
</script>

<template>
  <section class="stack" aria-label="Weapon training">
    <AppNotice v-if="error" tone="danger">{{ error }}</AppNotice>
    <template v-else-if="view">
      <div class="row">
        <span>
          <ExplainedNumber label="Weapon slots" :value="view.slots.total" />
          {{ view.slots.total.total === 1 ? 'weapon slot' : 'weapon slots' }}
        </span>
        <span class="muted">
          {{ view.slots.spent }} spent{{ view.slots.reserved > 0 ? `, ${view.slots.reserved} reserved` : '' }}
        </span>
        <AppBadge v-if="view.slots.free > 0" tone="good">{{ view.slots.free }} free</AppBadge>
        <AppBadge v-else-if="view.slots.free < 0" tone="warning">{{ -view.slots.free }} over</AppBadge>
        <SelectField
          class="push"
          :model-value="learning"
          label="Learn a weapon"
          hide-label
          :options="unknown"
          @update:model-value="picked = $event"
        />
      </div>
      <AppNotice v-if="view.underWay">
        Training for <b>{{ view.underWay.title }}</b> with the {{ view.underWay.weapon.toLowerCase() }},
        {{ view.underWay.trainer ? `under ${view.underWay.trainer}` : 'alone' }}:
        {{ counted(view.underWay.daysLeft, 'day') }} to go. Pass days on the Overview.
        <template #action>
          <GiveUpButtons :has-fee="view.hasFee" @give-up="end('abandon', $event)">
            <AppButton small @click="end('finish')">Finish now</AppButton>
          </GiveUpButtons>
        </template>
      </AppNotice>
      <ChoiceStrip
        v-if="known.length > 0"
        :model-value="weapon"
        label="Weapon"
        tabs
        :options="known"
        @update:model-value="picked = $event"
      />
      <WeaponLadder v-if="weapon" :key="`${characterId} ${weapon}`" :character-id :weapon />
      <p v-else class="muted">No weapon is known yet. Choose one under “Learn a weapon”.</p>
    </template>
  </section>
</template>
