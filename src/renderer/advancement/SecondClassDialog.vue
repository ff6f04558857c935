<script setup lang="ts">
import { computed, ref } from 'vue'
import { call } from '../api/client'
import { useQuery } from '../api/useQuery'
import { useSubmit } from '../api/useSubmit'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import SelectField from '../ui/SelectField.vue'
import RuleBars from './RuleBars.vue'

const props = defineProps<{ characterId: number }>()
const emit = defineEmits<{ close: [] }>()

const { data: progress } = useQuery('advancement.progress', () => ({ characterId: props.characterId }))
const offers = computed(() =>
  (progress.value?.secondClasses ?? []).toSorted((a, b) => a.bars.length - b.bars.length)
)
const options = computed(() =>
  offers.value.map((each) => ({
    value: each.class,
    label: `${each.class}${each.bars.length > 0 ? ' (barred)' : ''}`
  }))
)
const picked = ref<string>()
const offer = computed(() => offers.value.find((each) => each.class === picked.value) ?? offers.value[0])
const barred = computed(() => (offer.value?.bars.length ?? 0) > 0)
const { error, submit } = useSubmit(async () => {
  await call('advancement.takeUpClass', {
    characterId: props.characterId,
    class: offer.value?.class ?? '',
    overrule: barred.value
  })
  emit('close')
})
</script>

<template>
  <AppDialog
    open
    :title="`A second class${progress ? `: ${progress.name}` : ''}`"
    :error
    @update:open="emit('close')"
    @submit="submit"
  >
    <p class="muted">
      The new class starts at 1st level and takes all experience from now on. The present class stops
      advancing, and its hit points stay.
    </p>
    <SelectField
      v-if="offer || !progress"
      :model-value="offer?.class ?? ''"
      label="New class"
      :options
      @update:model-value="picked = $event"
    />
    <p v-else>There is no further class to take up.</p>
    <RuleBars :bars="offer?.bars ?? []" />
    <template #footer>
      <AppButton variant="primary" submit :disabled="!offer">
        {{ barred ? 'Overrule and take it up' : 'Take it up' }}
      </AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
    </template>
  </AppDialog>
</template>
