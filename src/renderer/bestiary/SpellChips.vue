<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import { orNone } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const names = defineModel<string[]>({ required: true })
const { data: entries } = useQuery('spells.list')
const chosen = ref<string | null>(null)
const options = computed(() =>
  (entries.value ?? [])
    .map(({ spell }) => ({ value: spell.name, label: spell.name }))
    .filter(({ value }) => !names.value.includes(value))
)

function add(): void {
  if (chosen.value) names.value = [...names.value, chosen.value]
  chosen.value = null
}
</script>

<template>
  <div class="row bottom">
    <SelectField
      v-model="chosen"
      label="Spells and breaths, at no cost"
      :options="orNone(options, 'Choose one')"
    />
    <AppButton :icon="Plus" :disabled="!chosen" @click="add">Add spell</AppButton>
    <AppButton
      v-for="(name, at) in names"
      :key="name"
      :icon="X"
      :label="`Remove ${name}`"
      @click="names = names.toSpliced(at, 1)"
    >
      {{ name }}
    </AppButton>
  </div>
</template>
