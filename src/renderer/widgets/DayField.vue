<script setup lang="ts" generic="Value extends number | null">
import { computed, useTemplateRef } from 'vue'
import { dayWords } from '@shared/calendar/dayWords'
import { readDay } from '@shared/calendar/readDate'
import { FARTHEST_DAY, LAST_DAY } from '@shared/history/gameSessions'
import { useCalendar } from '../api/useCalendar'
import { useCampaign } from '../api/useCampaign'
import FormField, { type FieldProps } from '../ui/FormField.vue'
import { type Reading, type TypedProps, useTyping } from '../ui/useTyping'

const props = defineProps<
  FieldProps &
    TypedProps<Value> & {
      min?: number
      max?: number
      /** It may be left empty, which reports null. */
      optional?: boolean
      placeholder?: string
    }
>()
const input = useTemplateRef('input')
const campaign = useCampaign()
const { calendar } = useCalendar()

const text = computed(() => {
  const day: number | null = props.modelValue ?? null
  if (day === null) return ''
  return calendar.value ? dayWords(calendar.value, day) : String(day)
})

function read(typed: string): Reading<Value> {
  if (props.optional && !typed.trim()) return { value: null as Value }
  const { min: least = -FARTHEST_DAY, max: most = LAST_DAY } = props
  return readDay(calendar.value, typed, { today: campaign.status?.day ?? 0, least, most }) as Reading<Value>
}

// Never live: half a date is often another date, which would be written out over what is being typed.
const { draft, fault, events } = useTyping(
  () => ({ label: props.label, text: text.value, report: props['onUpdate:modelValue'], when: 'finished' }),
  read
)
</script>

<!-- A day of the campaign, typed as a date in its calendar or by its number. -->
<template>
  <FormField v-slot="{ control }" :label :hide-label :keys :hint :error="fault ?? error" :disabled>
    <input
      ref="input"
      v-model="draft"
      v-bind="control"
      type="text"
      autocomplete="off"
      :placeholder
      v-on="events"
      @focus="input?.select()"
    />
  </FormField>
</template>
