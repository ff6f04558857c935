<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, nextTick, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { MAX_LEVEL } from '@shared/characters'
import { changesBetween, type SheetLine } from '@shared/sheetChanges'
import { call, messageOf } from '../api/client'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { useQuestioning } from '../ui/useQuestioning'
import AwardXpDialog from './AwardXpDialog.vue'
import LevelRolls from './LevelRolls.vue'
import NonWeaponSlots from './NonWeaponSlots.vue'
import RuleBars from './RuleBars.vue'
import SheetChanges from './SheetChanges.vue'
import TrainingLadder from './TrainingLadder.vue'
import XpMeter from './XpMeter.vue'

const props = defineProps<{ characterId: number }>()
const emit = defineEmits<{ close: []; other: [mode: 'drain' | 'dual'] }>()

const STAGES = ['Experience', 'Rolls', 'Slots and training', 'Before and after'] as const
const stage = ref<(typeof STAGES)[number]>('Experience')
const awarding = ref(false)
const error = ref<string | null>(null)
const forward = useTemplateRef<{ $el: HTMLElement }>('forward')

const { data: progress } = useQuery('advancement.progress', () => ({ characterId: props.characterId }))
const opening = shallowRef<SheetLine[]>()
watch(progress, (now) => (opening.value ??= now?.lines))
const changes = computed(() => changesBetween(opening.value ?? [], progress.value?.lines ?? []))

/** The levels that the DM typed in place of those earned. */
const typed = reactive(new Map<string, number>())
const aims = computed(() =>
  (progress.value?.classes ?? []).map((held) => ({ held, level: typed.get(held.class) ?? held.earnedLevel }))
)
const to = computed(() =>
  aims.value
    .filter(({ held, level }) => level > held.level)
    .map(({ held, level }) => ({ class: held.class, level }))
)
const dice = useQuestioning((answers) =>
  call('advancement.proposeLevels', { characterId: props.characterId, to: to.value, answers })
)
const { proposal, open: asking } = dice
const barred = computed(() => (proposal.value?.bars.length ?? 0) > 0)

const forwardLabel = computed(() => {
  if (stage.value === 'Experience') return to.value.length > 0 ? 'Continue' : 'Skip to training'
  if (stage.value === 'Rolls') return barred.value ? 'Overrule and level up' : 'Level up'
  return stage.value === 'Before and after' ? 'Done' : 'Continue'
})

async function gain(): Promise<void> {
  if (asking.value || !proposal.value) return
  const { answers } = proposal.value
  await call('advancement.gainLevels', {
    characterId: props.characterId,
    to: to.value,
    answers,
    overrule: barred.value
  })
  stage.value = 'Slots and training'
}

async function advance(): Promise<void> {
  error.value = null
  if (stage.value === 'Before and after') emit('close')
  else if (stage.value === 'Slots and training') stage.value = 'Before and after'
  else if (stage.value === 'Rolls') await gain().catch((failure) => (error.value = messageOf(failure)))
  else if (to.value.length === 0) stage.value = 'Slots and training'
  else {
    await dice.update()
    if (dice.error.value) error.value = dice.error.value
    else stage.value = 'Rolls'
  }
}

async function rollTheRest(): Promise<void> {
  while (asking.value) {
    await dice.answer('roll')
    if (dice.error.value) return
  }
}

// With no die to type, Enter goes on.
watch([stage, asking], async () => {
  await nextTick()
  if (stage.value !== 'Rolls' || !asking.value) forward.value?.$el.focus()
})
</script>

<template>
  <AppDialog
    open
    :title="`Level up${progress ? `: ${progress.name}` : ''}`"
    width="46rem"
    :error
    @update:open="emit('close')"
    @submit="advance"
  >
    <ol class="plain-list stages" aria-label="Steps">
      <li v-for="(name, index) in STAGES" :key="name" :aria-current="name === stage ? 'step' : undefined">
        <span class="mark">
          <Check v-if="index < STAGES.indexOf(stage)" aria-label="Done" />
          <template v-else>{{ index + 1 }}</template>
        </span>
        {{ name }}
      </li>
    </ol>

    <template v-if="stage === 'Experience'">
      <div v-for="{ held, level } in aims" :key="held.class" class="row nowrap aim">
        <XpMeter class="grow" :held />
        <NumberField
          v-if="!held.former"
          class="level"
          :model-value="level"
          :label="`${held.class} level to reach`"
          :min="held.level"
          :max="MAX_LEVEL"
          live
          @update:model-value="typed.set(held.class, $event)"
        />
      </div>
      <p v-if="progress && to.length === 0" class="muted">
        No level is due. Award experience, or type a higher level to grant it yourself.
      </p>
      <div class="row">
        <AppButton @click="awarding = true">Award XP…</AppButton>
        <AppButton class="push" variant="quiet" small @click="emit('other', 'dual')"
          >Take up a second class…</AppButton
        >
        <AppButton variant="quiet" small @click="emit('other', 'drain')">Drain levels…</AppButton>
      </div>
    </template>

    <template v-else-if="stage === 'Rolls' && proposal">
      <RuleBars :bars="proposal.bars" />
      <LevelRolls
        :proposal
        :asking
        :error="dice.error.value"
        @answer="dice.answer"
        @choose="dice.choose"
        @retype="dice.retyping.value = $event"
      />
    </template>

    <template v-else-if="stage === 'Slots and training'">
      <TrainingLadder :character-id />
      <NonWeaponSlots :character-id />
    </template>
    <SheetChanges v-else-if="changes.length > 0" :changes label="On the sheet" />
    <p v-else class="muted">Nothing on the sheet has changed.</p>

    <template #footer>
      <AppButton
        ref="forward"
        variant="primary"
        submit
        keys="Enter"
        :disabled="stage === 'Rolls' && !!asking"
      >
        {{ forwardLabel }}
      </AppButton>
      <AppButton v-if="stage === 'Rolls' && asking" @click="rollTheRest">Roll the rest</AppButton>
      <AppButton v-if="stage === 'Rolls'" class="push" @click="stage = 'Experience'">Back</AppButton>
      <AppButton v-if="stage === 'Before and after'" class="push" @click="stage = 'Slots and training'"
        >Back</AppButton
      >
    </template>
  </AppDialog>
  <AwardXpDialog v-model:open="awarding" :character-ids="[characterId]" />
</template>

<style scoped>
.stages {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1.5rem;
  padding-bottom: 0.75rem;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
}
.stages li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
.mark {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  font-size: var(--small);
}
[aria-current] {
  color: var(--text);
  font-weight: 600;
}
[aria-current] .mark {
  border-color: transparent;
  background: var(--accent-fill);
  color: var(--on-accent);
}
.aim {
  gap: 1.5rem;
}
.level {
  flex: none;
  width: 9.5rem;
}
</style>
