<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{
  label: string
  suggestions?: readonly string[]
  /** Answers whether it was taken; a refused name stays, to be put right. */
  add: (name: string) => Promise<boolean>
}>()
const name = ref('')

async function submit(): Promise<void> {
  const typed = name.value
  if (typed.trim() && (await props.add(typed.trim())) && name.value === typed) name.value = ''
}
</script>

<template>
  <form class="row nowrap add" @submit.prevent="submit">
    <TextField v-model="name" class="grow" :label :placeholder="`${label}…`" hide-label live :suggestions />
    <AppButton submit :icon="Plus">Add</AppButton>
  </form>
</template>

<style scoped>
.add {
  max-width: 26rem;
}
</style>
