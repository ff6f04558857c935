<script setup lang="ts" generic="Value extends string">
import CheckField from './CheckField.vue'
import type { Option } from './options'

const props = defineProps<{ label: string; options: readonly Option<Value>[] }>()
const model = defineModel<Value[]>({ required: true })

function set(value: Value, on: boolean): void {
  const all = props.options.map((option) => option.value)
  model.value = all.filter((each) => (each === value ? on : model.value.includes(each)))
}
</script>

<template>
  <fieldset>
    <legend class="small muted">{{ label }}</legend>
    <div class="row checks">
      <CheckField
        v-for="option in options"
        :key="option.value"
        :label="option.label"
        :model-value="model.includes(option.value)"
        @update:model-value="set(option.value, $event)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.checks {
  gap: 0.2rem 1rem;
}
</style>
