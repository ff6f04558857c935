<script setup lang="ts">
import AppButton from './AppButton.vue'

defineProps<{ label: string; progress: number | null }>()
defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="row nowrap">
    <span class="muted">{{ label }}</span>
    <progress class="grow" :aria-label="label" v-bind="progress === null ? {} : { value: progress }" />
    <AppButton small @click="$emit('cancel')">Cancel</AppButton>
  </div>
</template>
