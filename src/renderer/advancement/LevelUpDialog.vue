<script setup lang="ts">
import { ref, watch } from 'vue'
import DrainDialog from './DrainDialog.vue'
import LevelFlow from './LevelFlow.vue'
import SecondClassDialog from './SecondClassDialog.vue'

const props = defineProps<{ characterId: number; mode?: 'level' | 'drain' | 'dual' }>()
const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ next: [characterId: number] }>()
const shown = ref(props.mode ?? 'level')
watch([open, () => props.mode], () => (shown.value = props.mode ?? 'level'))
</script>

<template>
  <template v-if="open">
    <DrainDialog v-if="shown === 'drain'" :character-id @close="open = false" />
    <SecondClassDialog v-else-if="shown === 'dual'" :character-id @close="open = false" />
    <LevelFlow
      v-else
      :key="characterId"
      :character-id
      @close="open = false"
      @other="shown = $event"
      @next="emit('next', $event)"
    />
  </template>
</template>
