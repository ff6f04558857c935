<script setup lang="ts">
import { Sparkles, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { BODY_PARTS } from '@shared/game/basics'
import { type CoverageFault, describeFault } from '@shared/charts/chartCoverage'
import { type ChartRow, type ChartView, MAX_ROW_TEXT } from '@shared/charts/charts'
import type { Effect } from '@shared/effects/effects'
import { describeEffects } from '@shared/effects/effectWords'
import { parseRange, type Range, rangeLabel } from '@shared/charts/ranges'
import { capitalised } from '@shared/words'
import type { Editable } from '../edits/editable'
import { useTyping } from '../ui/useTyping'

const BAD_RANGE = 'Write a roll such as 7, 1-4, 61+ or “0 or less”.'
const props = defineProps<{
  edited: Editable<ChartRow>
  number: number
  linked: ChartView['linked']
  byPart: boolean
  /** It belongs to a built-in chart, and cannot be edited. */
  fixed: boolean
  fault?: CoverageFault
  suggestions: Effect[]
  /** Some of its words were not understood. */
  unread: boolean
}>()
defineEmits<{ effects: [] }>()
const row = computed(() => props.edited.shown)

const {
  draft: range,
  fault: mistyped,
  events: rangeEvents
} = useTyping<Range>(
  () => {
    const { edited } = props
    return {
      label: `Roll, row ${props.number}`,
      text: rangeLabel(edited.shown),
      report: (typedRange, typed) => edited.set({ ...edited.shown, ...typedRange }, typed),
      when: 'finished'
    }
  },
  (typed) => {
    const value = parseRange(typed)
    return value ? { value } : { fault: BAD_RANGE }
  }
)
const { draft: text, events: textEvents } = useTyping<string>(
  () => ({
    label: `Result, row ${props.number}`,
    text: row.value.text,
    report: props.edited.field('text')['onUpdate:modelValue'],
    when: 'prose',
    long: true
  }),
  (value) => ({ value })
)
const inWords = (list: Effect[]) => describeEffects(list, (key) => props.linked[key]).join(' · ')
const effects = computed(() => inWords(row.value.effects))

function keepPart({ target }: Event): void {
  const bodyPart =
    BODY_PARTS.find((part) => target instanceof HTMLSelectElement && part === target.value) ?? null
  void props.edited.change({ bodyPart })
}
</script>

<template>
  <template v-if="fixed">
    <span v-if="byPart" role="cell" class="cell muted">{{ capitalised(row.bodyPart ?? 'any') }}</span>
    <span role="cell" class="cell range">{{ rangeLabel(row) }}</span>
    <span role="cell" class="cell">{{ row.text }}</span>
    <span role="cell" class="cell small muted effects">{{ effects }}</span>
  </template>
  <template v-else>
    <div v-if="byPart" role="cell">
      <select
        class="cell"
        :value="row.bodyPart ?? ''"
        :aria-label="`Body part, row ${number}`"
        @change="keepPart"
      >
        <option value="">Any</option>
        <option v-for="part in BODY_PARTS" :key="part" :value="part">{{ capitalised(part) }}</option>
      </select>
    </div>
    <div role="cell" class="roll">
      <input
        v-model="range"
        class="cell range"
        data-column="range"
        autocomplete="off"
        :aria-label="`Roll, row ${number}`"
        :aria-invalid="mistyped ? true : undefined"
        v-on="rangeEvents"
      />
      <span
        v-if="fault"
        class="flag"
        role="img"
        :aria-label="describeFault(fault)"
        :title="describeFault(fault)"
      >
        <TriangleAlert aria-hidden="true" />
      </span>
    </div>
    <div role="cell">
      <textarea
        v-model="text"
        class="cell"
        data-column="text"
        rows="1"
        :maxlength="MAX_ROW_TEXT"
        :aria-label="`Result, row ${number}`"
        v-on="textEvents"
      />
      <p v-if="mistyped" class="small fault-text mistyped" role="alert">{{ mistyped }}</p>
    </div>
    <div role="cell">
      <button type="button" class="cell small effects" tabindex="-1" @click="$emit('effects')">
        <span class="visually-hidden">Effects, row {{ number }}: </span>
        <span v-if="effects">{{ effects }}</span>
        <span v-else-if="!suggestions.length" class="muted">{{
          unread ? 'None: some words not understood' : 'None'
        }}</span>
        <span v-if="suggestions.length" class="suggested"
          ><Sparkles aria-hidden="true" /> Suggested: {{ inWords(suggestions) }}</span
        >
      </button>
    </div>
  </template>
</template>

<style scoped>
.cell {
  display: block;
  width: 100%;
  min-height: 2.15rem;
  padding: 0.4rem 0.5rem;
  border: 0;
  border-radius: 3px;
  outline-offset: -2px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.cell:not(:focus, option) {
  background: none;
}
select.cell {
  width: 92%;
  padding-inline: 0.2rem;
  white-space: nowrap;
}
option {
  background: var(--surface);
}
textarea {
  field-sizing: content;
  resize: none;
}
.range {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
.range[aria-invalid] {
  outline: 2px solid var(--danger);
}
.roll {
  position: relative;
}
.flag {
  position: absolute;
  top: 0.55rem;
  right: 0.25rem;
  color: var(--warning);
}
.mistyped {
  padding: 0 0.5rem 0.3rem;
}
.effects {
  padding-top: 0.5rem;
  white-space: normal;
}
.suggested svg {
  flex: none;
  margin-top: 0.1rem;
}
.suggested {
  display: flex;
  gap: 0.25rem;
  color: var(--info);
}
</style>
