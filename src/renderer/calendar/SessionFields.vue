<script setup lang="ts">
import { computed, ref } from 'vue'
import { type GameSession, MAX_SESSION_NUMBER } from '@shared/history/gameSessions'
import { useCalendar } from '../api/useCalendar'
import CheckField from '../ui/CheckField.vue'
import ChoiceStrip from '../ui/ChoiceStrip.vue'
import DateField from '../ui/DateField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import type { Report } from '../ui/useTyping'
import DayField from '../widgets/DayField.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import ProseField from '../widgets/prose/ProseField.vue'

export type SessionDraft = Omit<GameSession, 'id' | 'backDated' | 'entryId'>

const props = defineProps<{
  /** Binds a field of a stored game session, or of one still to be made. */
  field: <Key extends keyof SessionDraft>(
    key: Key
  ) => { modelValue: SessionDraft[Key]; 'onUpdate:modelValue': Report<SessionDraft[Key]> }
  party: readonly { id: number; name: string }[]
  rows: number
  live?: boolean
}>()

const { calendar } = useCalendar()
const reading = ref(false)
const MODES = [
  { value: false, label: 'Edit' },
  { value: true, label: 'Preview' }
]
const attendance = computed(() => props.field('attendance').modelValue)

function attend(id: number, present: boolean): void {
  const others = attendance.value.filter((other) => other !== id)
  props.field('attendance')['onUpdate:modelValue'](present ? [...others, id] : others)
}
</script>

<template>
  <div class="stack">
    <slot name="particulars">
      <div class="particulars" :class="{ dated: calendar }">
        <NumberField v-bind="field('number')" label="Number" :min="0" :max="MAX_SESSION_NUMBER" :live />
        <TextField v-bind="field('title')" label="Title" placeholder="Optional" :live />
        <DateField v-bind="field('date')" label="Played on" :live />
        <DayField v-bind="field('day')" label="Game day" optional />
      </div>
      <fieldset v-if="party.length > 0">
        <legend class="small muted">At the table</legend>
        <div class="row attendance">
          <CheckField
            v-for="{ id, name } in party"
            :key="id"
            :model-value="attendance.includes(id)"
            :label="name"
            @update:model-value="attend(id, $event)"
          />
        </div>
      </fieldset>
    </slot>
    <div class="stack notes">
      <div class="row">
        <span class="small muted grow" aria-hidden="true">Notes, in Markdown</span>
        <ChoiceStrip v-model="reading" label="Notes view" :options="MODES" />
      </div>
      <LinkedText
        v-if="reading"
        :text="field('notes').modelValue || '*No notes yet.*'"
        :on-change="field('notes')['onUpdate:modelValue']"
      />
      <ProseField v-else v-bind="field('notes')" label="Notes" hide-label :rows :live />
    </div>
  </div>
</template>

<style scoped>
.particulars {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr) 9rem 4.8rem;
  gap: 0.5rem;
  align-items: start;
}
.dated {
  grid-template-columns: 4.2rem minmax(0, 1fr) minmax(0, 2fr);
}
/* A date needs more room than a number, so the title has the first line. */
.dated > :nth-child(2),
.dated > :nth-child(3) {
  grid-column: span 2;
}
.attendance {
  gap: 0.1rem 1rem;
}
.notes {
  --gap: 0.35rem;
}
.attendance > * {
  max-width: 100%;
  overflow-wrap: anywhere;
}
</style>
