<script setup lang="ts">
import { computed } from 'vue'
import type { HappeningView, Review } from '@shared/history/happenings'
import type { Asked } from '@shared/dice/questions'
import AppButton from '../ui/AppButton.vue'
import BodyDiagram from './BodyDiagram.vue'
import ChartReading from './ChartReading.vue'
import OutcomeList from './OutcomeList.vue'
import RollChips from './RollChips.vue'
import WorkingColumns from './WorkingColumns.vue'

const props = defineProps<{
  happening: HappeningView
  /** Everything asked in the action; the card shows its own share. */
  asked: readonly Asked[]
  adjusting?: boolean
  /** The outcomes are only told, with nothing to tick. */
  readonly?: boolean
  /** The title stands elsewhere. */
  untitled?: boolean
}>()
const emit = defineEmits<{
  retype: [key: string]
  choose: [key: string, choice: number]
  review: [key: string, change: Review[string]]
}>()

const mine = computed(() =>
  props.asked.filter(({ question }) => props.happening.questionKeys.includes(question.key))
)
const rolls = computed(() => mine.value.filter(({ question }) => question.kind === 'roll'))
/** The first die is drawn large, with the open-ended d20s that are added to it. A rule's dice need their labels. */
const leadCount = computed(() => {
  if (props.happening.ofRule) return 0
  const ends = rolls.value.findIndex(
    ({ question }, index) => index > 0 && !(question.kind === 'roll' && question.openEnded)
  )
  return ends < 0 ? rolls.value.length : ends
})
const choices = computed(() => {
  const shifts = props.happening.readings?.map(({ shift }) => shift?.questionKey) ?? []
  return mine.value.flatMap(({ question, answer }) =>
    question.kind === 'choice' && !question.houseRule && !shifts.includes(question.key)
      ? [{ ...question, chosen: answer.choice }]
      : []
  )
})
</script>

<template>
  <article class="stack" :aria-label="happening.title">
    <div v-if="!untitled" class="row baseline">
      <h2 class="grow title">{{ happening.title }}</h2>
      <p v-if="happening.subtitle" class="muted">{{ happening.subtitle }}</p>
    </div>
    <div v-if="leadCount || happening.verdict" class="row">
      <RollChips :asked="rolls.slice(0, leadCount)" large @retype="emit('retype', $event)" />
      <p v-if="happening.arithmetic">{{ happening.arithmetic }}</p>
      <p v-if="happening.verdict" class="verdict push" :class="`tone-${happening.verdict.tone}`">
        {{ happening.verdict.text }}
      </p>
    </div>
    <div v-if="rolls.length > leadCount" class="row rolls">
      <RollChips :asked="rolls.slice(leadCount)" @retype="emit('retype', $event)" />
    </div>
    <ChartReading
      v-for="(reading, index) in happening.readings"
      :key="index"
      :reading
      @choose="(key, choice) => emit('choose', key, choice)"
    />
    <div v-for="choice in choices" :key="choice.key" class="row" role="group" :aria-label="choice.label">
      <span class="small muted">{{ choice.label }}</span>
      <AppButton
        v-for="option in choice.options"
        :key="option.value"
        small
        :aria-pressed="option.value === choice.chosen"
        @click="emit('choose', choice.key, option.value)"
      >
        {{ option.label }}
      </AppButton>
    </div>
    <div v-if="happening.outcomes.length || happening.place" class="row nowrap top">
      <div class="grow">
        <p v-if="happening.outcomes.length" class="eyebrow">{{ readonly ? 'Result' : 'Will happen' }}</p>
        <OutcomeList
          :outcomes="happening.outcomes"
          :adjusting
          :readonly
          @review="(key, change) => emit('review', key, change)"
        />
      </div>
      <BodyDiagram v-if="happening.place" class="figure" :hit="happening.place" />
    </div>
    <WorkingColumns v-if="happening.workings?.length" :workings="happening.workings" />
  </article>
</template>

<style scoped>
.title {
  flex-basis: 12rem;
  font-size: var(--large);
}
.verdict {
  color: var(--tone);
  font: 700 1.4rem/1.2 var(--font-heading);
  font-variant-numeric: lining-nums;
}
.rolls {
  gap: 0.3rem 1rem;
}
.figure {
  --size: 3rem;
}
</style>
