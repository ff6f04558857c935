<script setup lang="ts">
import { useId } from 'vue'
import FormField, { type FieldProps } from './FormField.vue'
import { useDraft, useTakingBack } from './useDraft'

const props = defineProps<
  FieldProps & {
    placeholder?: string
    /** More than one makes it a text area. */
    rows?: number
    suggestions?: readonly string[]
    /** Reports every keystroke. Otherwise the value is reported on Enter or on leaving, as one undo step. */
    live?: boolean
    autofocus?: boolean
    type?: 'search'
  }
>()
const model = defineModel<string>({ required: true })
const draft = useDraft(() => model.value)
const reported = useTakingBack(draft, () => model.value)
const listId = useId()

function finish(): void {
  // A text area keeps even what is refused, since it may hold an evening's writing.
  if (!props.rows) reported()
  model.value = draft.value
}
const events = { input: () => props.live && (model.value = draft.value), change: finish }
</script>

<template>
  <FormField v-slot="{ control }" :label :hide-label :keys :hint :error :disabled>
    <textarea v-if="rows" v-model="draft" v-bind="control" :rows :placeholder :autofocus v-on="events" />
    <input
      v-else
      v-model="draft"
      v-bind="control"
      :type="type ?? 'text'"
      :list="suggestions && listId"
      :placeholder
      :autofocus
      autocomplete="off"
      v-on="events"
    />
    <datalist v-if="suggestions" :id="listId">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </FormField>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
