<script setup lang="ts">
import { ENCODING_NAMES, ENCODINGS, type FileReading, SEPARATORS } from '@shared/imports/fileReading'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

/** `read` is how the file was last read, and the model is what the DM has said otherwise. */
defineProps<{ read: FileReading }>()
const chosen = defineModel<FileReading>({ required: true })
const ENCODING_OPTIONS = optionsOf(ENCODINGS, ENCODING_NAMES)
const SEPARATOR_OPTIONS = optionsOf(SEPARATORS, { none: 'None: running text' })
</script>

<template>
  <div v-if="read.encoding || read.separator" class="fields">
    <SelectField
      v-if="read.encoding"
      :model-value="chosen.encoding ?? read.encoding"
      label="Encoding"
      :options="ENCODING_OPTIONS"
      @update:model-value="chosen = { ...chosen, encoding: $event }"
    />
    <SelectField
      v-if="read.separator"
      :model-value="chosen.separator ?? read.separator"
      label="Separator"
      :options="SEPARATOR_OPTIONS"
      @update:model-value="chosen = { ...chosen, separator: $event }"
    />
  </div>
</template>

<style scoped>
.fields {
  --field-width: 13rem;
}
</style>
