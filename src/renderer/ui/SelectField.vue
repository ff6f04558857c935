<script setup lang="ts" generic="Value">
import FormField, { type FieldProps } from './FormField.vue'

defineProps<FieldProps & { options: readonly { value: Value; label: string }[] }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :label :hide-label :keys :hint :error :disabled>
    <select v-model="model" v-bind="control">
      <option v-for="(option, index) in options" :key="index" :value="option.value">
        {{ option.label }}
      </option>
    </select>
  </FormField>
</template>
